"""Each test is one way in which public games mark walls or roofs."""

import pytest
from PIL import Image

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
    write,
)
from tests.pictures import TILES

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


def field(*rows):
    """A picture for a map of 20 by 12 tiles, from its first rows and their first columns."""
    return " ".join(row.ljust(20, ".") for row in (*rows, *[""] * (12 - len(rows))))


FIELD = ground(columns=20, rows=12)
ROCKS = tiles("Collision", field("#" * 20))


def why(level, name):
    return level.reading.reasons(next(each for each in level.source.layers if each.name == name))


def test_beside_a_collision_layer_scenery_blocks_only_if_it_takes_little_ground(tmp_path):
    fence = tiles("Fence", field("", "", "." + "3" * 13))
    lake = tiles("Water", field(*[""] * 6, *["4" * 10] * 6))
    level = load(tmp_path, FIELD, fence, lake, ROCKS)
    assert walls_of(level) == field("#" * 20, "", "." + "#" * 13)
    assert "they leave that ground open" in why(level, "Water")
    assert load(tmp_path, FIELD, lake).is_wall(0, 6)


def test_a_fence_that_shuts_out_empty_land_completes_the_walls(tmp_path):
    fence = tiles("Fence", field("", "", "", "", "", "3" * 20))
    farm = objects("Objects", point(1, 2, "player"), point(5, 2, "bed"), point(9, 2, "well"))
    assert load(tmp_path, FIELD, fence, ROCKS, farm).is_wall(0, 5)
    farm["objects"].append(point(9, 9, "mill"))
    assert not load(tmp_path, FIELD, fence, ROCKS, farm).is_wall(0, 5)


def test_a_map_with_no_start_is_not_begun_in_a_lake_that_can_be_walked(tmp_path):
    lake = tiles("Water", field("", "", *["..." + "4" * 14] * 8))
    level = load(tmp_path, FIELD, lake, ROCKS)
    column, row = level.pixel_to_tile(*rpg.Game(level).player.position)
    assert not level.is_wall(10, 6)
    assert not (3 <= column < 17 and 2 <= row < 10)


def test_scenery_that_says_that_it_is_passable_does_not_block(tmp_path):
    trees = tiles("Trees", "##33.. ...... ......")
    assert walls_of(load(tmp_path, ground(), trees, described=[tile(3, passable=True)])) == CORNER


def test_on_a_layer_of_mixed_tiles_only_the_marked_ones_block(tmp_path):
    mixed = tiles("Details and Collidable", "##345. ...... ......")
    assert walls_of(load(tmp_path, ground(), mixed, described=[tile(1, solid=True)])) == CORNER


def test_marked_tiles_on_the_floor_are_doubted_if_the_game_picks_its_layers(tmp_path):
    floor = tiles("Below", field(*["0" * 20] * 6, *["#" * 20] * 6))
    picked = tiles("Layer 2", field("#34"), hasCollisions=True)
    level = load(tmp_path, floor, picked, described=[tile(n, collides=True) for n in (1, 3, 4)])
    assert walls_of(level) == field("###")


@pytest.mark.parametrize(("name", "blocks"), [("Foreground", True), ("Roofs", False)])
def test_the_marked_feet_of_pillars_block_on_a_layer_in_front(tmp_path, name, blocks):
    pillars = tiles(name, field("", "", "..3", "..#"))
    walls = tiles("Layer 2", field("#" * 20))
    level = load(tmp_path, FIELD, walls, pillars, described=[tile(1, collides=True)])
    assert (level.is_wall(2, 2), level.is_wall(2, 3)) == (False, blocks)


def test_a_sea_of_marked_tiles_round_a_small_island_blocks(tmp_path):
    rows = ["#" * 24] * 10 + ["#" * 10 + "0000" + "#" * 10] * 4 + ["#" * 24] * 10
    described = [tile(0, walkable=True), tile(1, walkable=False)]
    level = load(tmp_path, tiles("Terrain", " ".join(rows)), described=described)
    assert walls_of(level) == " ".join(rows).replace("0", ".")


