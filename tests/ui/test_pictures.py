"""The HUD and each menu, pixel for pixel."""

import pytest

from rpg.app.options import PlayOptions
from rpg.app.scenes.title import TitleScene
from rpg.level.games import list_maps
from tests.pictures import thing, write_map
from tests.ui.screen import Screen


@pytest.fixture
def playing(screen, tmp_path):
    """A game that uses every part of the HUD, with a key picked up and a smith in reach."""
    smith = thing(
        "npc",
        "Smith",
        text="Will you buy a sword?",
        choice1="Yes",
        choice1__takes="coin:9",
        choice2="Not today",
    )
    purse = thing("item", gives="key, coin:3, score:1250")
    rules = {"health": 5, "lives": 3, "shots": 6, "show_score": True, "show_counters": "coin"}
    screen.play(write_map(tmp_path / "a.tmj", "G@pS#", p=purse, S=smith, G=thing("goal"), **rules))
    screen.hold("RIGHT", 30)
    screen.playthrough.game.player.health = 3
    return screen


def test_the_hud(playing):
    playing.assert_looks_like("hud")


def test_a_plain_map_has_no_hud(screen, tmp_path):
    screen.play(write_map(tmp_path / "a.tmj", "@.#"))
    screen.run(300)
    screen.assert_looks_like("nothing")


def test_a_dialogue_with_a_choice_that_costs_too_much(playing):
    playing.press("E")
    playing.run(300)
    playing.assert_looks_like("dialogue")


@pytest.mark.parametrize(
    ("name", "labels"),
    [
        ("pause", []),
        ("inventory", ["Inventory"]),
        ("save", ["Save"]),
        ("load", ["Load"]),
        ("settings", ["Settings"]),
        ("keys", ["Settings", "Keys"]),
        ("confirm", ["New game"]),
    ],
)
def test_the_pause_menus(playing, name, labels):
    playing.press("ESCAPE")
    for label in labels:
        playing.choose(label)
    playing.assert_looks_like(name)


def test_victory(playing):
    playing.hold("LEFT", 90)
    playing.assert_looks_like("victory")


def test_the_title_screen(screen, tmp_path):
    write_map(tmp_path / "a.tmj", "@.", title="Ferry", about="Find the oar and cross the river.")
    write_map(tmp_path / "b.tmj", "@.", title="Wolves")
    screen.app.show(TitleScene(screen.app, list_maps(tmp_path), PlayOptions()))
    screen.assert_looks_like("title")


def test_a_gamepad_button_is_rebound_in_the_menu_and_kept(playing, ctx):
    playing.press("pad:start")
    for label in ("Settings", "Keys", "Map"):
        playing.choose(label)
    playing.press("pad:rightstick")
    assert Screen(ctx).app.controls.bindings.action("pad:rightstick") == "map"
