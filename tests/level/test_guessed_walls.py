"""Each test is one way in which public games mark walls or roofs."""

import pytest

import rpg
from rpg.level.guess.vocabulary import read_name, split_words
from tests.level.drawn_maps import (
    box,
    depths_of,
    drawn_in,
    ground,
    group,
    load,
    objects,
    point,
    tile,
    tiles,
    walls_of,
)

CORNER = "##.... ...... ......"
OPEN = "...... ...... ......"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("NPCSpawn_2", ["npc", "spawn", "2"]),
        ("Colisões-do MAPA", ["colisoes", "do", "mapa"]),
        ("СтеныЗамка", ["стены", "замка"]),
    ],
)
def test_names_are_split_into_words(name, words):
    assert split_words(name) == words


def test_words_that_are_run_together_are_taken_apart():
    assert read_name("playerstart").words == ("player", "start")
    assert not read_name("wallpaper").means("wall")


@pytest.mark.parametrize(
    "name",
    [
        *("WorldCollisions", "MAP_COLLISION_LAYER", "colission", "Obstacels", "impassable"),
        *("Murs", "Paredes", "Wände", "Kolizje", "Стены", "碰撞层", "当たり判定", "not walkable"),
    ],
)
def test_a_layer_blocks_by_its_name(tmp_path, name):
    assert walls_of(load(tmp_path, ground(), tiles(name))) == CORNER


@pytest.mark.parametrize(
    "name",
    [
        *("Wall shadows", "no collision", "sans collision", "NonCollidable", "wallpaper"),
        *("Wall decorations", "enemy walls", "walls above player", "flowers"),
    ],
)
def test_a_decoy_does_not_block(tmp_path, name):
    assert walls_of(load(tmp_path, ground(), tiles(name))) == OPEN


def test_a_group_speaks_for_its_layers(tmp_path):
    assert walls_of(load(tmp_path, ground(), group("Blocking", tiles("Layer 2")))) == CORNER


@pytest.mark.parametrize(
    "values",
    [{"solid": True}, {"isSolid": "true"}, {"walkable": False}, {"blocked": ""}, {"type": "wall"}],
)
def test_a_tile_blocks_by_a_property(tmp_path, values):
    level = load(tmp_path, ground(), tiles("Layer 2"), described=[tile(1, **values)])
    assert walls_of(level) == CORNER


@pytest.mark.parametrize("values", [{"solid": False}, {"walkable": True}, {"wall_height": 3}])
def test_other_properties_do_not_block(tmp_path, values):
    level = load(tmp_path, ground(), tiles("Layer 2"), described=[tile(1, **values)])
    assert walls_of(level) == OPEN


def test_evidence_adds_up(tmp_path):
    props = tiles("Plants", "...... ...... .....3")
    level = load(tmp_path, ground(), tiles("Wall"), props, described=[tile(3, collides=True)])
    assert walls_of(level) == "##.... ...... .....#"


def test_walls_that_only_picture_a_collision_layer_do_not_block(tmp_path):
    level = load(tmp_path, ground(), tiles("Walls", "###... ###... ......"), tiles("Collision"))
    assert walls_of(level) == CORNER
    assert drawn_in(level) == ["Ground", "Walls"]


@pytest.mark.parametrize("fields", [{"visible": False}, {"opacity": 0.5}])
def test_a_faint_layer_of_markers_blocks_whatever_it_is_called(tmp_path, fields):
    level = load(tmp_path, ground(), tiles("Zork", fields=fields))
    assert walls_of(level) == CORNER
    assert drawn_in(level) == ["Ground"]


def test_nameless_rectangles_block_whatever_their_layer_is_called(tmp_path):
    assert walls_of(load(tmp_path, ground(), objects("Zork", box(0, 0), box(1, 0)))) == CORNER
    assert walls_of(load(tmp_path, ground(), objects("Triggers", box(0, 0), box(1, 0)))) == OPEN


def test_a_tile_blocks_on_one_edge(tmp_path):
    fence = tiles("Layer 2", "..#... ..#... ..#...")
    start = objects("Objects", point(4, 1, "player"))
    level = load(tmp_path, ground(), fence, start, described=[tile(1, ge_collide_left=True)])
    game = rpg.Game(level)
    for _ in range(90):
        game.tick(rpg.Input(move=(-1, 0)))
    assert walls_of(level) == OPEN
    assert level.pixel_to_tile(*game.player.position) == (2, 1)


def test_unpainted_void_blocks(tmp_path):
    assert walls_of(load(tmp_path, tiles("Floor", "..0000 000000 000000"))) == CORNER


def test_unpainted_cells_are_the_ground_if_little_is_painted(tmp_path):
    assert walls_of(load(tmp_path, tiles("Flowers"))) == OPEN


def test_water_blocks_but_not_under_land_or_a_bridge(tmp_path):
    land, bridge = tiles("Land", "...000 000000 000000"), tiles("Bridge", "..3... ...... ......")
    assert walls_of(load(tmp_path, ground("Water"), land, bridge)) == CORNER


def test_a_guess_that_seals_the_start_in_is_dropped(tmp_path):
    ring = tiles("Borders", "###... #.#... ###...")
    level = load(tmp_path, ground(), ring, objects("Objects", point(1, 1, "player")))
    assert walls_of(level) == OPEN
    assert "no room to play" in level.reading.reasons(level.source.layers[1])