def test_all_but_the_tiles_of_the_class_walkable_block(tmp_path):
    floor = tiles("Layer 1", "##0000 000000 000000")
    assert walls_of(load(tmp_path, floor, described=[tile(0, "walkable")])) == CORNER


@pytest.mark.parametrize("values", [{"zork": "SOLID"}, {"Solid": "one cannot go through this"}])
def test_a_value_says_that_a_tile_blocks(tmp_path, values):
    level = load(tmp_path, ground(), tiles("Layer 2"), described=[tile(1, **values)])
    assert walls_of(level) == CORNER


def test_a_list_of_sides_says_where_a_solid_tile_blocks(tmp_path):
    described = [tile(1, collides=True, collideSides='["left"]')]
    level = load(tmp_path, ground(), tiles("Layer 2"), described=described)
    assert (level.walls.at(16, 8), level.walls.at(24, 8)) == (True, False)


def test_the_shape_of_a_door_tile_does_not_block(tmp_path):
    described = [tile(1, shapes=[box(0, 0)]), tile(3, "door", shapes=[box(0, 0)])]
    level = load(tmp_path, ground(), tiles("Layer 2", "##3... ...... ......"), described=described)
    assert walls_of(level) == CORNER


@pytest.mark.parametrize("name", ["", "zork"])
def test_shapes_of_many_sizes_among_other_objects_block_if_nothing_else_does(tmp_path, name):
    shapes = [box(0, row, name, size=(row + 1, 1)) for row in range(8)]
    coins = [box(column, 10, "gold") for column in range(10)]
    layer = objects("Object Layer 1", *shapes, *coins)
    assert walls_of(load(tmp_path, FIELD, layer)) == field(*("#" * n for n in range(1, 9)))
    assert walls_of(load(tmp_path, FIELD, layer, ROCKS)) == field("#" * 20)


def test_a_layer_round_the_edge_of_the_ground_blocks_if_nothing_else_does(tmp_path):
    ring = field("#" * 20, *["#" + "." * 18 + "#"] * 10, "#" * 20)
    assert walls_of(load(tmp_path, FIELD, tiles("Tile Layer 2", ring))) == ring
    assert "#" not in walls_of(load(tmp_path, FIELD, tiles("Tile Layer 2", field("#" * 20))))


@pytest.mark.parametrize(
    ("colour", "walls"), [("red", CORNER), ("#ff000080", CORNER), ("#00000080", OPEN)]
)
def test_a_visible_layer_of_flat_markers_blocks_but_a_shadow_does_not(tmp_path, colour, walls):
    Image.new("RGBA", (32, 16), colour).save(tmp_path / "flat.png")
    sheet = {"firstgid": 1, "name": "t", "image": "flat.png", "tilewidth": 16, "tileheight": 16}
    level = load(tmp_path, ground(), tiles("Zork"), fields={"tilesets": [sheet]})
    assert walls_of(level) == walls
    assert ("Zork" in drawn_in(level)) == (walls == OPEN)


def test_markers_on_a_layer_of_zones_do_not_block(tmp_path):
    zones = tiles("Battle Zones", "...... ...### ......")
    assert walls_of(load(tmp_path, zones, tiles("Collisions"), tileset="Collisions")) == CORNER


def test_hidden_markers_mean_something_else_if_tiles_say_what_blocks(tmp_path):
    paths = tiles("Zork", "...... ...333 ......", fields={"visible": False})
    level = load(tmp_path, ground(), tiles("Layer 2"), paths, described=[tile(1, solid=True)])
    assert walls_of(level) == CORNER


def test_on_a_layer_of_obstacles_and_monsters_the_names_decide(tmp_path):
    named = box(0, 0, "wall"), box(1, 0, "wall"), box(3, 1, "zombie"), box(4, 1, "medkit")
    assert walls_of(load(tmp_path, ground(), objects("Obstacles", *named))) == CORNER


