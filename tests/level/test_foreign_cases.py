import json
import math
from pathlib import Path

import pytest

import rpg
from tests.level.drawn_maps import depths_of, walls_of

FOLDER = Path(__file__).parent.parent / "foreign-cases"
CASES = json.loads((FOLDER / "expected.json").read_text())


def having(*keys):
    return pytest.mark.parametrize("name", [n for n, case in CASES.items() if case.keys() & keys])


def tile_of_player(game):
    return game.level.pixel_to_tile(*game.player.position)


@having("walls")
def test_walls(name):
    assert walls_of(rpg.load_level(FOLDER / name)).split() == CASES[name]["walls"].split()


@having("start")
def test_start(name):
    assert list(tile_of_player(rpg.Game(rpg.load_level(FOLDER / name)))) == CASES[name]["start"]


@having("above", "not_above")
def test_roofs(name):
    depths = depths_of(rpg.load_level(FOLDER / name))
    above = [layer for layer, depth in depths.items() if depth == "above"]
    assert above == CASES[name].get("above", [])


@having("door")
def test_walking_into_the_door(name):
    door, game = CASES[name]["door"], rpg.Game(rpg.load_level(FOLDER / name))
    x, y = game.level.tile_to_pixel(*door["tile"])
    for _ in range(600):
        if game.level.path.name == name:
            game.tick(rpg.Input(move=(x - game.player.position[0], y - game.player.position[1])))
    for _ in range(60):
        game.tick(rpg.Input())
    assert game.level.path.name == door["to"]
    assert math.dist(tile_of_player(game), door["near"]) < 1.5


def test_a_start_marker_is_not_drawn():
    level = rpg.load_level(FOLDER / "start-marker-is-not-drawn.tmx")
    _, marker = level.reading.start.marker
    assert marker.gid
    assert level.reading.markers == {marker.id}
