"""The shop, the inventory, the quick keys and the bars, by keys, pad and mouse."""

import pytest

from rpg.app.scenes.inventory import InventoryScene
from rpg.store.replays import load_replay
from tests.pictures import thing, write_map

THINGS = {
    "K": thing("npc", "Oda", sells="potion, sword, map for 5 once, armour for 90", buys="anything"),
    "c": thing("item", gives="coin:30"),
    "p": thing("item", "potion", about="Tastes of moss.", use="health:2", price=4),
    "s": thing("item", "sword", about="Sharp.", attack=1, price=15),
}
BUTTONS = {
    "keys": {"confirm": "ENTER", "back": "ESCAPE", "down": "DOWN", "right": "RIGHT"},
    "pad": {"confirm": "pad:a", "back": "pad:b", "down": "pad:down", "right": "pad:right"},
}


def open_shop(screen, folder, **flags):
    screen.play(write_map(folder / "a.tmj", "@cK#ps", health=5, **THINGS), **flags)
    screen.hold("RIGHT", 20)
    screen.press("E")
    return screen.playthrough.game


@pytest.mark.parametrize("device", BUTTONS)
def test_buying_and_selling(screen, tmp_path, device):
    game = open_shop(screen, tmp_path)
    steps = "confirm confirm down confirm confirm down confirm right confirm"
    screen.press(*(BUTTONS[device][each] for each in steps.split()))
    assert game.inventory == {"coin": 30 - 8 - 15 - 5 + 2, "potion": 1, "sword": 1, "map": 1}
    screen.press(BUTTONS[device]["right"])
    screen.run(300)
    screen.assert_looks_like("shop")
    screen.press(BUTTONS[device]["back"])
    assert (game.dialogue, len(screen.app.scenes)) == (None, 1)


def test_shopping_with_the_mouse_is_replayed(screen, tmp_path):
    game = open_shop(screen, tmp_path, record=tmp_path / "replay.json")
    for row in (1, 0, 4):
        screen.picture()
        screen.click_on(screen.app.top.shop.menu.rows[row])
        screen.run(2)
    assert (game.inventory, game.dialogue) == ({"coin": 11, "sword": 1, "potion": 1}, None)
    screen.playthrough.close()
    replay = load_replay(tmp_path / "replay.json")
    for inputs in replay.inputs:
        replay.game.tick(*inputs)
    assert replay.game.inventory == game.inventory


def test_a_quick_save_in_a_shop_comes_back_to_it(screen, tmp_path):
    open_shop(screen, tmp_path)
    screen.press("ENTER", "F5", "ENTER", "F9", "DOWN", "ENTER")
    assert screen.playthrough.game.inventory == {"coin": 11, "potion": 1, "sword": 1}


@pytest.fixture
def hurt(screen, tmp_path):
    screen.play(write_map(tmp_path / "a.tmj", "@ppps#", health=9, **THINGS))
    screen.hold("RIGHT", 70)
    screen.playthrough.game.player.health = 1
    return screen


@pytest.mark.parametrize(
    "controls",
    [["_1", "_1"], ["pad:leftstick"] * 2, ["I", "ENTER", "ENTER"], ["pad:y", "pad:a", "pad:a"]],
)
def test_each_press_drinks_one_potion(hurt, controls):
    hurt.press(*controls)
    hurt.run(3)
    assert (hurt.playthrough.game.player.health, hurt.playthrough.game.inventory["potion"]) == (
        5,
        1,
    )


def test_a_potion_is_drunk_by_a_click_on_its_slot_or_its_row(hurt):
    hurt.picture()
    hurt.click(hurt.app.size[0] - 15, 15)
    hurt.run(3)
    hurt.press("I")
    hurt.choose("Potion")
    hurt.run(3)
    assert isinstance(hurt.app.top, InventoryScene)
    assert hurt.playthrough.game.player.health == 5
    hurt.assert_looks_like("items")


def test_an_item_keeps_the_quick_key_that_it_is_given(hurt):
    hurt.press("I", "_3", "RIGHT", "ESCAPE", "F5", "F9", "_1", "_4")
    assert hurt.playthrough.game.player.health == 3


def test_a_click_on_a_monster_strikes_or_shoots_it(screen, tmp_path):
    dummy = thing("monster", behaviour="stand", health=1, damage=0)
    screen.play(write_map(tmp_path / "a.tmj", "M@....M", M=dummy))
    game = screen.playthrough.game
    for column in (0, 6):
        screen.picture()
        screen.click(*screen.app.top.stage.camera.pixel_to_screen(column * 16 + 8, 8))
        screen.run(40)
    assert (len(game.monsters), game.level.pixel_to_tile(*game.player.position)) == (0, (1, 0))


def test_a_bosss_bar_and_a_countdown(screen, tmp_path):
    boss = thing("monster", "king", behaviour="stand", health=10, phase2__health=3)
    switch = thing("switch", gives="_quick", duration=9)
    screen.play(write_map(tmp_path / "a.tmj", "s@..B#", s=switch, B=boss, health=10))
    screen.playthrough.game.monsters.health = 6
    screen.press("E")
    screen.run(300)
    screen.assert_looks_like("meters")


def test_the_first_weapon_comes_with_the_key_that_swings_it(screen, tmp_path):
    sword = thing("item", "sword")
    screen.play(write_map(tmp_path / "a.tmj", "@s", attack_requires="sword", s=sword))
    screen.run(2)
    assert "X attacks" not in [each.text for each in screen.playthrough.toasts.showing]
    screen.hold("RIGHT", 20)
    assert "X attacks" in [each.text for each in screen.playthrough.toasts.showing]
