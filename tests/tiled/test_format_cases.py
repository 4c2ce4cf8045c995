"""The values that format-cases/README.md states."""

from pathlib import Path

import numpy as np
import pytest

from rpg.tiled.maps import read_map, read_map_properties
from rpg.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_HORIZONTAL,
    GID_MASK,
    TURN_120,
    ObjectLayer,
    Text,
)
from rpg.tiled.worlds import read_world

CASES = Path(__file__).parent.parent / "format-cases"
MAPS = sorted(
    path.name
    for path in CASES.iterdir()
    if path.suffix in (".tmx", ".tmj", ".json") and not path.name.startswith("world-")
)
LIKE_CSV = """encoding-csv.tmx encoding-zstd.tmx encoding-xml-tiles.tmx tileset-image-grew.tmx
    tileset-old-wang-set.tmx json-map-xml-tileset.tmj xml-map-json-tileset.tmx bom-crlf.tmx
    json-base64-no-compression-key.tmj old-json-layout.json missing-optional-attributes.tmx"""
ROWS = [[1, 2, 3, 4], [5, 0, 7, 8], [9, 10, 11, 12]]


def case(name):
    return read_map(CASES / (name if "." in name else f"{name}.tmx"))


def layers(name):
    return {layer.name: layer for layer in case(name).layers}


def objects(name):
    found = [layer for layer in case(name).layers if isinstance(layer, ObjectLayer)]
    return [thing for layer in found for thing in layer.objects]


def box(thing):
    return thing.x, thing.y, thing.width, thing.height


def painted(map_data, layer):
    return {
        (column + map_data.first_column, row + map_data.first_row): layer.gids[row, column]
        for row, column in np.argwhere(layer.gids)
    }


def has_colour(picture, rgb):
    return (picture.pixels() == (*rgb, 255)).all(axis=2).any()


def test_every_case_opens_with_no_warning():
    assert len(MAPS) == 58
    for name in MAPS:
        map_data = case(name)
        assert map_data.warnings == []
        assert read_map_properties(CASES / name) == map_data.properties


@pytest.mark.parametrize("name", LIKE_CSV.split())
def test_same_cells_and_tiles_as_csv(name):
    map_data = case(name)
    assert map_data.layers[0].gids.tolist() == ROWS
    assert map_data.layers[0].used.tolist() == [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12]
    tileset, tile = map_data.find_tile(12)
    assert (tileset.tile_count, tileset.columns, tile.rect) == (16, 4, (48, 32, 16, 16))


def test_base64_plain_zlib_and_gzip():
    found = case("encoding-base64").layers
    assert len(found) == 3
    assert np.max([layer.gids for layer in found], axis=0).tolist() == ROWS


def test_infinite_negative_chunks():
    map_data = case("infinite-negative-chunks")
    ground, top, things = map_data.layers
    assert painted(map_data, ground) == {(-16, -16): 3, (-1, -1): 2, (0, 0): 4, (15, 15): 5}
    assert painted(map_data, top) == {(-1, 0): 6 | FLIP_HORIZONTAL}
    assert [(one.gid, one.x, one.y) for one in things.objects] == [(13, -48, -16)]
    assert (map_data.first_column, map_data.first_row) == (-16, -16)
    assert (map_data.columns, map_data.rows, map_data.declared_rows) == (32, 32, 3)


def test_infinite_empty_layer():
    map_data = case("infinite-empty-layer")
    ground, unpainted = map_data.layers
    assert painted(map_data, ground) == {(0, 0): 2, (1, 0): 3}
    assert (unpainted.gids.shape, unpainted.used.size) == ((16, 16), 0)


def test_flips():
    assert set((case("tile-flips").layers[0].used >> 29).tolist()) == set(range(8))
    assert {thing.gid >> 30 for thing in objects("tile-flips")} == set(range(4))


def test_oversized_tiles():
    assert case("tile-oversized").find_tile(1)[1].rect == (0, 0, 24, 32)