@pytest.mark.parametrize("name", ["Roofs", "Toits", "TreeTops", "foreground", "Крыши"])
def test_roofs_go_overhead(tmp_path, name):
    assert depths_of(load(tmp_path, ground(), tiles(name)))[name] == "above"


def test_a_floor_never_hides_the_player(tmp_path):
    assert depths_of(load(tmp_path, ground(), ground("Foreground")))["Foreground"] != "above"


def test_a_map_written_for_tilewalker_is_not_guessed_at(tmp_path):
    others = (
        tiles("Murs", "....## ...... ......"),
        tiles("Roofs"),
        objects("x", point(2, 2, "hero")),
    )
    level = load(tmp_path, tiles("ground", "000000 000000 0000.."), tiles("wall"), *others)
    assert walls_of(level) == CORNER
    assert depths_of(level)["Roofs"] == "tall"
    assert not level.reading.start.marker


@pytest.mark.parametrize("name", ["Floor", "Bridge"])
def test_a_floor_does_not_block_because_its_whole_tileset_is_marked(tmp_path, name):
    layers = ground(), tiles("Layer 2"), tiles(name, "...... ...### ......")
    assert walls_of(load(tmp_path, *layers, described=[tile(1, collides=True)])) == CORNER


def test_a_layer_blocks_though_its_tileset_is_missing(tmp_path):
    lost = {"tilesets": [{"firstgid": 1, "source": "lost.tsx"}]}
    assert walls_of(load(tmp_path, ground(), tiles("Collision"), fields=lost)) == CORNER


def test_an_exit_on_a_layer_of_walls_does_not_block(tmp_path):
    bounds = objects("Boundaries", box(0, 0), box(1, 0, "sofa"), box(2, 0, "houseExit"))
    assert walls_of(load(tmp_path, ground(), bounds)) == CORNER


def test_with_a_floor_layer_only_tiles_block(tmp_path):
    layers = ground(), tiles("collisions", "##33.. ...... ......"), objects("floorLayer")
    assert walls_of(load(tmp_path, *layers, described=[tile(1, collides=True)])) == CORNER


def test_all_but_the_ground_that_is_called_walkable_blocks(tmp_path):
    floor = tiles("Ground", "##0000 000000 000000")
    assert walls_of(load(tmp_path, floor, described=[tile(0, canWalk=1)])) == CORNER


def test_a_small_collision_layer_adds_to_the_walls(tmp_path):
    layers = tiles("Walls", "###### ...... ......"), tiles("Collision", "...... ...... .....#")
    assert walls_of(load(tmp_path, ground(), *layers)) == "###### ...... .....#"


def test_a_limit_that_is_a_number_is_no_wall(tmp_path):
    layers = tiles("Collision"), objects("Effects", box(4, 1, "smoke", limit=10))
    assert walls_of(load(tmp_path, ground(), *layers)) == CORNER


def test_bare_shapes_named_for_trees_add_to_a_collision_layer(tmp_path):
    layers = objects("Colisoes", box(0, 0, size=(2, 1))), objects("Arvores", box(1, 0), box(5, 2))
    assert walls_of(load(tmp_path, ground(), *layers)) == "##.... ...... .....#"


def test_patches_on_a_mostly_unpainted_map_are_not_all_of_its_ground(tmp_path):
    patches = tiles("Ground", " ".join(["000..000..000..."] * 3 + ["." * 16] * 3))
    rocks = tiles("Impassable", " ".join(["." * 16] * 5 + ["#" + "." * 15]))
    assert walls_of(load(tmp_path, patches, rocks)).count("#") == 1


def test_a_layer_called_wall_does_not_silence_another_games_collision_boxes(tmp_path):
    boxes = objects("collisions", box(4, 2), box(5, 2))
    assert walls_of(load(tmp_path, ground(), tiles("wall"), boxes)) == "##.... ...... ....##"


def test_what_stops_a_ship_does_not_stop_the_walker(tmp_path):
    land = tile(0, passable=True, shipPassable=False)
    sea = tile(1, passable=False, shipPassable=True)
    floor = tiles("Terrain", "##0000 000000 000000")
    assert walls_of(load(tmp_path, floor, described=[land, sea])) == CORNER


def test_markers_under_the_floor_block(tmp_path):
    assert walls_of(load(tmp_path, tiles("map"), ground())) == CORNER


def test_a_small_room_on_a_large_map_keeps_its_walls(tmp_path):
    rows = ["#" * 60] + ["#" + "." * 8 + "#" * 51] * 6 + ["#" * 60] * 53
    level = load(tmp_path, ground(columns=60, rows=60), tiles("Collision", " ".join(rows)))
    assert walls_of(level) == " ".join(rows)


def test_a_marker_that_blocks_on_no_side_is_free_and_on_all_four_is_solid(tmp_path):
    sides = [f"ge_collide_{side}" for side in ("left", "right", "up", "down")]
    described = [tile(number, **dict.fromkeys(sides, bool(number))) for number in (0, 1)]
    markers = tiles("Player", "##0000 000000 000000")
    level = load(tmp_path, ground(), markers, described=described, tileset="Collisions")
    assert walls_of(level) == CORNER


def test_a_layer_of_doors_is_open(tmp_path):
    layers = ground(), tiles("Layer 2"), tiles("doors", "...... ...#.. ......")
    assert walls_of(load(tmp_path, *layers, described=[tile(1, collides=True)])) == CORNER
