"""The real window under Xvfb, with real key presses and clicks."""

import json
import math
import os
import signal
import subprocess
import sys

import pytest
from PIL import Image

import rpg
from rpg.view.ui.colours import WINE
from tests.pictures import TILES, thing, write_map

FIELD = """
    ########################################
    #......................................#
    #.@..................................W.#
    #......................................#
    ########################################
"""


def colour_at(desktop, column, row):
    state = desktop.state()
    x, y = ((16 * n + 1 - state["view"][i]) * state["zoom"] for i, n in enumerate((column, row)))
    return desktop.picture().getpixel((round(x), round(y)))


def test_keys_move_the_hero_a_wall_stops_it_the_camera_follows_and_a_wolf_closes_in(
    rpg_window, tmp_path
):
    field = write_map(tmp_path / "a.tmj", FIELD, W=thing("monster", sight=18, speed=20), speed=12)
    with rpg_window("play", field) as desktop:
        start = desktop.state()
        stopped = desktop.hold("a", verdict="wall")
        assert stopped["box"][0] == 16
        assert stopped["view"] == start["view"]
        assert stopped["monsters"] == start["monsters"]

        scrolled = desktop.hold("Right", lambda now: now["position"][0] > 21 * 16)
        assert scrolled["view"][0] > start["view"][0] + 100
        desktop.until(lambda now: math.dist(now["monsters"][0], now["position"]) < 24)

        desktop.key("plus")
        desktop.until(zoom=start["zoom"] + 1)
        desktop.click(400, 300, button=5)
        here = desktop.until(zoom=start["zoom"])["position"]
        goal = here[0] - 32, 24
        desktop.click_on_pixel(*goal)
        desktop.until(lambda now: math.dist(now["position"], goal) < 2)


@pytest.mark.slow
def test_load_plays_on_from_a_save(rpg_window, tmp_path):
    game = rpg.Game(rpg.load_level(write_map(tmp_path / "a.tmj", FIELD)), at=(9, 3))
    rpg.save_game(game, tmp_path / "brought.json")
    with rpg_window("play", tmp_path, "--load", tmp_path / "brought.json") as desktop:
        desktop.until(position=[*game.player.position])


def test_an_edit_shows_and_a_broken_save_is_survived(rpg_window, tmp_path):
    path = write_map(tmp_path / "a.tmj", FIELD)
    with Image.open(TILES) as tiles:
        ground, wall = (tiles.convert("RGB").getpixel((x, 1)) for x in (1, 17))
    with rpg_window("play", path) as desktop:
        before = desktop.hold("Down", verdict="wall")
        desktop.until(lambda _: colour_at(desktop, 6, 2) == ground)
        write_map(path, FIELD.replace("@....", "@...#"))
        after = desktop.until(lambda _: colour_at(desktop, 6, 2) == wall)
        assert (after["position"], after["view"]) == (before["position"], before["view"])

        path.write_text(path.read_text()[:100])
        desktop.until(lambda now: "a.tmj" in now["problem"])
        desktop.until(lambda _: desktop.picture().getpixel((400, 12)) == WINE[:3])
        desktop.hold("Up", lambda now: now["box"][1] == 16)
        assert colour_at(desktop, 6, 2) == wall
        write_map(path, FIELD)
        desktop.until(lambda _: colour_at(desktop, 6, 2) == ground, problem="")


def test_a_signal_writes_the_autosave_and_a_recording_that_replays_to_it(
    rpg_window, tmp_path, home
):
    path, recording = write_map(tmp_path / "a.tmj", FIELD), tmp_path / "run.json"
    with rpg_window("play", path, "--monsters", 5, "--record", recording) as desktop:
        desktop.hold("Right", lambda now: now["position"][0] > 80)
        desktop.key("space", "Escape")
        played = desktop.until(scene="PauseScene")
        desktop.process.send_signal(signal.SIGTERM)
        assert desktop.wait()[0] == 0
    with rpg_window("play", path, "--replay", recording) as desktop:
        replayed = desktop.until(entries=["Play on from here", "Quit"])
    for name in ("ticks", "position", "monsters"):
        assert replayed[name] == played[name]
    (autosave,) = home.rglob("autosave.json")
    assert rpg.load_game(autosave).ticks == played["ticks"]


