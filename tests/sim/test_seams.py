"""Gates and ledges where two maps of a world meet, or where a map wraps round."""

import pytest

from tests.pictures import kinds, play, run, thing, tile_of, write_map
from tests.sim.test_places import start, write_world

GATE, LEDGE = thing("gate", takes="key"), thing("ledge", direction="right")


def world(folder, west, east, **legend):
    write_map(folder / "west.tmj", west, **legend)
    write_map(folder / "east.tmj", east, **legend)
    parts = ("west.tmj", 0, 0), ("east.tmj", 16 * len(west), 0)
    return start(write_world(folder / "a.world", *parts))


def where(game):
    return game.level.path.stem, tile_of(game)[0]


@pytest.mark.parametrize(("west", "east"), [("@.G", "..."), ("@..", "G..")])
def test_a_gate_on_a_seam_opens_with_its_key(tmp_path, west, east):
    game = world(tmp_path, west, east, G=GATE)
    assert kinds(run(game, 1, move=(1, 0))) == ["locked"]
    game.inventory["key"] = 2
    assert kinds(run(game, 1.5, move=(1, 0))) == ["gate", "crossed"]
    assert (where(game), game.inventory) == (("east", 2), {"key": 1})


@pytest.mark.parametrize(("west", "east"), [("@.L", "..."), ("@..", "L..")])
def test_a_ledge_on_a_seam_is_crossed_one_way(tmp_path, west, east):
    game = world(tmp_path, west, east, L=LEDGE)
    assert kinds(run(game, 2, move=(1, 0))) == ["jump", "crossed"]
    assert where(game) == ("east", 2)
    assert not run(game, 1.5, move=(-1, 0))


def test_a_ledge_on_a_seam_needs_room_to_land(tmp_path):
    assert not run(world(tmp_path, "@.L", "#..", L=LEDGE), 1, move=(1, 0))


def test_a_gate_beyond_a_wrapped_edge_opens():
    game = play("G.#@.", G=GATE, edges="wrap")
    assert kinds(run(game, 1, move=(1, 0))) == ["locked"]
    game.inventory["key"] = 1
    assert kinds(run(game, 1, move=(1, 0))) == ["gate", "wrapped"]
    assert tile_of(game) == (1, 0)


@pytest.mark.parametrize("picture", ["L.#@.", "..#@L"])
def test_a_ledge_on_a_wrapped_edge_is_crossed(picture):
    game = play(picture, L=LEDGE, edges="wrap")
    assert kinds(run(game, 1.5, move=(1, 0))) == ["jump", "wrapped"]
    assert tile_of(game) == (1, 0)
