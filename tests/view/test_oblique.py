"""Oblique maps. Tiled shears the grid, and leaves each tile's picture upright."""

from dataclasses import replace

import numpy as np
import pytest

import rpg
from rpg.level.level import Level
from rpg.tiled.model import MapObject, ObjectLayer
from tests.pictures import level, play, run, tile_of
from tests.view.scenes import BLUE, CLEAR, GREEN, RED, block, cells, scene
from tests.view.whole import render_map


def oblique(folder, skew, images, *layers, **fields):
    return replace(scene(folder, images, *layers, orientation="oblique"), skew=skew, **fields)


def box_of(picture, colour):
    ys, xs = np.nonzero((np.asarray(picture) == colour).all(axis=2))
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


@pytest.mark.parametrize(
    ("skew", "size", "corner"),
    [((4, 0), (60, 48), (24, 16)), ((-4, 0), (60, 48), (20, 16)), ((4, 6), (60, 66), (24, 22))],
)
def test_a_tile_stands_on_the_bottom_left_corner_of_its_cell(ctx, tmp_path, skew, size, corner):
    thing = MapObject(1, shape="tile", gid=1, x=16, y=32, width=16, height=16)
    for layers in [
        [cells("a", "...", ".1.", "...")],
        [cells("a", "...", "...", "..."), ObjectLayer(id=0, objects=[thing])],
    ]:
        picture = render_map(ctx, oblique(tmp_path, skew, [block(RED)], *layers))
        assert picture.size == size
        assert box_of(picture, RED) == (*corner, corner[0] + 16, corner[1] + 16)


@pytest.mark.parametrize(("order", "colour"), [("right-down", BLUE), ("left-down", GREEN)])
def test_tiles_overlap_in_the_render_order(ctx, tmp_path, order, colour):
    images = [block(GREEN, 24), block(BLUE, 24)]
    source = oblique(tmp_path, (0, -4), images, cells("a", "12"), render_order=order)
    assert render_map(ctx, source).getpixel((20, 12)) == colour


def test_a_collision_shape_blocks_where_it_is_drawn(tmp_path):
    source = oblique(tmp_path, (8, 3), [block(CLEAR)], cells("a", "...", ".1.", "..."))
    source.tilesets[0].described[0].shapes = (MapObject(1, x=4, y=4, width=8, height=8),)
    loaded = Level(source)
    blocked = [loaded.walls.at(*loaded.grid.canvas_to_pixel(x, 27)) for x in (33, 37, 43, 47)]
    assert blocked == [False, True, True, False]


def test_keys_follow_the_rows_and_columns():
    game = play("#.#\n#.#\n#.#\n#@#", fields={"orientation": "oblique", "skewx": -12})
    run(game, 2, move=(0, -1))
    assert tile_of(game) == (1, 0)


def test_a_skew_that_leaves_no_ground_is_refused():
    with pytest.raises(rpg.MapError, match="flattens the map"):
        level("@", fields={"orientation": "oblique", "skewx": 8, "skewy": 32})
