"""Each test is one way in which public games mark the start or a door."""

import math

import pytest

import rpg
from tests.level.drawn_maps import box, ground, load, objects, point, tile, tiles, write
from tests.pictures import kinds


@pytest.fixture(autouse=True)
def apart_from_other_tests(tmp_path):
    """A door's map is sought in the folders round about, as far as a game's top folder."""
    (tmp_path / ".git").mkdir()


def tile_of_player(game):
    return game.level.pixel_to_tile(*game.player.position)


def start_of(level):
    return tile_of_player(rpg.Game(level))


@pytest.mark.parametrize(
    "layer",
    [
        objects("Objects", point(0, 0, "chest"), point(5, 2, "PlayerStart")),
        objects("Objetos", point(0, 0, "enemigo"), point(5, 2, "jugador")),
        objects("Entities", point(0, 0, "", "enemy_spawn"), point(5, 2, "", "player_spawn")),
        objects("Spawns", point(0, 0, "slime"), point(5, 2, "hero")),
        objects("PLAYER_START_LAYER", box(5, 2)),
        objects("Objects", point(0, 0, "player_house"), point(5, 2, "", entity="player")),
        tiles("Player", "...... ...... .....3"),
    ],
)
def test_the_start(tmp_path, layer):
    assert start_of(load(tmp_path, ground(), layer)) == (5, 2)


def test_the_start_in_the_properties_of_the_map(tmp_path):
    assert start_of(load(tmp_path, ground(), startX=5, startY=2)) == (5, 2)


def through_the_door(tmp_path, layer, *cellar, described=()):
    """Walk east from 3,1 into a door at 5,1, and give the tile of arrival in the cellar."""
    write(tmp_path, ground(columns=12, rows=8), objects("Objects", *cellar), name="cellar.tmj")
    start = objects("Start", point(3, 1, "player"))
    game = rpg.Game(load(tmp_path, ground(), layer, start, name="yard.tmj", described=described))
    for _ in range(120):
        game.tick(rpg.Input(move=(game.level.path.name == "yard.tmj", 0)))
    assert game.level.path.name == "cellar.tmj"
    return tile_of_player(game)


@pytest.mark.parametrize(
    "values",
    [
        {"map": "cellar", "x": 9, "y": 6},
        {"destMap": "maps/cellar.tmx", "destX": 152, "destY": 104},
        {"teleport": "cellar:9,6"},
        {"nextLevel": "Cellar", "spawn": "stairs"},
        {"destino": "cellar.json", "llegada": "stairs"},
    ],
)
def test_a_door_gives_the_place_of_arrival(tmp_path, values):
    door = objects("Objects", box(5, 1, **values))
    assert through_the_door(tmp_path, door, point(1, 1, "player"), point(9, 6, "stairs")) == (9, 6)


@pytest.mark.parametrize("name", ["cellar", "enter_cellar", "toCellar"])
def test_a_door_is_named_for_its_map_and_arrives_by_the_way_back(tmp_path, name):
    door = objects("Portals", box(5, 1, name))
    arrival = through_the_door(tmp_path, door, point(1, 1, "player"), box(9, 6, "yard"))
    assert 0 < math.dist(arrival, (9, 6)) < 1.5


def test_a_spawn_is_named_for_the_map_that_one_comes_from(tmp_path):
    door = objects("Portals", box(5, 1, "cellar"))
    spawns = point(1, 1, "spawn_from_well"), point(9, 6, "spawn_from_yard")
    assert through_the_door(tmp_path, door, *spawns) == (9, 6)


def test_a_tile_is_a_door(tmp_path):
    layer, described = tiles("Layer 2", "...... .....3 ......"), [tile(3, exit="cellar")]
    assert through_the_door(tmp_path, layer, point(9, 6, "player"), described=described) == (9, 6)


@pytest.mark.parametrize(
    "other", [box(5, 1, "guard", "npc_", music="cellar"), box(5, 1, "spawn_from_cellar")]
)
def test_not_all_that_names_a_map_is_a_door(tmp_path, other):
    write(tmp_path, ground(), name="cellar.tmj")
    assert not load(tmp_path, ground(), objects("Objects", other)).objects


