"""Corners of the format, read as Tiled reads them."""

import base64
import json
import shutil
import zlib

import numpy as np
import pytest

from rpg.tiled.errors import MapError
from rpg.tiled.maps import read_map, read_map_properties
from rpg.tiled.model import FLIP_HORIZONTAL
from rpg.tiled.paths import locate
from rpg.tiled.worlds import read_world


def sheet(tiles):
    head = '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>'
    return f"{head}{tiles}</tileset>"


def test_large_csv_is_the_same_in_both_formats(tmx, tmj):
    gids = np.random.default_rng(1).integers(1, 17, (300, 400), np.uint32)
    gids[::7] |= 0xE0000000
    text = ",\r\n".join(", ".join(map(str, row)) for row in gids)
    size = {"width": 400, "height": 300}
    from_xml = tmx(f'<layer><data encoding="csv">\n{text}\n</data></layer>', **size)
    from_json = tmj({"type": "tilelayer", "data": gids.ravel().tolist()}, **size)
    for [layer] in from_xml.layers, from_json.layers:
        assert np.array_equal(layer.gids, gids)
        assert np.array_equal(layer.used, np.unique(gids))


def test_huge_layers_keep_their_order_and_a_broken_one_is_named(tmj):
    def layer(name, gid, cells=1500 * 1500):
        data = base64.b64encode(zlib.compress(np.full(cells, gid, "<u4").tobytes(), 1)).decode()
        packing = {"encoding": "base64", "compression": "zlib"}
        return {"type": "tilelayer", "name": name, "data": data} | packing

    size = {"width": 1500, "height": 1500}
    layers = tmj(layer("a", 3), layer("b", 1), layer("c", 2), **size).layers
    assert [(each.gids[-1, -1], *each.used) for each in layers] == [(3, 3), (1, 1), (2, 2)]
    with pytest.raises(MapError, match=r'Layer "b".* holds 9\.'):
        tmj(layer("a", 3), layer("b", 1, 9), layer("c", 2, 4), **size)


def test_json_cells_written_as_floats(tmj):
    layer = tmj({"type": "tilelayer", "data": [1.0, 2.0, 0, 4]}).layers[0]
    assert layer.gids.tolist() == [[1, 2], [0, 4]]


def test_text_that_looks_like_cells_stays_text(tmj):
    text = 'say "data": [1, 2]'
    assert tmj(properties=[{"name": "data", "value": text}]).properties == {"data": text}


def test_flip_bits_on_an_empty_cell_leave_it_empty(tmj):
    map_data = tmj({"type": "tilelayer", "data": [FLIP_HORIZONTAL, 1, 0, 0]})
    layer = map_data.layers[0]
    assert (layer.gids.tolist(), layer.used.tolist()) == ([[0, 1], [0, 0]], [1])
    assert map_data.warnings == []


@pytest.mark.parametrize(
    ("x", "rows"), [(1, [[0, 1], [0, 0]]), (-1, [[2, 3], [0, 0]]), (9, [[0, 0], [0, 0]])]
)
def test_layer_of_another_size_is_placed_and_clipped(tmj, x, rows):
    layer = {"type": "tilelayer", "x": x, "width": 3, "height": 1, "data": [1, 2, 3]}
    assert tmj(layer).layers[0].gids.tolist() == rows


def test_infinite_map_is_framed_in_sixteens_whatever_its_chunk_size(tmj):
    chunk = {"x": -64, "y": 0, "width": 64, "height": 64, "data": [0] * 4095 + [7]}
    map_data = tmj({"type": "tilelayer", "chunks": [chunk]}, infinite=True)
    assert (map_data.first_column, map_data.first_row) == (-16, 48)
    assert (map_data.layers[0].gids.shape, map_data.layers[0].gids[15, 15]) == ((16, 16), 7)


def test_unpainted_infinite_map_keeps_its_declared_size(tmj):
    assert tmj({"type": "tilelayer", "chunks": []}, infinite=True).layers[0].gids.shape == (2, 2)


def test_old_image_layer_is_placed_by_x_and_y(tmx):
    layer = tmx('<imagelayer x="3" y="4"><image source="tiles.png"/></imagelayer>').layers[0]
    assert layer.offset == (3, 4)


def test_animation_in_properties(tmx):
    values = {"frame0": 2, "delay0": 10, "frame1": 3, "delay1": 25}
    xml = "".join(f'<property name="animation-{k}" value="{v}"/>' for k, v in values.items())
    map_data = tmx(tilesets=sheet(f'<tile id="0"><properties>{xml}</properties></tile>'))
    assert map_data.find_tile(1)[1].frames == ((2, 100), (3, 250))