@pytest.mark.parametrize("layout", ["fr", pytest.param("ru", marks=pytest.mark.slow)])
def test_wasd_and_e_work_by_position_on_other_layouts(rpg_window, display, need, tmp_path, layout):
    need("setxkbmap")
    path = write_map(tmp_path / "a.tmj", "N.\n..\n.@", N=thing("npc", text="Hi"))
    w, a, e = 25, 38, 26  # X11's codes for where a US keyboard has these
    with rpg_window("play", path) as desktop:
        desktop.key("shift")  # the layout is set on the keyboard that was used last
        try:
            subprocess.run(["setxkbmap", "-display", display, layout], check=True)
            desktop.hold(a, lambda now: now["box"][0] == 0)
            desktop.hold(w, lambda now: now["box"][1] < 20)
            desktop.key(e)
            desktop.until(said=["Hi"])
        finally:
            subprocess.run(["setxkbmap", "-display", display, "us"], check=True)


def test_from_the_title_to_victory_through_every_menu(rpg_window, tmp_path, home):
    write_map(tmp_path / "demo.tmj", "@.@.@\n..W..", demo=True)
    write_map(tmp_path / "other.tmj", "@.", title="Other", order=2)
    ferryman = thing(
        "npc", "船夫", text="你好 {0}", choice1="No", choice2="Yes", choice2__gives="oar"
    )
    goal = thing("goal", requires="oar", text="Across at last.")
    write_map(tmp_path / "quest.tmj", "N@...G", title="Quest", N=ferryman, G=goal)
    with rpg_window("play", tmp_path) as desktop:
        desktop.until(entries=["Quest", "Other", "Settings", "Quit"])
        for label in ("Settings", "Keys", "Right"):
            desktop.choose(label)
        desktop.key("l", "Escape", "Escape")
        desktop.choose("Quest")
        desktop.until(scene="PlayScene")

        desktop.key("e")
        desktop.until(said=["你好 {0}"], choosing=True)
        desktop.key("Down", "Return")
        desktop.until(inventory={"oar": 1})
        desktop.key("i")
        desktop.until(entries=["Oar", "Back"])
        desktop.key("i", "m")
        desktop.until(scene="MapScene")
        desktop.key("m", "F12", "Escape")
        for label in ("Save", "Slot 2"):
            desktop.choose(label)
        desktop.until(scene="PlayScene")
        desktop.key("Escape")
        for label in ("Quit to title", "Continue"):
            desktop.choose(label)
        desktop.until(scene="PlayScene", inventory={"oar": 1})

        desktop.hold("l", scene="EndingScene")
        desktop.process.terminate()
        assert desktop.wait()[0] == 0
    assert json.loads((home / "settings.json").read_text())["keys"] == {"right": ["L"]}
    (screenshot,) = (home / "screenshots").iterdir()
    with Image.open(screenshot) as picture:
        assert picture.size == (800, 600)
        assert len(picture.getcolors(1 << 16)) > 5


@pytest.mark.slow
def test_a_key_let_go_in_another_window_neither_sticks_nor_goes_dead(rpg_window, tmp_path):
    with rpg_window("play", write_map(tmp_path / "a.tmj", "@" + "." * 999)) as desktop:
        desktop.xdotool("keydown", "Right")
        desktop.until(lambda now: now["position"][0] > 16)
        desktop.xdotool("windowunmap", "--sync", desktop.window)
        desktop.xdotool("keyup", "Right")
        desktop.xdotool("windowmap", "--sync", desktop.window)
        desktop.xdotool("windowfocus", "--sync", desktop.window)
        stopped = desktop.after_ticks(20)["position"]
        assert desktop.after_ticks(20)["position"] == stopped
        desktop.hold("Right", lambda now: now["position"] != stopped)


SIGNALLED_AT_START = """
import os, signal, sys, pyglet, rpg
run = pyglet.app.run
pyglet.app.run = lambda interval: (os.kill(os.getpid(), signal.SIGTERM), run(interval))
rpg.play(sys.argv[1])
"""


@pytest.mark.slow
def test_a_signal_just_before_the_first_frame_is_obeyed(display, tmp_path):
    command = [sys.executable, "-c", SIGNALLED_AT_START, write_map(tmp_path / "a.tmj", "@.#")]
    subprocess.run(command, env=os.environ | {"DISPLAY": display}, check=True, timeout=60)