def test_with_no_marker_the_start_is_where_the_doors_are(tmp_path):
    write(tmp_path, ground(), name="cellar.tmj")
    fence = tiles("Collision", " ".join(["....#......."] * 3))
    level = load(tmp_path, ground(columns=12), fence, objects("Portals", box(0, 0, "cellar")))
    assert start_of(level)[0] < 4


def test_the_way_back_shows_that_a_game_counts_from_the_bottom(tmp_path):
    door = objects("Objects", box(5, 1, map="cellar", x=9, y=1))
    assert through_the_door(tmp_path, door, box(9, 7, map="yard")) == (9, 6)


def test_a_door_and_its_arrival_are_named_to_and_from(tmp_path):
    door = objects("Player", box(5, 1, "to cellar"))
    spawns = point(1, 1, "from well"), point(9, 6, "from yard")
    assert through_the_door(tmp_path, door, *spawns) == (9, 6)


def doors_of(level):
    return [(each.name, each.to.name) for each in level.objects if each.class_name == "door"]


def test_a_spawn_may_give_the_map_that_one_comes_from_in_a_property(tmp_path):
    door = objects("Portals", box(5, 1, "cellar"))
    spots = point(1, 1, "player"), box(9, 6, "Exit", **{"from": "yard"})
    assert through_the_door(tmp_path, door, *spots) == (9, 6)


def test_a_door_does_not_lead_into_the_game_next_to_this_one(tmp_path):
    write(tmp_path / "theirs", ground(), name="house.tmj")
    layers = ground(), objects("Objects", box(5, 1, "enter_house"))
    assert doors_of(load(tmp_path / "ours", *layers)) == [("enter_house", "house.tmj")]
    (tmp_path / "ours" / "main.py").touch()
    assert doors_of(load(tmp_path / "ours", *layers)) == []


def test_the_point_where_one_comes_out_of_a_door_is_no_door(tmp_path):
    write(tmp_path, ground(), name="mill.tmj")
    places = objects("Objects", box(5, 0, "enter_mill"), point(5, 2, "enter_mill_exit"))
    assert doors_of(load(tmp_path, ground(), places)) == [("enter_mill", "mill.tmj")]


def test_a_door_may_name_a_place_on_its_own_map(tmp_path):
    door = box(5, 1, "", "transport", location="attic")
    places = objects("Objects", point(3, 1, "player"), door, box(0, 0, "attic"))
    game = rpg.Game(load(tmp_path, ground(), places))
    next(n for n in range(120) if "door" in kinds(game.tick(rpg.Input(move=(1, 0)))))
    assert tile_of_player(game) == (0, 0)


def test_the_start_may_be_a_point_among_the_walls(tmp_path):
    layer = objects("Murs", box(0, 0), box(1, 0), point(5, 2, "spawn_house"))
    assert start_of(load(tmp_path, ground(), layer)) == (5, 2)


def test_a_door_of_our_class_with_no_properties_leads_where_its_name_says(tmp_path):
    write(tmp_path, ground(), name="hall.tmj")
    level = load(tmp_path, ground(), objects("objects", box(5, 1, "hall", "door")))
    assert doors_of(level) == [("hall", "hall.tmj")]


@pytest.mark.parametrize(
    "door",
    [
        box(5, 1, "", "warp", dest_map="cellar", dest_tile_x=9, dest_tile_y=6),
        box(5, 1, "switch cellar 0"),
    ],
)
def test_more_spellings_of_a_door(tmp_path, door):
    spots = point(1, 1, "player"), point(9, 6, "" if door["type"] else "spawn yard")
    assert through_the_door(tmp_path, objects("Objects", door), *spots) == (9, 6)


@pytest.mark.parametrize(
    "layer",
    [
        objects("Objects", point(0, 0, "spawn_player_exit"), point(5, 2, "player", "collision")),
        objects("Objects", point(0, 0, "chest"), point(5, 2, "PLayer")),
        objects("Spawns", box(0, 0, "well"), box(5, 2, "map")),
        objects("Spawns", box(0, 0, kind="enemy_spawn"), box(5, 2, controller=True)),
    ],
)
def test_more_ways_to_tell_the_start_from_other_spawns(tmp_path, layer):
    assert start_of(load(tmp_path, ground(), layer)) == (5, 2)


