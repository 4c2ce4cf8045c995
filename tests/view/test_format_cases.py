"""Every sample of the format against Tiled's own picture of it, or the values in its README."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from rpg.tiled.maps import read_map
from rpg.tiled.worlds import read_world
from rpg.view.framing import world_frame
from rpg.view.render import render
from rpg.view.scenery import Compositor, PlacedScenery, Scenery
from rpg.view.viewport import Viewport
from tests.view.pictures import shot, wrong_pixels
from tests.view.whole import render_map

CASES = Path(__file__).parent.parent / "format-cases"
EXPECTED = CASES / "expected"
MAPS = sorted(
    path
    for path in CASES.iterdir()
    if path.suffix in (".tmx", ".tmj", ".json") and (EXPECTED / f"{path.stem}.png").exists()
)
# Their pictures have the editor's outlines within these boxes: left, top, right, bottom.
OUTLINES = {
    "object-shapes": [(8, 2, 19, 19), (22, 6, 43, 19), (40, 7, 64, 43), (0, 24, 38, 41)],
    "object-text": [(0, 0, 64, 47)],
    "object-zero-height": [(6, 6, 43, 11)],
    "object-zero-width": [(6, 6, 11, 35)],
    "properties-basic-types": [(6, 6, 20, 20)],
    "template-overrides": [(0, 28, 32, 48)],
}


def test_no_case_is_overlooked():
    assert len(MAPS) == 57  # and the blend modes, which have no picture


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_case_looks_as_in_tiled(ctx, path):
    ours = render_map(ctx, read_map(path))
    theirs = Image.open(EXPECTED / f"{path.stem}.png").convert("RGBA")
    for box in OUTLINES.get(path.stem, []):
        theirs.paste(ours.crop(box), box)
    assert wrong_pixels(ours, theirs) == []


@pytest.mark.parametrize("name", ["object-shapes", "object-zero-width", "object-zero-height"])
def test_shapes_are_not_drawn(ctx, name):
    source = read_map(CASES / f"{name}.tmx")
    drawn = render_map(ctx, source)
    del source.layers[1:]
    assert drawn == render_map(ctx, source)


@pytest.mark.parametrize(
    ("time_ms", "picture"),
    [(100, ""), (101, "-at-150ms"), (150, "-at-150ms"), (420, "-at-420ms"), (451, "")],
)
def test_animation_runs_and_loops(ctx, time_ms, picture):
    ours = render_map(ctx, read_map(CASES / "tile-animation.tmx"), time_ms=time_ms)
    assert wrong_pixels(ours, Image.open(EXPECTED / f"tile-animation{picture}.png")) == []


@pytest.mark.parametrize("name", ["world-list", "world-pattern"])
def test_world_looks_as_in_tiled(ctx, name):
    parts = [(read_map(p.path), (p.x, p.y)) for p in read_world(CASES / f"{name}.world").parts]
    ours = render(ctx, parts, world_frame(parts))
    assert wrong_pixels(ours, Image.open(EXPECTED / f"{name}.png")) == []


def test_blend_modes_follow_the_standard_formulas(ctx):
    picture = np.asarray(render_map(ctx, read_map(CASES / "layer-blend-modes.tmx")))
    expected = [
        *[(98, 229, 80), (255, 255, 142), (68, 56, 19), (208, 235, 123), (160, 111, 39)],
        *[(98, 62, 62), (178, 229, 80), (255, 255, 90), (55, 40, 0), (137, 216, 39)],
        *[(166, 113, 45), (80, 167, 18), (139, 180, 103)],
    ]
    assert np.abs(picture[8, 14::16, :3] - np.array(expected)).max() <= 2


def test_a_blended_layer_over_nothing_is_drawn_as_it_is(ctx):
    source = read_map(CASES / "layer-blend-modes.tmx")
    del source.layers[0]
    assert (np.asarray(render_map(ctx, source))[8, 14::16] == (98, 229, 80, 255)).all()


def test_text_is_white_centred_and_on_two_lines(ctx):
    source = read_map(CASES / "object-text.tmx")
    del source.layers[0]
    picture = np.asarray(render_map(ctx, source))
    ink = picture[..., 3] > 100
    assert (picture[ink][:, :3] == 255).all()
    for line, least_width in [(ink[2:14], 40), (ink[14:27], 20)]:
        columns = np.flatnonzero(line.any(axis=0))
        assert least_width < np.ptp(columns) < least_width + 15
        assert abs((columns[0] + columns[-1]) / 2 - 32) <= 1.5
    assert not ink[27:].any()


def test_parallax_shifts_a_layer_by_the_distance_from_its_origin(ctx):
    source = read_map(CASES / "layer-parallax.tmx")
    far = next(layer for layer in source.layers if layer.name == "far")
    maps = [PlacedScenery(Scenery(ctx, source), layers={far.id})]
    view = Viewport(-24, -20, 2, 256, 192)  # its centre is (8, 4) from the origin
    drifting = shot(ctx, view, lambda: Compositor(ctx).draw(view, maps))
    moved = view.moved(-8 * (1 - 0.25), -4 * (1 - 2))
    assert drifting.any()
    assert (
        drifting == shot(ctx, view, lambda: Compositor(ctx, parallax=False).draw(moved, maps))
    ).all()
