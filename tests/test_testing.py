"""`rpg.testing`, as a user's tests call it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import rpg
from rpg import shipped
from rpg.author.new import new_game
from rpg.testing import choose, sketch, thing, use, walk_to
from tests.pictures import kinds, tile_of, write_map

ROOT = Path(__file__).parents[1]
KEY, GATE = thing("item", "key"), thing("gate", requires="key", takes="key")
SELLER = thing(
    "npc",
    "Seller",
    text="Hello.\n\nA key?",
    choice1="Yes",
    choice1__takes="coin",
    choice1__gives="key",
    choice2="No",
    choice2__reply="A pity.",
)


def play(picture, **keywords):
    return rpg.Game(sketch(picture, **keywords))


def test_the_manuals_example_passes_and_fails_as_it_says():
    page = (ROOT / "docs" / "testing.md").read_text("utf-8")
    example, failure = re.findall(r"```\w*\n(.*?)```", page, re.DOTALL)
    exec(example + "test_the_guard_sells_the_key()", {})
    early = example.replace('walk_to(game, "coin")', 'walk_to(game, "goal")')
    with pytest.raises(AssertionError) as caught:
        exec(early + "test_the_guard_sells_the_key()", {})
    assert str(caught.value) == failure.strip()


@pytest.mark.slow
def test_the_coordinate_example_and_a_new_games_test_pass(tmp_path):
    new_game(tmp_path / "game")
    tests = [ROOT / "examples" / "test_coordinates.py", tmp_path / "game"]
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider"]
    result = subprocess.run([*command, *tests], cwd=ROOT, capture_output=True, text=True)
    assert "5 passed" in result.stdout


def test_a_sketch_writes_no_file_and_can_be_checked_and_saved(tmp_path):
    level = sketch("k@Gg", k=KEY, G=GATE, g=thing("goal"), health=3)
    assert not level.path.parent.exists()
    assert rpg.check(level).finishable
    game = rpg.Game(level)
    walk_to(game, "key")
    rpg.save_game(game, tmp_path / "save")
    loaded = rpg.load_game(tmp_path / "save")
    assert (loaded.inventory, loaded.player.health) == ({"key": 1}, 3)


@pytest.mark.parametrize(
    ("picture", "keywords", "message"),
    [
        ("@.\n.", {}, "Row 1 of the sketch has 1 tiles"),
        ("@k", {}, "has 'k' at tile 1,0"),
        ("@k", {"k": thing("iten")}, "Did you mean 'item'"),
        ("@k", {"k": thing("item", respawn="soon")}, "respawn"),
        (" ", {}, "empty"),
    ],
)
def test_a_mistake_in_a_sketch_is_named(picture, keywords, message):
    with pytest.raises(ValueError, match=message):
        sketch(picture, **keywords)


@pytest.mark.parametrize("target", [("key",), ("ITEM",), (2,), ((2, 0),), (2, 0)])
def test_a_target_is_a_name_a_class_an_id_or_a_tile(target):
    game = play("@#k\n...", k=KEY)
    assert "pickup" in kinds(walk_to(game, *target))
    assert game.inventory == {"key": 1}


def test_a_walk_opens_only_the_gate_that_is_in_its_way():
    game = play("#G###\n@..G.", G=GATE)
    game.inventory["key"] = 2
    walk_to(game, 4, 1)
    assert (tile_of(game), game.inventory["key"]) == ((4, 1), 1)


def test_a_walk_up_to_a_gate_tries_it():
    game = play("@.G.", G=GATE)
    assert kinds(walk_to(game, "gate")) == ["locked"]
    game.inventory["key"] = 1
    walk_to(game, 0, 0)
    assert "gate" in kinds(walk_to(game, "gate"))


def test_a_walk_goes_round_a_door_unless_it_is_the_target(tmp_path):
    cave = write_map(tmp_path / "cave.tmj", "@.")
    game = play("@.d..\n.....", d=thing("door", to=cave))
    walk_to(game, 4, 0)
    assert game.level.path != cave
    walk_to(game, "door")
    assert game.level.path == cave


def test_a_talk_stops_at_its_question():
    game = play("@..n", n=SELLER)
    assert use(game, "seller") == ["Hello.", "A key?"]
    with pytest.raises(AssertionError, match="a question waits for `choose`"):
        walk_to(game, 0, 0)
    with pytest.raises(AssertionError, match=r"the answers are \['Yes', 'No'\]"):
        choose(game, "Maybe")
    assert choose(game, 1) == ["A pity."]
    with pytest.raises(AssertionError, match="no question is being asked"):
        choose(game, 0)


def test_an_answer_that_costs_too_much_fails():
    game = play("@n", n=SELLER)
    use(game, "Seller")
    with pytest.raises(AssertionError, match="'Yes' cannot be picked now"):
        choose(game, "yes")


@pytest.mark.parametrize(
    ("step", "target", "cause"),
    [
        (walk_to, (9, 9), "the map is 6 by 1 tiles"),
        (walk_to, (2, 0), "there is no way there"),
        (walk_to, "kee", "it is not on this map now"),
        (use, "key", "the interact key does nothing to it"),
        (use, "sign", "there is no way there"),
    ],
)
def test_a_failure_gives_its_cause_and_draws_the_map(step, target, cause):
    game = play("k@#..s", k=KEY, s=thing("sign", text="Far away"))
    with pytest.raises(AssertionError, match=f"(?s){cause}.*tile 1,0.*   0 .@"):
        step(game, target)


def test_being_caught_is_a_failure():
    with pytest.raises(AssertionError, match="it was caught"):
        walk_to(play("@..W....", health=1), 7, 0)


def test_every_person_in_the_village_can_be_talked_to():
    game = rpg.Game(rpg.load_level(shipped.MAPS / "adventure" / "village.tmx"))
    people = [each for each in game.place.present() if each.class_name == "npc"]
    speakers = [each for each in people if each.usable({})]
    assert len(speakers) > 2
    for person in speakers:
        assert use(game, person)
        while game.dialogue:
            choose(game, len(game.dialogue.offered) - 1)