def test_a_few_tiles_may_be_marked_as_the_start(tmp_path):
    marks = tiles("Layer 2", "...... ...... ....33")
    assert start_of(load(tmp_path, ground(), marks, described=[tile(3, depart=True)])) == (4, 2)


@pytest.mark.parametrize(
    "layer",
    [
        objects("Objects", box(5, 1, "enter_yard_cellar")),
        objects("Objects", box(5, 1, "door 2 cellar.tmj left")),
        objects("Objects", box(5, 1, location="Cellar", toCoordinates='{"x": 9, "y": 6}')),
        objects("To cellar", box(5, 1)),
        objects("Objects", box(5, 1), target="cellar"),
    ],
)
def test_the_other_map_is_named_among_other_words_or_by_the_layer(tmp_path, layer):
    assert through_the_door(tmp_path, layer, point(9, 6, "player")) == (9, 6)


def test_a_coordinate_is_not_the_name_of_a_map(tmp_path):
    write(tmp_path, ground(), name="4.tmj")
    door = box(5, 1, "pad", "teleport", destX=4, destY=2)
    assert doors_of(load(tmp_path, ground(), objects("Objects", door))) == [("pad", "map.tmj")]


def test_a_floor_with_coordinates_is_no_door(tmp_path):
    assert doors_of(load(tmp_path, tiles("Base", destX=4, destY=2))) == []


def test_a_numbered_door_does_not_lead_to_the_map_of_that_number(tmp_path):
    write(tmp_path, ground(), name="map2.tmj")
    assert doors_of(load(tmp_path, ground(), objects("Objects", box(5, 1, "door 2")))) == []


def test_portals_on_one_map_may_point_at_each_other(tmp_path):
    pads = [
        box(n, 1, "pad", "portal", target=t, fields={"id": n}) for n, t in ((1, 5), (5, 1), (3, 1))
    ]
    level = load(tmp_path, ground(), objects("Objects", *pads))
    assert [door.id for door in level.objects] == [1, 5]


def test_a_door_may_name_its_own_map_and_a_place_on_it(tmp_path):
    door, attic = box(5, 1, destiny="yard:attic"), box(0, 0, "attic")
    places = objects("Objects", point(3, 1, "player"), door, attic)
    game = rpg.Game(load(tmp_path, ground(), places, name="yard.tmj"))
    next(n for n in range(120) if "door" in kinds(game.tick(rpg.Input(move=(1, 0)))))
    assert tile_of_player(game) == (0, 0)


@pytest.mark.parametrize("name", ["exit", "exit_house", "tp_outside"])
def test_an_exit_leads_to_the_one_map_that_has_a_door_to_this_one(tmp_path, name):
    layers = ground(), objects("Objects", box(5, 1, name))
    write(tmp_path, *layers, name="house.tmj")
    write(tmp_path, ground(), objects("Objects", box(0, 0, "enter_house2")), name="town.tmj")
    assert doors_of(load(tmp_path, *layers, name="house2.tmj")) == [(name, "town.tmj")]
    write(tmp_path, ground(), objects("Objects", box(0, 0, "enter_house2")), name="wood.tmj")
    assert (name, "town.tmj") not in doors_of(load(tmp_path, *layers, name="house2.tmj"))


def test_the_only_spawn_of_a_room_with_one_way_in_is_the_place_of_arrival(tmp_path):
    door = objects("Portals", box(5, 1, "cellar"))
    assert through_the_door(tmp_path, door, point(9, 2, "spawn_room"), box(9, 7, "yard")) == (9, 2)


def test_a_door_that_is_part_of_the_walls_can_be_taken(tmp_path):
    walls = objects("Boundaries", box(5, 0), box(5, 1, "cellar"), box(5, 2))
    assert through_the_door(tmp_path, walls, point(9, 6, "player")) == (9, 6)


def test_a_picture_named_as_a_door_shows_that_a_wall_layer_is_another_games(tmp_path):
    write(tmp_path, ground(), name="mill.tmj")
    door = objects("Objects", box(5, 2, "door", link="mill", fields={"gid": 2}))
    assert doors_of(load(tmp_path, ground(), tiles("wall"), door)) == [("door", "mill.tmj")]


