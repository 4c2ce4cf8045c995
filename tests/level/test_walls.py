import json

import numpy as np
import pytest

import rpg
from rpg.level.depth import Depth, layer_depths
from tests.pictures import TILES, level, run, thing, tile_of


def row_map(tmp_path, *layers, tiles=(), tileset="t", **keywords):
    """A map four cells wide. A layer is a name and either its gids or its objects."""
    described = [
        {"name": name, "width": 4, "height": 1, "visible": "hidden" not in name}
        | ({"type": "tilelayer", "data": content} if isinstance(content[0], int) else {})
        | ({"type": "objectgroup", "objects": content} if isinstance(content[0], dict) else {})
        for name, content in layers
    ]
    size = {"tilewidth": 16, "tileheight": 16}
    sheet = {"firstgid": 1, "name": tileset, "image": str(TILES), "tiles": list(tiles)} | size
    document = {"type": "map", "width": 4, "height": 1, "layers": described, "tilesets": [sheet]}
    (tmp_path / "row.tmj").write_text(json.dumps(document | size))
    return rpg.load_level(tmp_path / "row.tmj", **keywords)


def walls_of(loaded):
    return "".join("#" if loaded.is_wall(column, 0) else "." for column in range(loaded.columns))


def drawn(loaded):
    return [layer.name for layer in loaded.source.layers if layer.id in loaded.shown_layers({})]


def cell(column, **fields):
    return {"x": 16 * column, "y": 0, "width": 16, "height": 16} | fields


def flag(name):
    return [{"name": name, "type": "bool", "value": True}]


@pytest.mark.parametrize(
    ("layers", "walls", "shown"),
    [
        ([("wall", [2, 0, 0, 0])], "#...", ["wall"]),
        ([(" WALL ", [2, 0, 0, 0])], "#...", [" WALL "]),
        ([("wall", [cell(1), cell(2, type="spawn")])], ".#..", ["wall"]),
        ([("wall", [2, 0, 0, 0]), ("wall", [0, 0, 0, 2])], "#..#", ["wall", "wall"]),
        ([("Walls", [2, 0, 0, 0])], "#...", ["Walls"]),
        ([("Walls", [2, 0, 0, 0]), ("Collision", [0, 2, 0, 0])], ".#..", ["Walls"]),
        ([("Wall", [2, 0, 0, 0]), ("Collision", [0, 2, 0, 0])], ".#..", ["Wall"]),
        ([("wall", [2, 0, 0, 0]), ("Collision", [0, 2, 0, 0])], "#...", ["wall", "Collision"]),
        ([("trees_blocking", [0, 0, 2, 0])], "..#.", ["trees_blocking"]),
        ([("Collisions", [cell(3)])], "...#", []),
        ([("o", [cell(0, name="blocker"), cell(1, type="collision")])], "##..", ["o"]),
        ([("o", [cell(2, properties=flag("collision")), cell(3, type="Wall")])], "..##", ["o"]),
        ([("ground", [2, 2, 2, 2])], "....", ["ground"]),
    ],
)
def test_what_blocks_and_what_is_drawn(tmp_path, layers, walls, shown):
    loaded = row_map(tmp_path, *layers)
    assert (walls_of(loaded), drawn(loaded)) == (walls, shown)


@pytest.mark.parametrize("name", ["collides", "Collision", "ge_collide"])
def test_a_tile_property_blocks(tmp_path, name):
    loaded = row_map(tmp_path, ("a", [1, 2, 1, 2]), tiles=[{"id": 1, "properties": flag(name)}])
    assert walls_of(loaded) == ".#.#"


def test_the_first_tile_of_a_collision_tileset_is_walkable(tmp_path):
    assert walls_of(row_map(tmp_path, ("Collision", [1, 2, 0, 0]), tileset="collision")) == ".#.."


def test_the_guess_can_be_overridden(tmp_path):
    layers = ("wall", [2, 0, 0, 0]), ("Rocks", [0, 0, 2, 0])
    assert walls_of(row_map(tmp_path, *layers, wall_layer="rocks")) == "..#."
    with pytest.raises(rpg.MapError, match=r"no layer 'Rock'\. Did you mean 'Rocks'"):
        row_map(tmp_path, *layers, wall_layer="Rock")


@pytest.mark.parametrize(("layer", "pixels"), [("wall", 16), ("plants", 16), ("hidden", 0)])
def test_a_tile_with_shapes_blocks_only_there(tmp_path, layer, pixels):
    shaped = {"id": 1, "objectgroup": {"objects": [{"x": 2, "y": 4, "width": 8, "height": 2}]}}
    bits = row_map(tmp_path, (layer, [0, 2, 0, 0]), tiles=[shaped]).walls.bitmap(0, 0, 64, 16)
    assert bits.sum() == bits[4:6, 18:26].sum() == pixels