def test_animation():
    tiles = case("tile-animation").tilesets[0].described.values()
    assert [tile.frames for tile in tiles if tile.frames] == [((5, 100), (6, 300), (7, 50))]


def test_collision_shapes():
    map_data = case("tile-collision-shapes")
    tile = map_data.find_tile(map_data.layers[0].gids[0, 0])[1]
    assert [box(shape) for shape in tile.shapes] == [(0, 0, 4, 16), (12, 0, 4, 16)]


def test_render_order():
    assert case("render-order-left-up").render_order == "left-up"


def test_margin_and_spacing_skip_the_gutters():
    [tileset] = [one for one in case("tileset-margin-spacing").tilesets if one.margin]
    assert (tileset.margin, tileset.spacing) == (2, 3)
    assert has_colour(tileset.image, (0, 255, 0))
    green = (tileset.image.pixels() == (0, 255, 0, 255)).all(axis=2)
    rects = [tileset.tile(n).rect for n in range(tileset.tile_count)]
    assert {green[y : y + h, x : x + w].any() for x, y, w, h in rects} == {False}


def test_transparent_colour():
    picture = case("tileset-transparent-colour").tilesets[-1].image
    assert picture.transparent == (255, 0, 255)
    assert not has_colour(picture, (255, 0, 255))
    assert set(picture.pixels()[..., 3].flat) == {0, 255}


def test_tile_offset():
    assert case("tileset-tile-offset").tilesets[-1].offset == (5, -3)


def test_embedded_image_and_non_ascii_names():
    embedded, named = case("tileset-embedded-image"), case("non-ascii-été-地図")
    assert (named.layers[0].name, named.layers[0].used.tolist()) == ("sol été 地面", [1, 2])
    assert np.array_equal(*(one.tilesets[0].image.pixels() for one in (embedded, named)))


def test_render_size():
    found = [(one.render_size, one.fill_mode) for one in case("tileset-render-size-grid").tilesets]
    assert found == [("grid", "stretch"), ("grid", "preserve-aspect-fit")]


def test_sparse_collection():
    find = case("collection-sparse-ids").find_tile
    assert [find(gid)[1].image.path.name for gid in (1, 8)] == ["post.png", "crate.png"]
    assert (find(10)[0].name, find(10)[1].id, find(2)) == ("tiles", 1, None)


def test_sub_rectangles():
    tiles = case("collection-sub-rectangles").tilesets[0].described.values()
    assert [tile.rect for tile in tiles] == [(16, 0, 16, 16), (32, 16, 16, 16), (48, 32, 16, 16)]


def test_layer_order_and_names():
    assert list(layers("layer-order-in-groups")) == list("abcdef")
    assert [layer.name for layer in case("layer-duplicate-names").layers] == ["ground"] * 2
    lineages = [
        [it.name for it in one.lineage()] for one in case("layer-same-name-in-groups").layers
    ]
    assert lineages == [["walls", "house"], ["walls", "barn"]]


def test_layer_offsets_add_up():
    found = layers("layer-offsets")
    assert [found[name].offset for name in ("own", "nested", "things")] == [(3, 5), (8, 5), (6, 4)]