@pytest.mark.parametrize(("out", "back"), [("east", "west"), ("exitRight", "exitLeft")])
def test_a_gap_in_an_edge_leads_to_the_map_that_is_named_for_that_side(tmp_path, out, back):
    fence = tiles("Collision", "#..... #..... ......")
    write(tmp_path, ground(), fence, name="wood.tmj", **{back: "yard"})
    start = objects("Start", point(3, 1, "player"))
    game = rpg.Game(load(tmp_path, ground(), start, name="yard.tmj", **{out: "wood"}))
    for _ in range(120):
        game.tick(rpg.Input(move=(game.level.path.name == "yard.tmj", 0)))
    assert (game.level.path.name, tile_of_player(game)) == ("wood.tmj", (1, 2))


@pytest.mark.parametrize(("column", "doors"), [(2, ["mill.tmj", "wood.tmj"]), (0, ["mill.tmj"])])
def test_an_edge_is_no_door_if_objects_lead_over_the_edges(tmp_path, column, doors):
    for name in ("wood.tmj", "mill.tmj"):
        write(tmp_path, ground(), name=name, west="map")
    level = load(tmp_path, ground(), objects("Portals", box(column, 1, "mill")), east="wood")
    assert [to for _, to in doors_of(level)] == doors


def test_an_edge_is_no_door_if_no_neighbour_names_this_map(tmp_path):
    write(tmp_path, ground(), name="wood.tmj", west="well")
    assert doors_of(load(tmp_path, ground(), east="wood")) == []


def test_where_each_map_has_its_own_folder_a_name_is_sought_in_the_others(tmp_path):
    write(tmp_path / "mill", ground(), name="mill.tmj")
    layers = ground(), objects("Objects", box(5, 1, "mill"))
    assert doors_of(load(tmp_path / "yard", *layers, name="yard.tmj")) == [("mill", "mill.tmj")]
    assert doors_of(load(tmp_path / "other", *layers, name="yard.tmj")) == []


def test_what_belongs_to_the_second_player_is_not_the_start(tmp_path):
    layer = objects("Objects", box(0, 0, player=2), point(5, 2, "spawn"))
    assert start_of(load(tmp_path, ground(), layer)) == (5, 2)


def test_many_nameless_shapes_on_the_players_layer_are_not_the_start(tmp_path):
    layer = objects("Player", *(box(column, 0) for column in range(9)))
    assert not load(tmp_path, ground(columns=12), layer).reading.start.marker


def test_the_exit_of_one_house_is_no_door_into_another(tmp_path):
    layers = ground(), objects("Objects", box(5, 1, "exit_house"))
    write(tmp_path, *layers, name="house2.tmj")
    write(tmp_path, ground(), objects("Objects", box(0, 0, "enter_house")), name="town.tmj")
    assert doors_of(load(tmp_path, *layers, name="house.tmj")) == [("exit_house", "town.tmj")]


def test_a_door_may_give_only_the_first_words_of_a_maps_name(tmp_path):
    write(tmp_path, ground(), name="old_mill_final.tmj")
    level = load(tmp_path, ground(), objects("Portals", box(5, 1, "old_mill")))
    assert doors_of(level) == [("old_mill", "old_mill_final.tmj")]


def test_with_no_marker_the_start_is_in_the_room_and_not_on_the_backdrop_round_it(tmp_path):
    room = [".########.", *[".#......#."] * 5, ".########."]
    walls = tiles("Collision", " ".join(["." * 10, *room, "." * 10]))
    door = objects("Teleport", box(4, 7, "back"))
    column, row = start_of(load(tmp_path, ground(columns=10, rows=9), walls, door))
    assert column in range(2, 8)
    assert row in range(2, 7)


def led_to(level):
    return [each.stated["to"].name for each in level.objects if each.class_name == "door"]


@pytest.mark.parametrize(
    ("door", "values"),
    [
        (box(5, 1, "Ladder", destination='"cellar.tmj"'), {}),
        (box(5, 1, "yard_to_cellar"), {}),
        (box(5, 1, "entrer_cellar"), {}),
        (box(5, 1, "to_cellar1"), {}),
        (box(5, 1, "NextLevel"), {"next_level": "cellar.scene"}),
    ],
)
def test_further_ways_to_name_the_other_map(tmp_path, door, values):
    write(tmp_path, ground(), name="cellar.tmj")
    level = load(tmp_path, ground(), objects("Objects", door), name="yard.tmj", **values)
    assert led_to(level) == ["cellar.tmj"]