def test_properties_of_a_tiles_shapes_are_the_tiles(tmx):
    group = '<objectgroup><properties><property name="a" value="b"/></properties></objectgroup>'
    tile = tmx(tilesets=sheet(f'<tile id="0">{group}</tile>')).find_tile(1)[1]
    assert tile.properties == {"a": "b"}


def test_repeated_and_absent_ids_become_unique(tmx):
    layer = tmx('<objectgroup><object/><object id="4"/><object id="4"/></objectgroup>').layers[0]
    assert [one.id for one in layer.objects] == [5, 4, 6]


@pytest.mark.parametrize("written", ["#ff0000", "ff0000", "#F00", "red", "#ffff0000"])
def test_spellings_of_a_colour(tmx, written):
    assert tmx(backgroundcolor=written).background == (255, 0, 0, 255)


def test_template_size_is_overridden_only_as_a_whole(thing):
    chest = thing('<object template="chest.tx" width="40"/>')
    assert (chest.width, chest.height) == (16, 16)


def test_template_brings_a_tileset_that_the_map_lacks(tmx, folder):
    shutil.copy(folder / "chest.tx", folder / "other.tx")
    objects = '<object template="chest.tx"/><object template="other.tx"/>'
    map_data = tmx(f"<objectgroup>{objects}</objectgroup>", tilesets=sheet(""))
    assert [one.gid for one in map_data.layers[0].objects] == [18, 18]
    assert [one.path.name for one in map_data.tilesets] == ["map.tmx", "tiles.tsx"]


def test_paths_resolve_from_the_file_that_names_them(tmx, folder, monkeypatch):
    shelf = folder.parent / "Shelf"
    shelf.mkdir()
    for name in "tiles.tsx", "tiles.png":
        (folder / name).rename(shelf / name)
    link = '<property name="to" type="file" value="../Shelf/absent.tmx"/>'
    template = f"<template><object><properties>{link}</properties></object></template>"
    (shelf / "door.tx").write_text(template)
    tmx(
        r'<objectgroup><object template="..\shelf\DOOR.tx"/></objectgroup>',
        tilesets=r'<tileset firstgid="1" source="..\SHELF\Tiles.TSX"/>',
    )
    monkeypatch.chdir(folder.parent)
    map_data = read_map("maps/map.tmx")
    assert map_data.warnings == []
    assert map_data.tilesets[0].image.path.samefile(shelf / "tiles.png")
    assert map_data.layers[0].objects[0].properties == {"to": shelf / "absent.tmx"}
    names = {"map.tmx", "tiles.tsx", "tiles.png", "door.tx", "absent.tmx"}
    assert {path.name.lower() for path in map_data.files} == names


def test_locate(folder):
    here = folder / "map.tmx"
    (folder / "e\u0301te\u0301.png").touch()
    assert locate(here, "\u00c9t\u00e9.png").exists()
    assert locate(here, r"..\None\x.png") == folder.parent / "None" / "x.png"
    assert locate(here, "x" * 5000 + "\0").parent == folder


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["encoding-csv.tmx", "json-map-xml-tileset.tmj"])
def test_text_editors_encodings(folder, cases, name, encoding):
    text = (cases / name).read_text().replace("UTF-8", encoding.removesuffix("-sig"))
    (folder / "map").write_text(text, encoding, newline="\r\n")
    assert read_map(folder / "map").layers[0].gids[2].tolist() == [9, 10, 11, 12]


def test_map_properties_need_no_other_part(folder):
    inner = '<layer><properties><property name="no" value="1"/></properties><data>?</data></layer>'
    own = '<properties><property name="title" value="Vale"/></properties>'
    (folder / "a.tmx").write_text(f'<map><tileset source="gone.tsx"/>{inner}{own}</map>')
    assert read_map_properties(folder / "a.tmx") == {"title": "Vale"}


@pytest.mark.parametrize("text", ['{"name": 1}', "[1]", "7", '{"type": "module"}', "<svg/>"])
def test_other_well_formed_files_are_not_maps(folder, text):
    (folder / "a.json").write_text(text)
    with pytest.raises(MapError) as caught:
        read_map_properties(folder / "a.json")
    assert caught.value.code == "not-a-map"


def test_world_pattern_with_offsets_beside_a_list(folder):
    for name in "m1_2.tmx", "m3_4.tmx":
        (folder / name).touch()
    pattern = {"regexp": r"m(?<x>\d)_(\d)", "multiplierX": 10, "offsetY": 5, "mapWidth": 8}
    raw = {"maps": [{"fileName": "M3_4.tmx", "x": -1, "height": 9}], "patterns": [pattern]}
    (folder / "a.world").write_text(json.dumps(raw))
    parts = read_world(folder / "a.world").parts
    found = {(one.x, one.y, one.width, one.height) for one in parts}
    assert {(-1, 0, 0, 9), (10, 7, 8, 0)} <= found
    assert len({one.path for one in parts}) == len(parts)