def test_a_shape_round_the_whole_game_blocks_along_its_edge(tmp_path):
    bounds = objects("Collisions", box(2, 2, size=(16, 8)), box(4, 4))
    level = load(tmp_path, FIELD, bounds, objects("Objects", point(9, 6, "player")))
    game = rpg.Game(level)
    for _ in range(200):
        game.tick(rpg.Input(move=(1, 0)))
    assert level.pixel_to_tile(*game.player.position) == (17, 6)
    assert level.is_wall(4, 4)


def test_a_door_in_the_outer_wall_is_solid_and_one_between_rooms_is_open(tmp_path):
    walls = [box(0, row, size=(5, 1)) for row in (3, 7)]
    walls += [box(6, row, size=(14, 1)) for row in (3, 7)]
    layer = objects("Boundaries", *walls, box(5, 3, "door"), box(5, 7, "door"))
    people = objects("People", point(1, 1, "player"), point(1, 5, "cook"))
    level = load(tmp_path, FIELD, layer, people)
    assert (level.is_wall(5, 3), level.is_wall(5, 7)) == (False, True)


def test_a_large_tile_leaves_no_void_under_itself(tmp_path):
    sheet = {"firstgid": 1, "name": "t", "image": str(TILES), "tilewidth": 32, "tileheight": 32}
    floor = tiles("Floor", " ".join(["........", "0.0.0..."] * 2))
    level = load(tmp_path, floor, fields={"tilesets": [sheet]})
    assert walls_of(level) == " ".join(["......##"] * 4)


def test_a_picture_of_a_house_blocks_below_its_roof_and_a_tree_at_its_foot(tmp_path):
    pictures = (box(x, 6, size=(width, 6), fields={"gid": 2}) for x, width in ((0, 5), (7, 3)))
    level = load(tmp_path, FIELD, objects("Objects", *pictures))
    assert walls_of(level) == field("", "", "#####", "#####", "#####...#", "#####...#")


RING = "###### #....# #....# #....# ######"


@pytest.mark.parametrize("things", [(), (point(2, 2, "chest"), point(0, 2, "sign"))])
def test_markers_called_walkable_block_if_they_lie_round_the_game(tmp_path, things):
    level = load(tmp_path, ground(rows=5), tiles("Walkable", RING), objects("Things", *things))
    assert walls_of(level) == RING
    assert "Walkable" not in drawn_in(level)


def test_markers_called_walkable_are_believed_if_things_stand_on_them(tmp_path):
    things = objects("Things", point(0, 0, "player"), point(5, 2, "chest"))
    level = load(tmp_path, ground(rows=5), tiles("Walkable", RING), things)
    assert walls_of(level) == "...... .####. .####. .####. ......"


@pytest.mark.parametrize(
    "layer",
    [
        objects("navmesh", box(2, 0, size=(4, 1)), box(0, 1, size=(6, 2))),
        objects("x", box(2, 0, "walkable", size=(4, 1)), box(0, 1, "walkable", size=(6, 2))),
    ],
)
def test_all_but_the_shapes_that_are_called_walkable_block(tmp_path, layer):
    assert walls_of(load(tmp_path, ground(), layer)) == CORNER


def test_one_of_several_classes_may_say_that_an_object_blocks(tmp_path):
    things = objects(
        "Objects", box(0, 0, "", "trigger,solid", size=(2, 1)), box(4, 2, "", "trigger")
    )
    assert walls_of(load(tmp_path, ground(), things)) == CORNER


def test_a_sensor_does_not_block_though_its_class_speaks_of_physics(tmp_path):
    described = [tile(1, shapes=[box(0, 0, "", "FixtureDef", isSensor=True)])]
    assert walls_of(load(tmp_path, ground(), tiles("Layer 2"), described=described)) == OPEN