def test_a_target_may_be_the_number_in_the_other_maps_name(tmp_path):
    write(tmp_path, ground(), name="level110.tmj")
    door = objects("Objects", box(5, 1, "exit", targetID="110"))
    assert led_to(load(tmp_path, ground(), door, name="level010.tmj")) == ["level110.tmj"]


@pytest.mark.parametrize(
    "thing", [box(5, 1, "to cellar sign"), box(5, 1, "enter_cellar", "map_entry", source="cellar")]
)
def test_neither_a_sign_nor_a_place_of_arrival_is_a_door(tmp_path, thing):
    write(tmp_path, ground(), name="cellar.tmj")
    assert led_to(load(tmp_path, ground(), objects("Objects", thing))) == []


def test_a_teleporter_finds_a_spawn_of_its_own_map_by_its_id(tmp_path):
    far, door = point(0, 2, "spawn", id="maze"), box(5, 1, "teleporter", level="map", spawn="maze")
    game = rpg.Game(load(tmp_path, ground(), objects("Objects", far, door, point(4, 1, "player"))))
    while tile_of_player(game)[1] == 1 and game.ticks < 120:
        game.tick(rpg.Input(move=(1, 0)))
    assert tile_of_player(game) == (0, 2)


def test_with_no_door_back_and_no_start_the_player_arrives_at_a_spawn(tmp_path):
    door = objects("Objects", box(5, 1, "to_cellar"))
    assert through_the_door(tmp_path, door, point(1, 6, "from_above")) == (1, 6)


def test_of_starts_that_are_named_alike_the_one_away_from_the_doors_is_taken(tmp_path):
    write(tmp_path, ground(), name="cellar.tmj")
    things = box(0, 0, "to_cellar"), point(0, 1, "start point"), point(10, 6, "start point")
    level = load(tmp_path, ground(columns=12, rows=8), objects("Objects", *things))
    assert start_of(level) == (10, 6)


def test_an_entrance_is_the_start_if_nothing_else_is(tmp_path):
    entrance = point(5, 2, "entrance")
    assert start_of(load(tmp_path, ground(), objects("Objects", entrance))) == (5, 2)
    both = objects("Objects", entrance, point(0, 0, "TObjectPlayer"))
    assert start_of(load(tmp_path, ground(), both)) == (0, 0)


def test_a_libgdx_game_counts_rows_from_the_bottom(tmp_path):
    (tmp_path / "build.gradle").write_text("ext.gdxVersion = '1.12.1'")
    maps = tmp_path / "assets" / "maps"
    assert start_of(load(maps, ground(), startX=5, startY=2)) == (5, 0)
    door = objects("Objects", box(5, 1, "exit", targetMap="cellar", targetX=2, targetY=1))
    assert through_the_door(maps, door) == (2, 6)


def test_a_map_with_some_of_our_classes_is_another_games_if_its_doors_are(tmp_path):
    write(tmp_path, ground(), name="cellar.tmj")
    shared = [box(0, 0, "", "wall"), box(1, 0, "", "wall"), point(3, 2, "", "npc", text="Hello.")]
    theirs, ours = box(5, 1, "", "trigger", map="cellar"), box(5, 2, "", "door", to="cellar.tmj")
    assert led_to(load(tmp_path, ground(), objects("Objects", *shared, theirs))) == ["cellar.tmj"]
    assert not load(tmp_path, ground(), objects("Objects", *shared, theirs, ours)).reading.guessed
    titled = load(tmp_path, ground(), objects("Objects", *shared, theirs), title="Ours")
    assert not titled.reading.guessed


@pytest.mark.parametrize(
    ("written", "file"), [("puzzle2", "oldCavePuzzle2.tmj"), ("BarnInteriorScene", "barns.tmj")]
)
def test_a_door_may_give_the_end_of_a_maps_name_or_its_singular(tmp_path, written, file):
    write(tmp_path, ground(), name=file)
    door = objects("Portals", box(5, 1, target=written, targetX=1, targetY=1))
    assert led_to(load(tmp_path, ground(), door)) == [file]


