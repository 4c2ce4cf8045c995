"""The scripts that a new author is given."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

import rpg
from rpg.author.new import new_game
from rpg.testing import choose, use, walk_to
from tests.pictures import thing
from tests.story.stories import story

DOCS = Path(__file__).parents[2] / "docs"


def first_script_of(page):
    return dedent(re.search(r"(?s)```yarn\n(.*?) *```", (DOCS / page).read_text("utf-8"))[1])


@pytest.mark.slow
def test_a_new_games_scene_and_quest(tmp_path):
    new_game(tmp_path)
    game = rpg.Game(rpg.load_level(tmp_path / "meadow.tmx"))
    assert game.story.warnings == []
    assert len(use(game, "Gardener")) == 4
    choose(game, "Of course.")
    assert game.quests["the garden key"].map.name == "cave.tmx"
    walk_to(game, "to cave")
    game.inventory["key"] = 1
    walk_to(game, "to meadow")
    assert game.quests["the garden key"].place == "garden gate"
    walk_to(game, "goal")
    assert (game.outcome, game.quests["the garden key"].done) == ("won", True)


def test_the_tutorials_script(tmp_path):
    things = {"n": thing("npc", "Fisher", node="Fisher"), "k": thing("item", "silver key")}
    game = story(tmp_path, first_script_of("tutorial.md"), "k.@.n", **things)
    assert game.story.warnings == []
    use(game, "Fisher")
    assert choose(game, "Where?") == ["Just there. I dare not go near."]
    walk_to(game, "silver key")
    use(game, "Fisher")
    assert [each.done for each in game.quests.values()] == [True]


def test_the_script_of_the_stories_page(tmp_path):
    things = {"n": thing("npc", "Baker", node="Baker"), "m": thing("zone", "Mill", gives="flour")}
    game = story(tmp_path, first_script_of("stories.md"), "m.@.n", **things)
    use(game, "Baker")
    walk_to(game, "Mill")
    use(game, "Baker")
    assert (game.inventory, game.quests["flour"].done) == ({"pie": 1}, True)