@pytest.mark.parametrize("layer", ["Objects", "Obstacles"])
def test_shapes_named_for_scenery_block_beside_shapes_named_wall(tmp_path, layer):
    walls = box(0, 0, "wall"), box(1, 0, "wall"), box(0, 2, "zombie")
    level = load(tmp_path, ground(), objects(layer, *walls, box(4, 2, "tree"), box(5, 2, "desk")))
    assert walls_of(level) == "##.... ...... ....##"


def test_nameless_shapes_of_many_sizes_block_beside_shapes_named_wall(tmp_path):
    blank = [box(0, row, size=(row, 1)) for row in (1, 2, 3, 4)]
    things = objects("Objects", *blank, box(0, 0, "wall"), point(9, 9, "player"))
    assert walls_of(load(tmp_path, FIELD, things)) == field("#", "#", "##", "###", "####")


def test_shapes_that_trace_a_layer_of_obstacles_say_where_it_blocks(tmp_path):
    trees = tiles("Obstacles", field("####", "####"))
    trunks = objects("Objects", box(0, 1, size=(2, 1)), box(2, 1, size=(2, 1)))
    assert walls_of(load(tmp_path, FIELD, trees, trunks)) == field("", "####")


def test_the_first_tile_of_a_collision_tileset_blocks_if_it_has_a_shape(tmp_path):
    markers = tiles("Collision", "0#.... ...... ......")
    described = [tile(0, shapes=[box(0, 0)])]
    assert walls_of(load(tmp_path, markers, described=described, tileset="collision")) == CORNER


def test_the_shape_on_the_players_own_picture_does_not_block(tmp_path):
    pictures = [box(x, 1, name, fields={"gid": 2}) for x, name in enumerate(("a", "b", "Player"))]
    described = [tile(1, shapes=[box(0, 0)])]
    level = load(tmp_path, ground(), objects("Entities", *pictures), described=described)
    assert walls_of(level) == CORNER


def test_a_wall_layer_painted_over_another_games_map_is_all_that_blocks(tmp_path):
    theirs = tiles("Collision", "...... ...... ....33")
    start, described = objects("Objects", point(3, 1, "", "spawn")), [tile(3, collides=True)]
    level = load(tmp_path, ground(), theirs, tiles("wall"), start, described=described)
    assert walls_of(level) == CORNER


def test_walkable_ground_is_believed_though_the_doors_are_in_its_houses(tmp_path):
    write(tmp_path, ground(), name="mill.tmj")
    street = tiles("Walkable", "###### #.##.# ######")
    level = load(tmp_path, ground(), street, objects("Portals", box(1, 1, "mill")))
    assert walls_of(level) == "...... .#..#. ......"


@pytest.mark.parametrize(
    "name",
    ["Collision Areas", "zone de collision", "unreachable_area", "no-go area", "Walls and doors"],
)
def test_an_area_blocks_if_it_is_said_to(tmp_path, name):
    assert walls_of(load(tmp_path, ground(), objects(name, box(0, 0, size=(2, 1))))) == CORNER
    assert walls_of(load(tmp_path, ground(), objects("Areas", box(0, 0, size=(2, 1))))) == OPEN


def test_a_tile_blocks_if_one_cannot_move_onto_it(tmp_path):
    level = load(tmp_path, ground(), tiles("Tile Layer 2"), described=[tile(1, can_move=False)])
    assert walls_of(level) == CORNER


def test_a_limit_that_is_a_count_is_no_wall_even_as_text(tmp_path):
    nest = objects("Objects", box(4, 2, "nest", limit="3"))
    assert walls_of(load(tmp_path, ground(), tiles("Collision"), nest)) == CORNER


def test_a_foreground_has_the_walls_if_nothing_else_does(tmp_path):
    described = [tile(1, shapes=[box(0, 0)])]
    marked = tiles("Foreground", layer="foreground")
    assert walls_of(load(tmp_path, ground(), marked, described=described)) == CORNER
    rim = " ".join(["#" * 9, *["#.......#"] * 7, "#" * 9])
    assert walls_of(load(tmp_path, ground(columns=9, rows=9), tiles("Foreground", rim))) == rim
    assert "#" not in walls_of(load(tmp_path, ground(columns=9, rows=9), tiles("Roofs", rim)))


