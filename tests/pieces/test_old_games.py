"""A name that the first release lacked must not change a game that was written for it."""

import json
import warnings

import pytest

import rpg
from rpg.content.item import Item
from rpg.level.corrections import AS_FIRST_RELEASED
from rpg.level.level import open_level
from rpg.level.placed_object import CLASSES
from rpg.sim.breed import BEHAVIOURS
from rpg.testing import use
from tests.pictures import level, play, run, tap, thing, tile_of, walk_to, write_map
from tests.pieces.helpers import RIGHT, add_tile_layer, start, strike, two_maps

NEW_CLASSES = ("pushable", "plate", "breakable", "ambush", "stairs")


@pytest.fixture(autouse=True)
def declarations_are_forgotten():
    before = dict(CLASSES), dict(BEHAVIOURS)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        yield
    for registry, old in zip((CLASSES, BEHAVIOURS), before, strict=True):
        registry.clear()
        registry.update(old)


@pytest.mark.parametrize("name", NEW_CLASSES)
def test_someones_own_class_keeps_its_name_and_its_properties(name):
    class Own(rpg.Thing, name=name):
        floor = rpg.prop("stone", "What it is paved with.")
        drops = rpg.prop(3, "How many it drips.")

        def on_touch(self, game, player):
            game.inventory[self.floor] += self.drops

    game = play("@X.", X=thing(name, floor="wood", drops=2))
    run(game, 1, move=RIGHT)
    assert (game.inventory, tile_of(game), game.level.warnings) == ({"wood": 2}, (2, 0), [])


def test_a_subclass_of_item_keeps_its_own_attack_and_use():
    class Charm(Item, name="charm"):
        attack = rpg.prop("sneak", "How it is used.")

        def use(self):
            return "a method of its own"

    game = play("@c", c=thing("charm", "charm", attack="5"))
    walk_to(game, 1, 0)
    assert (game.inventory, game.rules.attack, game.library.items) == ({"charm": 1}, 1, {})


@pytest.mark.parametrize("name", ["follow", "charge"])
def test_someones_own_behaviour_keeps_its_name_and_its_properties(name):
    class Own(rpg.Behaviour, name=name):
        drops = rpg.prop(0.0, "How fast it falls.")

        def steer(self, game, pack):
            pack.wish[0] = self.drops

    game = play("@W...", W=thing("monster", behaviour=name, drops=1.0, health=1))
    run(game, 2)
    assert (game.level.pixel_to_tile(*game.monsters.positions[0]), game.level.warnings) == (
        (4, 0),
        [],
    )


@pytest.mark.parametrize("giver", [thing("switch", gives="Night"), thing("item", "night")])
def test_a_night_that_the_game_gives_is_not_the_clocks(tmp_path, giver):
    gate = thing("gate", requires="night")
    game = two_maps(tmp_path, ">@G.", "<@X", G=gate, X=giver, day_length=1)
    run(game, 2, move=RIGHT)
    assert (tile_of(game), "hour" in game.counters) == ((1, 0), True)


def test_counters_named_as_the_new_properties_are_only_counters():
    game = play(
        "@c", c=thing("chest", gives="attack:5, defence, speed:2, max_health, heart"), health=3
    )
    use(game, "chest")
    tap(game, use="heart")
    assert (game.rules.attack, game.rules.health, len(game.inventory)) == (1, 3, 5)


def test_a_floor_on_a_map_with_no_stairs_is_the_authors_own_word(tmp_path):
    path = write_map(
        tmp_path / "a.tmj",
        "@gk",
        g=thing("item", "gem", floor=2),
        k=thing("item", "key", floor="oak"),
    )
    game = start(add_tile_layer(path, "rug", "===", floor=True))
    run(game, 1, move=RIGHT)
    assert (game.inventory, game.level.warnings) == ({"gem": 1, "key": 1}, [])


def test_stairs_on_a_map_with_no_floors_are_scenery():
    assert [each.class_name for each in level("@S", S=thing("stairs")).objects] == ["spawn"]


@pytest.mark.parametrize("name", NEW_CLASSES)
def test_another_games_map_keeps_its_own_classes(tmp_path, name):
    path = write_map(tmp_path / "a.tmj", "P.X.#", P=thing("", "player"), X=thing(name, floor=1))
    document = json.loads(path.read_text())
    document["layers"][1]["name"] = "Collision"
    path.write_text(json.dumps(document))
    game = start(path)
    run(game, 1, move=RIGHT)
    assert (game.level.reading.guessed, game.level.objects, tile_of(game)) == (True, [], (3, 0))


def test_a_replay_of_the_first_release_reads_none_of_the_new_names(tmp_path):
    things = {
        "s": thing("item", "sword", attack=5),
        "B": thing("pushable"),
        "M": thing(
            "monster", behaviour="stand", speed=0, health=2, drops="coin 50%", phase2__gives="x"
        ),
    }
    path = write_map(tmp_path / "a.tmj", "@sB.M", **things, day_length=5)
    game = rpg.Game(open_level(path, None, AS_FIRST_RELEASED))
    chance = game.random.bit_generator.state
    walk_to(game, 3, 0)
    strike(game)
    assert game.monsters.health[0] == 1
    strike(game)
    assert (game.inventory, game.random.bit_generator.state) == ({"sword": 1}, chance)
    assert "hour" not in game.counters
