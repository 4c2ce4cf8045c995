"""Aseprite's files, put together here from the published layout."""

import random
import struct
import zlib

import numpy as np
import pytest

from rpg.tiled.errors import MapError
from rpg.tiled.images import open_image

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def chunk(kind, data):
    return struct.pack("<IH", len(data) + 6, kind) + data


def layer(flags=1, kind=0, depth=0, mode=0, opacity=255):
    head = struct.pack("<3H4xHB3xH", flags, kind, depth, mode, opacity, 1)
    return chunk(0x2004, head + b"a" + bytes(4) * (kind == 2))


def cel(index, rows, x=0, opacity=255, z_index=0, packed=True):
    pixels = np.array(rows, np.uint8)
    head = struct.pack(
        "<H2hBHh5x2H", index, x, 0, opacity, 2 * packed, z_index, *pixels.shape[1::-1]
    )
    return chunk(0x2005, head + (zlib.compress if packed else bytes)(pixels.tobytes()))


def sprite(*chunks, size=(2, 1), bits=32):
    body = b"".join(chunks)
    frame = struct.pack("<I3H2xI", len(body) + 16, 0xF1FA, len(chunks), 100, len(chunks)) + body
    return (
        struct.pack("<I5HI", len(frame) + 128, 0xA5E0, 1, *size, bits, 1).ljust(128, b"\0") + frame
    )


@pytest.fixture
def shown(tmp_path):
    def read(*chunks, **options):
        (tmp_path / "a.ase").write_bytes(sprite(*chunks, **options))
        return [
            tuple(each) for each in open_image(tmp_path / "a.ase").pixels().reshape(-1, 4).tolist()
        ]

    return read


def test_a_tileset_may_be_an_aseprite_file(tmx, folder):
    (folder / "a.aseprite").write_bytes(sprite(layer(), cel(0, [[RED, BLUE]])))
    sheet = (
        '<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.aseprite"/></tileset>'
    )
    found = tmx(tilesets=sheet)
    assert (found.tilesets[0].tile_count, found.warnings) == (2, [])


def test_cels_are_laid_in_order_and_cut_off_at_the_edge(shown):
    under, over = cel(0, [[RED, RED]], packed=False), cel(1, [[GREEN, BLUE]], x=-1)
    assert shown(layer(), layer(), over, under) == [BLUE, RED]
    assert shown(layer(), layer(), over, cel(0, [[RED, RED]], z_index=1)) == [RED, RED]


def test_hidden_layers_hidden_groups_and_reference_layers_are_left_out(shown):
    layers = layer(0), layer(0, kind=1), layer(depth=1), layer(65), layer()
    cels = *(cel(index, [[RED, RED]]) for index in (0, 2, 3)), cel(4, [[BLUE]])
    assert shown(*layers, *cels) == [BLUE, CLEAR]


def test_the_opacities_of_layer_and_cel_multiply(shown):
    assert shown(layer(opacity=128), cel(0, [[RED]], opacity=128))[0] == (255, 0, 0, 64)


@pytest.mark.parametrize(
    ("mode", "colour"),
    [(1, (40, 20, 10)), (4, (51, 51, 50)), (15, (103, 34, 0)), (16, (251, 151, 101))],
)
def test_blend_modes(shown, mode, colour):
    cels = cel(0, [[(200, 100, 50, 255)]]), cel(1, [[(51, 51, 51, 255)] * 2])
    blended, alone = shown(layer(), layer(mode=mode), *cels)
    assert alone == (51, 51, 51, 255)
    assert blended[:3] == colour


def test_grey_and_indexed_colours(shown):
    assert shown(layer(), cel(0, [[(90, 255), (0, 0)]]), bits=16) == [(90, 90, 90, 255), CLEAR]
    entries = b"".join(struct.pack("<H4B", 0, *colour) for colour in (RED, BLUE))
    new = chunk(0x2019, struct.pack("<3I8x", 2, 0, 1) + entries)
    old = chunk(0x0004, struct.pack("<H2B", 1, 0, 2) + bytes(RED[:3] + BLUE[:3]))
    for palette in new, old:
        assert shown(palette, layer(), cel(0, [[0, 1]]), bits=8) == [CLEAR, BLUE]
        assert shown(palette, layer(9), cel(0, [[0, 1]]), bits=8) == [RED, BLUE]


def test_a_tilemap_layer_with_flipped_tiles(shown):
    tiles = zlib.compress(np.array([[CLEAR] * 4, [RED, GREEN, BLUE, CLEAR]], np.uint8).tobytes())
    tileset = chunk(0x2023, struct.pack("<3I2H16xHI", 0, 2, 2, 2, 2, 0, len(tiles)) + tiles)
    flips = 1 << 31, 1 << 30, 1 << 29
    head = struct.pack("<H2hBHh5x3H4I10x", 0, 0, 0, 255, 3, 0, 1, 3, 32, 0xFFFF, *flips)
    cells = chunk(0x2005, head + zlib.compress(struct.pack("<3I", *(1 | flip for flip in flips))))
    assert shown(tileset, layer(kind=2), cells, size=(2, 6)) == [
        *(GREEN, RED, CLEAR, BLUE),
        *(BLUE, CLEAR, RED, GREEN),
        *(RED, BLUE, GREEN, CLEAR),
    ]


def test_a_huge_cel_is_refused(shown):
    huge = chunk(0x2005, struct.pack("<H2hBHh5x2H", 0, 0, 0, 255, 2, 0, 60_000, 60_000))
    with pytest.raises(MapError) as raised:
        shown(layer(), huge)
    assert raised.value.code == "too-large"


def test_a_file_that_is_cut_short_is_reported_as_damaged(tmp_path):
    whole = sprite(layer(), cel(0, [[RED, BLUE]]))
    for length in random.Random(1).sample(range(len(whole)), 20):
        (tmp_path / "a.ase").write_bytes(whole[:length])
        with pytest.raises(MapError, match="damaged"):
            open_image(tmp_path / "a.ase")