def test_where_a_property_picks_the_layers_marked_tiles_on_others_do_not_block(tmp_path):
    chosen = tiles("Things", "345... ...... ......", hasCollisions=True)
    other = tiles("Fringe", "...... ...... .....3")
    described = [tile(number, collides=True) for number in (3, 4, 5)]
    level = load(tmp_path, ground(), chosen, other, described=described)
    assert walls_of(level) == "###... ...... ......"


def test_plain_sides_block_in_a_tileset_of_walls(tmp_path):
    def reach(tileset):
        edge = tiles("nav", "...#.. ...#.. ...#..")
        described = [tile(1, left=True, right=False, top=False, bottom=False)]
        start = objects("Objects", point(0, 1, "player"))
        game = rpg.Game(load(tmp_path, ground(), edge, start, described=described, tileset=tileset))
        for _ in range(120):
            game.tick(rpg.Input(move=(1, 0)))
        return game.level.pixel_to_tile(*game.player.position)[0]

    assert (reach("Walls"), reach("town")) == (2, 5)


def test_shapes_called_object_block_among_shapes_called_wall(tmp_path):
    shapes = box(0, 0, "Wall"), box(1, 0, "Object"), box(5, 2, "mob"), box(4, 2, "mob")
    assert walls_of(load(tmp_path, ground(), objects("Obstacles", *shapes))) == CORNER


@pytest.mark.parametrize("name", ["objects", "Player"])
def test_nameless_shapes_block_among_the_points_of_a_layer(tmp_path, name):
    blank = [box(0, row, size=(row + 1, 1)) for row in range(5)]
    gold = [point(column, 8, "gold") for column in range(4)]
    level = load(tmp_path, FIELD, objects(name, *blank, *gold))
    assert walls_of(level) == field("#", "##", "###", "####", "#####")


def test_weaker_evidence_is_heard_once_a_layer_that_fills_the_map_is_dropped(tmp_path):
    backdrop = tiles("Walls", field(*["#" * FIELD["width"]] * FIELD["height"]))
    level = load(tmp_path, backdrop, tiles("Trees", field("####")))
    assert walls_of(level) == field("####")


def test_a_layer_that_faces_up_is_not_overhead(tmp_path):
    level = load(tmp_path, ground(), tiles("Statues", facing="up"))
    assert depths_of(level)["Statues"] == "tall"


def test_a_thing_can_be_both_a_wall_and_interactive(tmp_path):
    desk = box(0, 0, size=(2, 1), wall="", interactable="")
    mat = box(5, 2, collision=True, sensor=True)
    assert walls_of(load(tmp_path, ground(), objects("Things", desk, mat))) == CORNER


def test_tiles_of_class_block_show_that_a_map_with_a_spawn_is_another_games(tmp_path):
    start = objects("Objects", point(3, 1, "", "spawn"))
    level = load(tmp_path, ground(), tiles("props"), start, described=[tile(1, "block")])
    assert walls_of(level) == CORNER


def test_a_floor_tile_in_a_tileset_of_walls_does_not_block(tmp_path):
    layer, described = tiles("Tile Layer 2"), [tile(1, floor=True)]
    assert walls_of(load(tmp_path, ground(), layer, described=described, tileset="Walls")) == OPEN


def test_a_false_flag_outweighs_a_class(tmp_path):
    described = [tile(0, "collidable", collidable=False), tile(1, collidable=True)]
    assert (
        walls_of(load(tmp_path, tiles("a", "##0000 000000 000000"), described=described)) == CORNER
    )


def test_a_building_among_named_walls_blocks(tmp_path):
    shapes = box(0, 0, "wall"), box(1, 0, "wall"), box(3, 1, "shop_building")
    level = load(tmp_path, ground(), objects("Collision", *shapes))
    assert walls_of(level) == "##.... ...#.. ......"


