"""What can be known of the browser's stand-ins with no browser."""

import ast
import re
import sys
import tomllib
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import rpg
from rpg.browser import plain_png
from rpg.browser.stand_ins import STAND_INS, image
from rpg.export import downloads
from rpg.export.basics import matching, without
from rpg.export.engine import engine_files
from rpg.export.web import DESKTOP_ONLY

SIDES = st.integers(1, 70)


def noise(*shape):
    return np.random.default_rng(shape).integers(0, 256, shape, np.uint8)


@settings(max_examples=300)
@given(SIDES, SIDES, SIDES, SIDES, st.integers(-359, 0))
def test_hit_shapes_are_made_from_exactly_pillows_pixels(width, height, across, down, angle):
    def shape(module):
        picture = module.fromarray(noise(height, width)).crop((-2, 1, width, height + 3))
        picture = picture.resize((across, down), module.Resampling.NEAREST)
        return np.asarray(picture.rotate(angle, expand=True))

    assert np.array_equal(shape(image), shape(Image))


@pytest.mark.parametrize("size", [(16, 16), (24, 10), (64, 64)])
def test_the_minimap_is_shrunk_as_pillow_would(size):
    pixels = noise(64, 64, 4) | np.uint8([0, 0, 0, 255])
    ours, theirs = (m.fromarray(pixels).resize(size, m.Resampling.BOX) for m in (image, Image))
    assert np.abs(np.subtract(ours, theirs, dtype=int)).max() <= 1


@pytest.mark.parametrize(
    "pixels",
    [
        noise(1, 1, 4),
        noise(9, 5, 4),
        noise(1, 300, 4) + noise(1, 1, 4) * np.arange(90, dtype=np.uint8)[:, None, None],
    ],
)
def test_a_plain_png_is_a_png_of_the_same_pixels(pixels):
    png = plain_png.encode(pixels)
    assert np.array_equal(plain_png.decode(png), pixels)
    assert np.array_equal(Image.open(BytesIO(png)), pixels)


@pytest.mark.slow
def test_the_game_uses_nothing_that_the_browser_lacks():
    """If this fails, use numpy instead, or add what is missing to rpg/browser/stand_ins."""
    folder = Path(rpg.__file__).parent / "browser/stand_ins"
    sources = {module: (folder / f"{name}.py").read_text() for module, name in STAND_INS.items()}
    wheels = tomllib.loads(downloads.PINS.read_text())["web"]["wheels"]
    there = {name.split("-")[0] for name in wheels} | {"rpg", *sys.stdlib_module_names}
    there |= {"PIL.ImageColor", "pyglet", *STAND_INS}
    for_authors = {"tomlkit", "watchfiles"}  # imported only by the layer panel and live reload
    replaced = [module.replace(".", "/") + ".py" for module in STAND_INS]
    replaced.append("rpg/tiled/aseprite.py")  # the export decodes every image
    assert {e for e in [*DESKTOP_ONLY, *replaced] if e.startswith("rpg/")} <= {*engine_files()}
    code = without(matching(engine_files(), ["*.py"]), [*DESKTOP_ONLY, *replaced, "rpg/browser/*"])
    used_as = {"gl": "pyglet.gl", "ctx": "arcade.gl", "Image": "PIL.Image"}
    lacking = set()
    for file, source in code.items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    name = ".".join([*filter(None, [getattr(node, "module", "")]), alias.name])
                    known = {name, name.split(".")[0], name.rpartition(".")[0]}
                    if known.isdisjoint(there | for_authors):
                        lacking.add((file, name))
            elif isinstance(node, ast.Attribute):
                owner = getattr(node.value, "id", None) or getattr(node.value, "attr", None)
                if owner in used_as and node.attr not in sources[used_as[owner]]:
                    lacking.add((file, f"{owner}.{node.attr}"))
                is_pillows = hasattr(Image.Image, node.attr) and b"PIL" in source
                is_picture = re.search("(image|picture|decoded)$", owner or "")
                if is_pillows and is_picture and node.attr not in sources["PIL.Image"]:
                    lacking.add((file, f"{owner}.{node.attr}"))
    assert not lacking
