"""Every map of ours plays the same once Tiled itself has opened and saved it."""

import os
import shutil
import subprocess

import pytest

import rpg
from rpg import shipped
from rpg.level.games import list_maps
from rpg.sim.bot import Bot
from rpg.sim.snapshot import snapshot
from tests.marks import slow

SHIPPED = [each.path.relative_to(shipped.MAPS).as_posix() for each in list_maps(shipped.MAPS)]
EVERYDAY = ["adventure/village.tmx", "tanks/arena.tmx"]


def how_it_plays(path):
    level = rpg.load_level(path)
    declared = [level.setting, level.rules, *level.layer_properties.values(), *level.objects]
    game, bot = rpg.Game(level, seed=3), Bot()
    events = [event.kind for _ in range(120) for event in game.tick(bot.input(game))]
    return {
        "stated": [each.stated for each in declared],
        "objects": [(each.id, each.class_name, each.name, each.area.box) for each in level.objects],
        "tiles": [each.gids.tolist() for each in level.source.layers if hasattr(each, "gids")],
        "walls": [level.is_wall(x, y) for x in range(level.columns) for y in range(level.rows)],
        "warnings": level.warnings,
        "events": events,
        "state": snapshot(game),
    }


@pytest.fixture
def plays_the_same(need, tmp_path):
    def check(path):
        need("tiled")
        before = how_it_plays(path)
        saved = path.with_name(f"saved{path.suffix}")
        command = ["tiled", "--export-map", "tmx" if path.suffix == ".tmx" else "json", path, saved]
        settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
        subprocess.run(command, env=os.environ | settings, check=True, timeout=60)
        saved.replace(path)
        return how_it_plays(path) == before

    return check


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    for folder in shipped.MAPS, shipped.SPRITES, shipped.AUDIO:
        shutil.copytree(folder, root / folder.name)
    return root / shipped.MAPS.name


@pytest.mark.parametrize("name", ["meadow.tmx", "cave.tmx"])
def test_starter_map(plays_the_same, starter, name):
    assert plays_the_same(starter / name)


@pytest.mark.parametrize("name", [*EVERYDAY, *slow(*(n for n in SHIPPED if n not in EVERYDAY))])
def test_shipped_map(plays_the_same, copies, name):
    assert plays_the_same(copies / name)
