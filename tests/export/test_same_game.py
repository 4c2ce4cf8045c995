"""The page plays and draws exactly what a desktop does."""

import json
import shutil
import subprocess
import sys
import zlib
from base64 import b64decode
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import rpg
from rpg import shipped
from rpg.export.basics import read_folder
from rpg.level.games import games_among, list_maps
from rpg.sim.bot import Bot
from rpg.sim.snapshot import snapshot
from rpg.store.replays import Recorder, load_replay
from rpg.view.offscreen import offscreen_context
from rpg.view.ui.own_font import OwnFont
from tests.export import both_sides
from tests.export.browsing import Tab, serving
from tests.export.small_game import thing, write_map

pytestmark = [pytest.mark.exported, pytest.mark.slow]

TITLE = '</title><img src=x onerror="window.ran=1">$folder & 地図'
CLASSES = """
import rpg

class Fountain(rpg.Thing, name="fountain"):
    "Pays whoever steps in."

    def on_touch(self, game, player):
        game.inventory["coin"] += 5

rpg.play("somewhere on the author's disk")
"""
SCRIPT = """title: Hi
---
<<declare $coin = 0>>
[plural value={$coin} one="% coin" other="% coins" /]
===
"""
TRANSLATION = r"""
msgid "[plural value={0} one=\"% coin\" other=\"% coins\" /]"
msgstr "[plural value={0} one=\"% монета\" few=\"% монеты\" many=\"% монет\" /]"
"""
ADVENTURE_REPLAY = Path(__file__).parents[1] / "samples/first-release/adventure.json"
ARCADES_FONT = "resources/system/fonts/ttf/Liberation/Liberation_Serif_Bold.ttf"
# A browser letters these in its own fonts.
WITH_TEXT = {"object-text.tmx"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory, cases):
    """Every shipped game, and one of ours whose world has every kind of map."""
    top = tmp_path_factory.mktemp("games") / TITLE[-2:]
    shutil.copytree(shipped.MAPS, top)
    maps = sorted(shutil.copytree(cases, top / "ours").glob("*.tm[xj]"))
    things = thing(2, "fountain", 4, 2), thing(3, "light", 5, 5), thing(4, "sign", 2, 3, node="Hi")
    start = write_map(
        top / "ours/room/start.tmx", *things, title=TITLE, about=TITLE, order=-1, ambient="#303050"
    )
    start.with_name("talk.yarn").write_text(SCRIPT)
    start.with_name("ru.po").write_text(TRANSLATION, "utf-8")
    start.with_name("look").mkdir()
    font = Path(find_spec("arcade").origin).parent / ARCADES_FONT
    shutil.copy(font, start.with_name("look") / "font.ttf")
    names = (each.relative_to(top / "ours").as_posix() for each in [start, *maps])
    parts = [{"fileName": name, "x": 9999 * n, "y": 0} for n, name in enumerate(names)]
    (top / "ours/all.world").write_text(json.dumps({"type": "world", "maps": parts}))
    return top


def exported(folder, out):
    """In a process of its own, since a class is declared for good."""
    (classes := out.with_name("mine.py")).write_text(CLASSES)
    command = ["export", folder, out, "--for", "web", "--classes", classes, "--force"]
    subprocess.run([sys.executable, "-m", "rpg", *command], check=True)
    return read_folder(out)


@pytest.fixture(scope="module")
def tab(browser, folder):
    files = exported(folder, folder.with_name("out"))
    with (
        serving(files) as site,
        browser.new_context(viewport={"width": 320, "height": 240}) as tabs,
    ):
        tab = Tab(tabs, site).started()
        tab.run(Path(both_sides.__file__).read_text("utf-8"))
        tab.run("FOLDER = Path('/export/game/_')")
        yield tab


def pixels(packed):
    return np.frombuffer(zlib.decompress(b64decode(packed)), np.uint8).reshape(-1, 4)[:, :3]


def share_that_differs(one, other):
    """Graphics drivers round blended colours differently."""
    return (np.abs(np.subtract(pixels(one), pixels(other), dtype=int)).max(axis=1) > 3).mean()