def test_bounds_that_lie_over_the_walls_are_rooms(tmp_path):
    rooms = objects("bounds", box(0, 0, size=(3, 3)), box(3, 0, size=(2, 3)))
    assert walls_of(load(tmp_path, ground(), tiles("Collision"), rooms)) == CORNER


def test_bounds_beside_the_walls_block(tmp_path):
    sides = objects("bounds", box(5, 0, size=(1, 2)), box(5, 2))
    level = load(tmp_path, ground(), tiles("Collision"), sides)
    assert walls_of(level) == "##...# .....# .....#"


def test_bounds_round_the_map_do_not_replace_a_layer_of_walls(tmp_path):
    rim = objects("map bounds", box(0, 0, size=(6, 3)))
    start = objects("Objects", point(4, 1, "player"))
    assert load(tmp_path, ground(), tiles("Walls", "...... .2#... ......"), rim, start).is_wall(
        2, 1
    )


def test_a_small_polygon_round_the_start_is_a_room(tmp_path):
    corners = [{"x": x, "y": y} for x, y in ((0, 0), (96, 0), (96, 96), (0, 96))]
    room = box(2, 2, size=(0, 0), fields={"polygon": corners})
    layers = objects("physics", room, box(12, 12)), objects("Objects", point(4, 4, "hero"))
    level = load(tmp_path, ground(columns=20, rows=20), *layers)
    assert [level.walls.at(x, 72) for x in (32, 72)] == [True, False]


def test_a_dynamic_body_is_no_wall(tmp_path):
    fixed = box(0, 0, "", "physics", size=(2, 1), bodyType="static")
    pot = box(4, 1, "", "physics", bodyType="dynamic")
    assert walls_of(load(tmp_path, ground(), objects("game", fixed, pot))) == CORNER


@pytest.mark.parametrize(("others", "walls"), [([], CORNER), ([tile(5, solid=True)], OPEN)])
def test_where_tiles_only_deny_being_solid_the_rest_are(tmp_path, others, walls):
    described = [tile(0, solid=False), *others]
    level = load(tmp_path, tiles("map", "##0000 000000 000000"), described=described)
    assert walls_of(level) == walls


def test_a_red_first_tile_of_a_collision_tileset_blocks(tmp_path):
    Image.new("RGBA", (32, 16), (255, 30, 0, 100)).save(tmp_path / "red.png")
    size = {"tilewidth": 16, "tileheight": 16}
    sheets = [
        {"firstgid": 1, "name": "collision", "image": "red.png"} | size,
        {"firstgid": 3, "name": "art", "image": str(TILES)} | size,
    ]
    layers = tiles("Ground", "222222 222222 222222"), tiles("Collision", "0#.... ...... ......")
    assert walls_of(load(tmp_path, *layers, fields={"tilesets": sheets})) == CORNER


@pytest.mark.parametrize("picture", ["###### #00#0# ######", "000000 0##0#0 000000"])
def test_the_outer_of_two_markers_on_a_walkable_layer_blocks(tmp_path, picture):
    markers = tiles("Accessible", picture, fields={"opacity": 0.5})
    level = load(tmp_path, ground(), tiles("Walls", "###### ###### #....#"), markers)
    assert walls_of(level) == "###### #..#.# ######"
    assert drawn_in(level) == ["Ground", "Walls"]


@pytest.mark.parametrize(("name", "walls"), [("Collide", CORNER), ("Decor", OPEN)])
def test_a_layers_name_and_tiles_outvote_its_false_flag(tmp_path, name, walls):
    layer = tiles(name, collides=False)
    assert walls_of(load(tmp_path, ground(), layer, described=[tile(1, collides=True)])) == walls


@pytest.mark.parametrize("name", ["contraintes", "Pathing"])
def test_a_layer_named_for_limits_on_walking_blocks(tmp_path, name):
    assert walls_of(load(tmp_path, ground(), tiles(name))) == CORNER