def test_a_tile_objects_shapes_are_stretched_and_flipped_with_it(tmp_path):
    shaped = {"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 12, "width": 4, "height": 4}]}}
    tree = {"gid": 2 | 0x80000000, "x": 16, "y": 16, "width": 32, "height": 16}
    bits = row_map(tmp_path, ("o", [tree]), tiles=[shaped]).walls.bitmap(0, 0, 64, 16)
    assert bits.sum() == bits[12:16, 40:48].sum() == 32


def test_collision_shapes_are_flipped_and_turned_with_their_tile(cases):
    expected = np.zeros((16, 64), bool)
    boxes = [(0, 0, 4, 16), (12, 0, 4, 16), (16, 0, 8, 4), (32, 0, 4, 8), (52, 0, 4, 8)]
    for x, y, width, height in boxes:
        expected[y : y + height, x : x + width] = True
    walls = rpg.load_level(cases / "tile-collision-shapes.tmx").walls
    assert (walls.bitmap(0, 0, 64, 16) == expected).all()


def test_every_shape_blocks_where_tiled_draws_it(cases):
    path = cases / "object-shapes.tmx"
    name = rpg.load_level(path).source.layers[-1].name
    walls = rpg.load_level(path, wall_layer=name).walls
    assert walls.bitmap(0, 0, 20, 20).sum() == walls.bitmap(10, 4, 16, 16).sum() == 72
    assert all(walls.at(*point) for point in [(32, 12), (25, 12), (6, 30), (29, 28), (34, 35)])
    assert not any(walls.at(*point) for point in [(24, 8), (14, 36), (31, 32), (52, 40)])


def test_a_huge_shape_is_painted_whole():
    lake = {"x": -1600, "y": 0, "width": 4800, "height": 3200, "ellipse": True}
    loaded = level(("." * 200 + "\n") * 200, objects=[thing("wall", shape=lake)])
    assert [loaded.is_wall(*t) for t in [(50, 100), (199, 100), (199, 0), (0, 50)]] == [1, 1, 0, 1]


def test_a_wall_is_blamed_on_its_layer_or_object():
    loaded = level("#f.", f=thing("wall", "fence"))
    assert loaded.wall_builder.blame(8, 8, {}) == ["layer 'wall'"]
    assert loaded.wall_builder.blame(24, 8, {}) == ["wall 'fence' (object 1) in layer 'objects'"]
    assert loaded.wall_builder.blame(40, 8, {}) == []


def test_with_no_spawn_the_player_starts_in_the_largest_region():
    game = rpg.Game(
        level("""
        ..#######
        ..###...#
        #####...#
        #####...#
    """)
    )
    assert tile_of(game) == (6, 2)


def test_the_player_does_not_start_under_a_roof(tmp_path):
    roofed = row_map(tmp_path, ("ground", [1] * 4), ("Over", [2, 2, 0, 0]))
    assert tile_of(rpg.Game(roofed)) == (3, 0)


@pytest.mark.parametrize(
    "layer",
    [
        ("o", [cell(0, name="Spawn Point")]),
        ("o", [cell(0, name="player-start")]),
        ("o", [cell(0, type="start")]),
        ("o", [cell(3, type="spawn", name="cellar"), cell(0, type="spawn", name="Start")]),
        ("start", [1, 0, 0, 0]),
    ],
)
def test_other_games_starts_are_understood(tmp_path, layer):
    assert tile_of(rpg.Game(row_map(tmp_path, ("ground", [1] * 4), layer))) == (0, 0)


def test_a_start_can_be_chosen_by_name_id_or_tile():
    loaded = level("@.b.", b=thing("spawn", "Back door"))
    assert [tile_of(rpg.Game(loaded, at=at))[0] for at in ("back door", 2, "3,0", (1, 0))] == [
        2,
        2,
        3,
        1,
    ]
    with pytest.raises(rpg.MapError, match="Did you mean 'back door'"):
        rpg.Game(loaded, at="backdoor")
    with pytest.raises(rpg.MapError, match="off the map"):
        rpg.Game(loaded, at="9,9")


@pytest.mark.parametrize(
    ("name", "depth"),
    [("Over2", "above"), ("Above Player", "above"), ("Fringe", "sorted"), ("Clover", "tall")],
)
def test_a_layers_name_suggests_its_depth(tmp_path, name, depth):
    assert list(layer_depths(row_map(tmp_path, (name, [1] * 4)).source).values()) == [Depth(depth)]


def test_an_infinite_map_is_walked_below_zero(cases):
    game = rpg.Game(rpg.load_level(cases / "infinite-negative-chunks.tmx"), at="-3,-3")
    run(game, 4, move=(-1, 0))
    assert tile_of(game) == (-16, -3)


def test_every_format_case_can_be_played(cases):
    maps = [file for file in cases.iterdir() if file.suffix in (".tmx", ".tmj", ".json", ".world")]
    assert len(maps) >= 60
    for file in maps:
        game = rpg.Game(rpg.load_level(file), monsters=2)
        run(game, 0.2, move=(1, 1))
        assert game.ticks == 12


def test_real_maps_have_their_walls_and_can_be_walked(real_maps):
    counts = json.loads((real_maps / "wall-cells.json").read_text())
    assert len(counts) == 36
    for name, count in counts.items():
        loaded = rpg.load_level(real_maps / name)
        assert sum(loaded.is_wall(*at) for at in np.ndindex(loaded.columns, loaded.rows)) == count
        game = rpg.Game(loaded)
        start, seen = game.player.position, set()
        for move in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            run(game, 0.2, move=move)
            seen.add(game.player.position)
            assert not game.walls.at(*game.player.position), name
        assert seen - {start}, name
