"""Other people's maps and seeded random ones against tmxrasterizer."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from rpg.tiled.maps import read_map
from rpg.tiled.model import Layer, TileLayer
from rpg.view.framing import map_frame
from rpg.view.render import render
from tests.view.pictures import rasterize, run_tiled, wrong_pixels
from tests.view.random_maps import RandomMap
from tests.view.whole import render_map


def plain_copy(path, folder):
    """The file without shapes, which Tiled outlines, or sub-rectangles, which 1.8 lacks."""
    tree = ElementTree.parse(path)
    for group in tree.iter("objectgroup"):
        group[:] = [each for each in group if each.tag != "object" or each.get("gid")]
    for each in tree.iterfind(".//*[@source]"):
        file = path.parent / each.get("source")
        each.set("source", str(plain_copy(file, folder) if each.tag == "tileset" else file))
    for tile in tree.iterfind("tile[@width]"):
        x, y, width, height = (int(tile.get(name)) for name in ("x", "y", "width", "height"))
        image, cut = tile.find("image"), folder / f"{path.stem}-{tile.get('id')}.png"
        Image.open(image.get("source")).crop((x, y, x + width, y + height)).save(cut)
        image.attrib = {"source": str(cut)}
    copy = folder / f"{path.parent.name}-{path.name}"
    tree.write(copy, "UTF-8")
    return copy


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "count"), [("source-of-tales", 28), ("tuxemon", 8), ("tiled-examples", 8)]
)
def test_real_maps_look_as_in_tiled(ctx, need, real_maps, tmp_path, game, count):
    need("tmxrasterizer")
    paths = sorted(Path(real_maps, game).rglob("*.tmx"))
    assert len(paths) == count
    with ThreadPoolExecutor(1) as background:
        for path in paths:
            theirs = background.submit(rasterize, plain_copy(path, tmp_path), tmp_path)
            assert wrong_pixels(render_map(ctx, read_map(path)), theirs.result()) == [], path.name


@pytest.mark.parametrize("seed", range(24))
def test_random_map_saved_by_tiled_looks_as_in_tiled(ctx, need, tmp_path, seed):
    need("tiled", "tmxrasterizer")
    draft, time_ms = RandomMap(seed, tmp_path).save(), 50 * seed
    saved = [tmp_path / "saved.tmx", tmp_path / "saved.json"]
    for path in saved:
        run_tiled("tiled", "--export-map", path.suffix[1:], draft, path, home=tmp_path)
    theirs = rasterize(saved[0], tmp_path, "--advance-animations", time_ms)
    for source in map(read_map, saved):
        # Tiled 1.8 crops an image layer that overhangs.
        bare = [Layer(id=each.id, offset=each.offset) for each in source.layers]
        tiles = [each for each in source.layers if isinstance(each, TileLayer)]
        frame = map_frame(replace(source, layers=bare + tiles))
        if source.infinite and source.orientation == "isometric":
            frame = lopsided(frame, source)
        ours = render(ctx, [(source, (0, 0))], frame, time_ms=time_ms)
        # Each see-through layer in a stack adds its own rounding.
        assert wrong_pixels(ours, theirs, within=5) == []


@pytest.mark.parametrize("cells", ["0,0,0,0", "0,3,0,0"])
def test_an_infinite_map_is_framed_whatever_its_chunk_size(ctx, need, cases, tmp_path, cells):
    need("tmxrasterizer")
    (path := tmp_path / "map.tmx").write_text(
        f"""<map orientation="orthogonal" width="5" height="5" tilewidth="16" tileheight="16"
            infinite="1"><tileset firstgid="1" source="{cases / "tiles.tsx"}"/>
          <layer name="a" width="5" height="5"><data encoding="csv">
            <chunk x="-18" y="4" width="2" height="2">{cells}</chunk>
          </data></layer></map>"""
    )
    assert wrong_pixels(render_map(ctx, read_map(path)), rasterize(path, tmp_path)) == []


def lopsided(frame, source):
    """Tiled 1.8 frames an infinite isometric map off centre, and may cut part of it off."""
    steps = 2 * source.first_row + source.rows - source.declared_rows
    shift = steps * source.tile_width // 2
    return frame[0] + shift, frame[1], frame[2] + shift, frame[3]
