"""A level from pytiled-parser's types looks as it does from its path, and Arcade takes ours."""

import arcade
import pytest
import pytiled_parser

import rpg
from tests.tiled.pytiled_cases import CASES, CORRECT, MAPS, same_walls
from tests.view.whole import render_map

# The library misreads values in these, but keeps all that their pictures need.
ENOUGH = ["template-in-group.tmx", "tileset-image-grew.tmx", "object-scale-rotation.tmx"]
# Arcade refuses these whoever parses them.
REFUSED = [
    "infinite-negative-chunks.tmx",
    "infinite-empty-layer.tmx",
    "layer-duplicate-names.tmx",
    "orientation-hexagonal.tmx",
]


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.name)
def test_walls_and_picture_are_as_from_the_path(ctx, path):
    tiled_maps = [rpg.parse_map(path)]
    if path in CORRECT or path.name in ENOUGH:
        tiled_maps.append(pytiled_parser.parse_map(path))
    level = rpg.load_level(path)
    picture = render_map(ctx, level.source)
    for other in map(rpg.load_level, tiled_maps):
        assert same_walls(other, level)
        assert render_map(ctx, other.source) == picture


def test_arcade_loads_what_we_parse(ctx):
    for path in (path for path in MAPS if path.name not in REFUSED):
        tile_map = arcade.TileMap(tiled_map=rpg.parse_map(path), lazy=True)
        assert tile_map.sprite_lists or tile_map.object_lists, path


def test_arcade_draws_an_embedded_image(ctx):
    tile_map = arcade.TileMap(tiled_map=rpg.parse_map(CASES / "tileset-embedded-image.tmx"))
    assert next(iter(tile_map.sprite_lists.values()))[0].texture.size == (16, 16)


def test_a_level_loads_from_arcades_tile_map(ctx):
    path = CASES / "tile-collision-shapes.tmx"
    level = rpg.load_level(arcade.load_tilemap(path, scaling=2))
    assert same_walls(level, rpg.load_level(path)) and level.walls.cells.any()
