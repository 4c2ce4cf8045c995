"""Who covers whom."""

import numpy as np
import pytest

from rpg.space.grid import grid_of
from rpg.tiled.model import FLIP_VERTICAL, MapObject, ObjectLayer
from rpg.view.atlas import Atlas
from rpg.view.quads import BOTTOM_CENTRE, Quads
from rpg.view.scenery import Compositor, PlacedScenery, Scenery
from rpg.view.viewport import Viewport
from tests.view.pictures import shot
from tests.view.scenes import BLUE, BROWN, GREEN, RED, block, cells, scene

GRASS, TREE, BUSH = block(GREEN), block(BROWN, 16, 32), block(BROWN)


def ground():
    return cells("ground", "111", "111", "111", "111")


def seen(ctx, source, at, foot, offset=(0, 0)):
    """The colour at a canvas point, where a red actor with this foot fills the view."""
    view, compositor, quads = Viewport(-10.5, -7, 2, 300, 200), Compositor(ctx), Quads(Atlas(ctx))
    quads.add(0, 0, quads.atlas.white, size=(999, 999), colour=RED, foot=foot)

    def draw():
        compositor.draw(view, [PlacedScenery(Scenery(ctx, source), offset)], background=(0, 0, 0))
        compositor.draw_actors(quads)

    x, y = int((at[0] - view.left) * 2), int((at[1] - view.top) * 2)
    return tuple(shot(ctx, view, draw)[y, x].tolist())


def test_an_actor_passes_behind_and_in_front_of_a_tall_tile(ctx, tmp_path):
    source = scene(tmp_path, [GRASS, TREE], ground(), cells("trees", "...", "...", ".2.", "..."))
    assert seen(ctx, source, (24, 20), foot=47) == BROWN
    assert seen(ctx, source, (24, 20), foot=48) == RED
    assert seen(ctx, source, (15, 20), foot=0) == RED
    assert seen(ctx, source, (54, 30), foot=57, offset=(30, 10)) == BROWN
    assert seen(ctx, source, (54, 30), foot=58, offset=(30, 10)) == RED


@pytest.mark.parametrize(
    ("name", "behind", "in_front"),
    [("plants", RED, RED), ("Fringe", BROWN, RED), ("Over", BROWN, BROWN)],
)
def test_the_layer_decides_for_a_tile_one_cell_high(ctx, tmp_path, name, behind, in_front):
    source = scene(tmp_path, [GRASS, BUSH], ground(), cells(name, "...", ".2.", "...", "..."))
    assert seen(ctx, source, (24, 24), foot=30) == behind
    assert seen(ctx, source, (24, 24), foot=34) == in_front


@pytest.mark.parametrize(("flip", "foot"), [(0, 42), (FLIP_VERTICAL, 28)])
def test_a_tile_object_stands_on_the_bottom_of_its_collision_shapes(ctx, tmp_path, flip, foot):
    tree = MapObject(1, shape="tile", gid=2 | flip, x=16, y=48, width=16, height=32)
    source = scene(tmp_path, [GRASS, TREE], ground(), ObjectLayer(id=0, objects=[tree]))
    source.tilesets[0].tile(1).shapes = (MapObject(1, x=4, y=20, width=8, height=6),)
    assert seen(ctx, source, (24, 20), foot=foot - 1) == BROWN
    assert seen(ctx, source, (24, 20), foot=foot + 1) == RED


def test_a_glass_roof_tints_the_actor_and_lets_no_ground_through(ctx, tmp_path):
    roof = cells("Over", "222", "222", "222", "222", opacity=0.5)
    source = scene(tmp_path, [GRASS, block(BLUE)], ground(), roof)
    assert seen(ctx, source, (24, 20), foot=60) == pytest.approx((128, 0, 128, 255), abs=1)


def test_a_multiplied_layer_overhead_shades_the_actor(ctx, tmp_path):
    shade = cells("Over", "222", "222", "222", "222", blend_mode="multiply")
    source = scene(tmp_path, [GRASS, block((128, 128, 128, 255))], ground(), shade)
    assert seen(ctx, source, (24, 20), foot=60) == pytest.approx((128, 0, 0, 255), abs=1)


def test_large_paving_on_the_first_layer_lies_flat(ctx, tmp_path):
    source = scene(tmp_path, [block(GREEN, 32, 32)], cells("ground", "..", "1."))
    assert seen(ctx, source, (8, 8), foot=10) == RED


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_thick_ground_lies_flat_and_a_pillar_stands_at_its_centre(ctx, tmp_path, orientation):
    tufts = block(BLUE, 32, 32)
    tufts[:12] = 0
    source = scene(
        tmp_path,
        [block(GREEN, 32, 32), tufts, block(BROWN, 8, 48)],
        ground(),
        cells("grass", "222", "222", "222", "222"),
        cells("pillars", "...", "...", ".3.", "..."),
        cell=(32, 16),
        orientation=orientation,
    )
    x, bottom = grid_of(source).tile_to_canvas(1, 2)
    assert seen(ctx, source, (x + 16, bottom - 10), foot=bottom - 12) == RED
    assert seen(ctx, source, (x + 4, bottom - 10), foot=bottom - 9) == BROWN
    assert seen(ctx, source, (x + 4, bottom - 10), foot=bottom - 7) == RED


def test_ten_thousand_actors_sort_among_themselves(ctx, tmp_path):
    dice = np.random.default_rng(1)
    x, y = dice.integers(0, 200, (2, 10_000))
    colours = np.column_stack([dice.integers(0, 256, (10_000, 3)), np.full(10_000, 255)])
    view, compositor, quads = Viewport(0, 0, 1, 200, 200), Compositor(ctx), Quads(Atlas(ctx))
    quads.add(x + 2, y + 4, quads.atlas.white, size=(4, 4), anchor=BOTTOM_CENTRE, colour=colours)
    expected = np.zeros((200, 200, 4))
    for each in np.argsort(y, kind="stable"):
        expected[y[each] : y[each] + 4, x[each] : x[each] + 4] = colours[each]
    assert (
        shot(ctx, view, lambda: (compositor.draw(view, []), compositor.draw_actors(quads)))
        == expected
    ).all()