def test_opacity_and_tint_give_the_stated_colours():
    map_data = case("layer-opacity-tint")
    colours = np.zeros((map_data.rows, map_data.columns, 3))
    for layer in map_data.layers:
        if isinstance(layer, ObjectLayer):
            cells = {(int(one.x) // 16, int(one.y) // 16 - 1): one.gid for one in layer.objects}
        else:
            cells = painted(map_data, layer)
        for (column, row), gid in cells.items():
            tile = map_data.find_tile(gid)[1]
            *rgb, alpha = tile.image.pixels()[tile.rect[1] + 8, tile.rect[0] + 14] * layer.tint
            colours[row, column] += (rgb - colours[row, column]) * alpha / 255 * layer.opacity
    top = [(138, 145, 71), (178, 62, 62), (98, 115, 20), (138, 145, 71)]
    assert np.allclose(colours[0], top, atol=3)
    assert np.allclose(colours[1, [0, 2]], [(146, 103, 57), (138, 145, 51)], atol=3)


def test_hidden():
    ground, *rest = [layer for layer in case("layer-hidden").layers if layer.visible]
    assert ground.name == "ground"
    assert [one.gid for layer in rest for one in layer.objects if one.visible] == [5]


def test_parallax():
    map_data = case("layer-parallax")
    assert layers("layer-parallax")["far"].parallax == (0.25, 2)
    assert (map_data.parallax_origin, map_data.background) == ((32, 24), (32, 48, 64, 255))


def test_blend_modes():
    assert " ".join(layer.blend_mode for layer in case("layer-blend-modes").layers[1:]) == (
        "normal add multiply screen overlay darken lighten color-dodge color-burn hard-light "
        "soft-light difference exclusion"
    )


def test_image_layers():
    strip = case("image-layer-repeat").layers[-1]
    assert (strip.offset, strip.repeat_x, strip.repeat_y) == ((5, 8), True, False)
    assert not has_colour(strip.image, (255, 0, 255))
    assert case("image-layer-empty").layers[-1].image is None


def test_object_shapes():
    named = {thing.name: thing for thing in objects("object-shapes")}
    turned, pond, spawn = named["turned"], named["pond"], named["spawn"]
    assert (turned.shape, box(turned), turned.rotation) == ("rectangle", (16, 4, 12, 6), 90)
    assert (pond.shape, box(pond)) == ("ellipse", (24, 8, 16, 8))
    assert (spawn.shape, spawn.x, spawn.y) == ("point", 52.5, 40.25)
    outlines = [
        (one.shape, [(one.x + x, one.y + y) for x, y in one.points])
        for one in (named["rock"], named["fence"])
    ]
    assert outlines == [
        ("polygon", [(4, 28), (16, 28), (4, 38)]),
        ("polyline", [(24, 28), (34, 28), (34, 38)]),
    ]


def test_objects_with_one_side():
    assert box(objects("object-zero-height")[0]) == (8, 8, 32, 0)
    assert box(objects("object-zero-width")[0]) == (8, 8, 0, 24)


def test_capsule_and_object_opacity():
    log, tile = objects("object-capsule-opacity")
    assert (log.shape, box(log), tile.opacity) == ("capsule", (4, 4, 32, 12), 0.25)


def test_text():
    sign = objects("object-text")[1]
    assert (sign.shape, box(sign)) == ("text", (2, 2, 60, 32))
    assert sign.text == Text(
        id=0,
        coordinates=(0, 0),
        text="Inn & café\nopen",
        font_size=10,
        color=(255, 255, 255, 255),
        wrap=True,
        bold=True,
        horizontal_align="center",
    )


def test_object_alignment_and_draw_order():
    alignments = {one.object_alignment for one in case("object-alignment").tilesets}
    assert len(alignments - {"unspecified"}) == 9
    orders = [layer.draw_order for layer in case("object-draw-order").layers]
    assert orders == ["topdown", "index"]


def test_tile_object_sizes():
    found = {one.gid: (one.width, one.height) for one in objects("object-scale-rotation")}
    assert found == {2: (32, 16), 3: (16, 16), 4: (16, 16)}


def test_class_inheritance():
    map_data = case("object-class-inheritance")
    assert (map_data.class_name, map_data.layers[0].class_name) == ("town", "actors")
    assert [(one.class_name, one.properties) for one in map_data.layers[0].objects] == [
        ("chest", {"gold": 5, "solid": True}),
        ("locked", {"gold": 9, "solid": True}),
        ("door", {}),
        ("barrel", {}),
    ]


def test_basic_property_types():
    properties = case("properties-basic-types").properties
    assert properties == {
        "blank": "",
        "count": -3,
        "dark": False,
        "digits": "007",
        "glow": (255, 32, 16, 128),
        "next": (CASES / "encoding-csv.tmx").resolve(),
        "nofile": None,
        "speech": "first line\n  second <line>",
        "speed": 1.5,
        "target": 1,
    }
    assert [type(properties[name]) for name in ("count", "dark", "target")] == [int, bool, int]
    assert case("properties-unset-colour").properties == {"glow": None}
    assert case("bom-crlf").properties["speech"] == "one\ntwo"


def test_class_and_list_properties():
    assert case("properties-class-and-list").properties == {
        "defaults": {},
        "facing": "north",
        "loot": [4, "rope", [True]],
        "stats": {"hp": 12, "title": "guard"},
    }


def test_xml_template_overrides():
    chest, big, other, zone = objects("template-overrides")
    assert [
        (it.name, it.class_name, it.gid, box(it)[2:], it.properties) for it in (chest, big)
    ] == [
        ("chest", "loot", 5, (16, 16), {"gold": 5, "locked": True}),
        ("big", "loot", 5, (32, 32), {"gold": 50, "locked": True}),
    ]
    assert (other.gid, zone.shape, zone.points) == (8, "polygon", ((0, 0), (24, 0), (0, 12)))


def test_json_template_overrides():
    plain, big, other, hidden, turned = objects("template-overrides-json.tmj")
    assert (plain.gid, box(plain)[2:], plain.visible, plain.rotation) == (2, (16, 16), True, 0)
    assert (box(big)[2:], other.gid, hidden.visible, turned.rotation) == ((32, 32), 5, False, 90)


@pytest.mark.parametrize(
    ("name", "gid"), [("template-in-group", 5), ("template-tileset-same-name", 18)]
)
def test_template_tile_is_renumbered_for_the_map(name, gid):
    assert objects(name)[-1].gid == gid


@pytest.mark.parametrize("name", ["template-xml-in-json-map.tmj", "template-json-in-xml-map"])
def test_template_in_the_other_format(name):
    [chest] = objects(name)
    assert (chest.name, chest.gid, box(chest)) == ("chest", 2, (16, 32, 16, 16))
    assert chest.properties == {"gold": 5, "locked": True}


def test_old_json_property_tables():
    map_data = case("old-json-layout.json")
    assert map_data.properties == {"glow": (16, 32, 48, 255)}
    assert map_data.find_tile(2)[1].properties == {"solid": True}


def test_missing_optional_attributes():
    [thing] = objects("missing-optional-attributes")
    assert (thing.id, thing.gid, box(thing)) == (1, 13, (0, 32, 16, 16))
    assert [layer.id for layer in case("missing-optional-attributes").layers] == [1, 2]


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_orientation(orientation):
    assert case(f"orientation-{orientation}").orientation == orientation


def test_hexagonal_turns():
    turns = case("orientation-hexagonal").layers[0].gids[1, 1:3] & ~np.uint32(GID_MASK)
    assert turns.tolist() == [FLIP_DIAGONAL, TURN_120]


@pytest.mark.parametrize(("name", "second"), [("list", (64, 16)), ("pattern", (-64, 48))])
def test_worlds(name, second):
    world = read_world(CASES / f"world-{name}.world")
    assert {part.path: (part.x, part.y) for part in world.parts} == {
        (CASES / "world-part_0_0.tmx").resolve(): (0, 0),
        (CASES / "world-part_-1_1.tmx").resolve(): second,
    }


def test_real_maps_open_with_no_warning(real_maps):
    paths = sorted(real_maps.rglob("*.tmx"))
    assert len(paths) == 44
    assert [warning for path in paths for warning in read_map(path).warnings] == []
    parts = read_world(next(real_maps.rglob("outside.world"))).parts
    assert {part.path for part in parts} <= {path.resolve() for path in paths}