def test_the_authors_classes_script_translation_and_font_come_along(tab, folder):
    tab.choose(TITLE)
    tab.until_scene("PlayScene")
    tab.page.keyboard.down("ArrowRight")
    tab.until("game.inventory['coin'] == 5")
    tab.page.keyboard.up("ArrowRight")
    tab.run("from rpg import language; from rpg.view.ui import font")
    tab.run("app.presentation.language = 'ru'; app.presentation.refresh()")
    tab.run("game.player.position = 40, 40")
    tab.page.keyboard.press("ArrowDown")
    tab.page.keyboard.press("e")
    tab.until("game.dialogue")
    assert tab.value("language.line(game.dialogue.line).text") == "5 монет"
    here = OwnFont(folder / "ours/room/look/font.ttf")
    assert tab.value("[*map(font.advance, 'iW')]") == pytest.approx(
        [*map(here.advance, "iW")], abs=0.1
    )
    tab.page.keyboard.press("Escape")


def test_a_title_stays_text(browser, tmp_path):
    start = write_map(tmp_path / "game/start.tmx", title=TITLE, about=TITLE)
    files = exported(start.parent, tmp_path / "out")
    with serving(files) as site, browser.new_context() as tabs:
        tabs.route("**/*.pack", lambda route: route.abort())
        page = Tab(tabs, site).page
        assert page.title() == page.inner_text("h1") == TITLE
        assert page.get_attribute("meta[name=description]", "content") == TITLE
        assert not page.locator("img").count()


def assert_replays_alike(tab, folder, game, inputs):
    recorder, start = Recorder(game), game.library.start.path
    for each in inputs:
        game.tick(each)
        recorder.add(each)
    recorder.save(replay := folder.with_name("run.replay"))
    tab.run(f"Path('/tmp/run.replay').write_bytes({replay.read_bytes()!r})")
    there = f"replayed('/tmp/run.replay', FOLDER / {start.relative_to(folder).as_posix()!r})"
    assert tab.value(there) == json.loads(json.dumps(snapshot(game)))


def test_a_replay_of_the_adventure_ends_in_the_same_state(tab, folder):
    start = folder / "adventure/village.tmx"
    game = rpg.Game(rpg.load_level(start), seed=1)
    assert_replays_alike(
        tab, folder, game, (each for (each,) in load_replay(ADVENTURE_REPLAY).inputs)
    )
    assert game.ticks > 1000 and game.inventory


@pytest.mark.parametrize("name", ["horde", "sheep", "tanks"])
def test_a_replay_of_each_other_game_ends_in_the_same_state(tab, folder, name):
    (listing,) = games_among(list_maps(folder / name))
    game = rpg.Game(rpg.load_level(listing.path), seed=2**31 + 5)
    bot = Bot(seed=1)
    assert_replays_alike(tab, folder, game, (bot.input(game) for _ in range(300)))


def test_every_kind_of_map_is_drawn_the_same(tab, folder):
    ctx, wrong = offscreen_context(), {}
    for path in sorted((folder / "ours").glob("*.tm[xj]")):
        for zoom in (1, 0.5) if path.name.startswith("layer") else (1,):
            there = tab.value(f"drawn_map(app.ctx, FOLDER / 'ours' / {path.name!r}, {zoom})")
            share = share_that_differs(there, both_sides.drawn_map(ctx, path, zoom))
            if share > (0.06 if path.name in WITH_TEXT else 0.002):
                wrong[path.name, zoom] = share
    assert not wrong


@pytest.mark.parametrize(
    ("name", "weather"),
    [
        ("adventure/village.tmx", "fog"),
        ("adventure/cave.tmx", "none"),
        ("adventure/wood.tmx", "snow"),
    ],
)
def test_actors_lamps_and_weather_are_drawn_the_same(tab, folder, name, weather):
    there = tab.value(f"drawn_game(app.ctx, FOLDER / {name!r}, {weather!r})")
    here = both_sides.drawn_game(offscreen_context(), folder / name, weather)
    assert share_that_differs(there, here) < 0.01
    assert not [each for each in tab.complaints if not each.startswith("Warning: ")]