def test_the_player_arrives_at_the_entry_that_has_the_doors_number(tmp_path):
    door = objects("Objects", box(5, 1, "exit", target="cellar", entryid="2"))
    entries = [point(1, row, "", "entry", entryid=str(row // 3)) for row in (3, 6)]
    back = box(11, 0, "exit", target="yard", entryid="2")
    assert through_the_door(tmp_path, door, back, *entries) == (1, 6)


def test_with_no_door_back_a_spawn_shows_which_way_rows_are_counted(tmp_path):
    door = objects("Objects", box(5, 1, "exit", targetMap="cellar", targetX=2, targetY=0))
    assert through_the_door(tmp_path, door, point(3, 7, "player")) == (2, 7)


def test_a_spawn_among_the_walls_is_the_start(tmp_path):
    layer = objects("Obstacles", box(0, 0), box(1, 0), box(5, 2, "spawn"))
    assert start_of(load(tmp_path, ground(), layer)) == (5, 2)


@pytest.mark.parametrize(("layer", "file"), [("Spawns", "many_spawns"), ("Exits", "north_exit")])
def test_a_layer_named_for_what_it_holds_names_no_map(tmp_path, layer, file):
    write(tmp_path, ground(), name=f"{file}.tmj")
    assert led_to(load(tmp_path, ground(), objects(layer, point(5, 2, "stairs")))) == []


def test_the_first_of_numbered_spawns_is_the_start(tmp_path):
    spawns = point(0, 0, "start", spawnId=1), point(5, 2, "start", spawnId=0)
    assert start_of(load(tmp_path, ground(), objects("Objects", *spawns))) == (5, 2)


@pytest.mark.parametrize(
    ("home", "door", "other"),
    [
        ("yard.tmj", box(5, 1, "toMain", destX=3, destY=1), "mainMap.tmj"),
        ("yard.tmj", box(5, 1, "yard_mill"), "mill.tmj"),
        ("yard.tmj", box(5, 1, isDoorway=True, name="mill-door"), "millInterior.tmj"),
        ("yard/yard.tmj", box(5, 1, "", "warp", connected_to="old_mill_west"), "a/old_mill.tmj"),
        ("yard.tmj", box(5, 1, "weapons_room"), "Weapons_Room.tmj"),
        ("caveMap.tmj", box(5, 1, map="map2"), "caveMap2.tmj"),
        ("yard/map/tiles.tmj", box(5, 1, "", "exit", scene="mill"), "mill/map/tiles.tmj"),
    ],
)
def test_a_door_that_names_its_map_indirectly(tmp_path, home, door, other):
    write(tmp_path, ground(), name="shed/map/tiles.tmj")
    expected = write(tmp_path, ground(), name=other)
    level = load(tmp_path, ground(), objects("Objects", door), name=home)
    assert [each.stated["to"] for each in level.objects] == [expected]


def test_a_door_to_a_map_that_is_named_as_a_start_is(tmp_path):
    write(tmp_path, ground(), name="start_area.tmj")
    doors = objects("Transitions", box(5, 1, "start_area", destX=2, destY=1))
    assert [each.stated["to"].stem for each in load(tmp_path, ground(), doors).objects] == [
        "start_area"
    ]


def test_a_spawner_of_enemies_is_not_the_start(tmp_path):
    spawners = objects("Spawners", box(0, 0, "spawner", enemy_type="mage"))
    assert start_of(load(tmp_path, ground(), spawners, objects("Entries", point(5, 2)))) == (5, 2)


@pytest.mark.parametrize(
    "obj", [point(5, 1, "leaves", amount="1,2"), point(5, 1, "gate", item='{"amount": [1,2]}')]
)
def test_loot_and_its_amounts_make_no_door(tmp_path, obj):
    assert led_to(load(tmp_path, ground(), objects("Objects", obj))) == []


@pytest.mark.parametrize(("layer", "name"), [("switches", ""), ("Objects", "switch")])
def test_a_switch_is_no_door_to_the_thing_that_it_works(tmp_path, layer, name):
    switch, lift = objects(layer, box(5, 1, name, target="lift")), box(1, 1, "lift")
    assert led_to(load(tmp_path, ground(), switch, objects("Things", lift))) == []
