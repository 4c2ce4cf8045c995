"""pytiled-parser's types, out of our reader and into it."""

import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
import pytiled_parser as pytiled
from pytiled_parser import Color, OrderedPair, Size, tiled_object

import rpg
from rpg import shipped
from rpg.author.new import new_game
from rpg.store.home import folder_of
from rpg.store.replays import Recorder, load_replay
from tests.pictures import run
from tests.tiled.pytiled_cases import CASES, CORRECT, MAPS, same_walls

EXAMPLE = Path(__file__).parents[2] / "examples" / "generated_dungeon.py"
dungeon = runpy.run_path(EXAMPLE)["dungeon"]


def objects(name):
    return next(
        layer.tiled_objects
        for layer in rpg.parse_map(CASES / name).layers
        if isinstance(layer, pytiled.ObjectLayer)
    )


@pytest.mark.parametrize("path", CORRECT, ids=lambda path: path.name)
def test_ours_equals_the_librarys_where_that_is_right(path):
    assert rpg.parse_map(path) == pytiled.parse_map(path)


@pytest.mark.slow
def test_real_maps_are_all_served_and_equal_the_librarys(real_maps):
    compared = 0
    for path in sorted(real_maps.rglob("*.tmx")):
        level = rpg.load_level(path)
        assert same_walls(rpg.load_level(level.tiled_map), level), path
        try:
            theirs = pytiled.parse_map(level.path)
        except (KeyError, ValueError):
            continue
        assert level.tiled_map == theirs, path
        assert same_walls(rpg.load_level(theirs), level), path
        compared += 1
    assert compared


def test_our_own_maps_open_with_the_plain_library(tmp_path):
    new_game(tmp_path)
    for path in [*tmp_path.glob("*.tmx"), *shipped.MAPS.rglob("*.tmx")]:
        assert pytiled.parse_map(path).layers, path


@pytest.mark.parametrize("name", ["encoding-zstd.tmx", "encoding-xml-tiles.tmx", "bom-crlf.tmx"])
def test_cells_that_the_library_cannot_read(name):
    assert rpg.parse_map(CASES / name).layers[0].data == [
        [1, 2, 3, 4],
        [5, 0, 7, 8],
        [9, 10, 11, 12],
    ]


def test_values_that_the_library_gets_wrong():
    assert [each.gid for each in objects("template-overrides-json.tmj")][:3] == [2, 2, 5]
    assert objects("object-zero-width.tmx")[0].size == (0, 24)
    assert rpg.parse_map(CASES / "tileset-image-grew.tmx").tilesets[1].tile_count == 16
    assert rpg.parse_map(CASES / "old-json-layout.json").properties["glow"] == (16, 32, 48, 255)
    properties = rpg.parse_map(CASES / "properties-class-and-list.tmx").properties
    assert (properties["loot"], properties["stats"]["hp"]) == ([4, "rope", [True]], 12)
    old = rpg.parse_map(CASES / "tileset-old-wang-set.tmx").tilesets[1].wang_sets[0]
    assert (old.wang_type, old.wang_tiles[0].wang_id) == ("corner", [0, 1] * 4)


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_the_editors_own_data_equals_the_librarys(suffix):
    path = Path(__file__).parent / "editor-data" / f"map.{suffix}"
    ours = rpg.parse_map(path)
    assert ours == pytiled.parse_map(path)
    assert ours.tilesets[1].wang_sets[0].wang_tiles[1].wang_id == [0, 1, 0, 2, 0, 1, 0, 1]
    assert ours.tilesets[1].transformations.hflip and ours.tilesets[1].grid.width == 16


def test_damage_that_play_ignores_does_not_stop_parse_map(tmx):
    tileset = """<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
        <grid width="wide"/>
        <wangsets><wangset><wangtile wangid="?"/></wangset></wangsets></tileset>"""
    tiled_map = rpg.parse_map(tmx(tilesets=tileset, nextlayerid="many").path)
    assert (tiled_map.next_layer_id, tiled_map.tilesets[1].tile_count) == (None, 16)


def test_a_level_makes_its_tiled_map_once_and_only_when_asked():
    level = rpg.load_level(MAPS[0])
    assert "tiled_map" not in vars(level)
    assert level.tiled_map is level.tiled_map
    assert type(level.tiled_map) is pytiled.TiledMap


def test_a_file_named_in_a_template_elsewhere_survives_the_round_trip(tmx, folder):
    (folder / "templates").mkdir()
    (folder / "templates" / "door.tx").write_text(
        """<template><object type="door" width="16" height="16"><properties>
        <property name="to" type="file" value="../cave.tmx"/></properties></object></template>"""
    )
    path = tmx('<objectgroup><object template="templates/door.tx"/></objectgroup>').path
    tiled_map = rpg.parse_map(path)
    assert tiled_map.layers[0].tiled_objects[0].properties == {"to": Path("../cave.tmx")}
    assert rpg.load_level(tiled_map).objects[0].to == folder / "cave.tmx"


def test_a_change_in_code_counts_until_the_level_is_loaded():
    tiled_map = dungeon(1)
    walls = tiled_map.layers[1]
    walls.data = np.array(walls.data)
    walls.data[0, 3] = 0
    level = rpg.load_level(tiled_map)
    walls.data[0, 4] = 0
    assert [level.is_wall(column, 0) for column in (3, 4)] == [False, True]
    assert level.tiled_map is tiled_map and not level.warnings


def test_properties_keep_their_python_types():
    tiled_map = dungeon(1)
    values = {"a": True, "b": np.int64(2), "c": 0.5, "d": "007", "e": Color(1, 2, 3, 4)}
    tiled_map.properties = values | {"f": [1, "two"], "g": {"hp": 3}, "h": None}
    assert rpg.load_level(tiled_map).source.properties == tiled_map.properties


def test_a_tile_with_no_image_still_blocks():
    tiled_map = dungeon(1)
    tiled_map.layers[1].name = "Stuff"
    tiled_map.tilesets[1].tiles = {0: pytiled.Tile(id=0, properties={"collides": True})}
    assert same_walls(rpg.load_level(tiled_map), rpg.load_level(dungeon(1)))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda it: it.layers[1].data.pop(), 'layer "Walls" needs 16 rows of 41 gids each'),
        (lambda it: it.layers[1].data[2].__setitem__(5, -1), 'column 5, row 2 is "-1"'),
        (lambda it: it.layers.append("Roofs"), "cannot be read"),
        (lambda it: setattr(it, "tile_size", Size(0, 16)), '"tilewidth" is "0"'),
    ],
)
def test_a_mistake_in_a_built_map_is_named(change, cause):
    change(tiled_map := dungeon(1))
    with pytest.raises(rpg.MapError, match=cause):
        rpg.load_level(tiled_map)
    assert not rpg.check(tiled_map).ok


def test_a_built_map_is_checked_as_it_is_and_not_as_its_file():
    tiled_map = rpg.parse_map(shipped.MAPS / "tanks" / "arena.tmx")
    door = tiled_object.Point(
        id=999, class_="door", coordinates=OrderedPair(40, 40), properties={"to": "nowhere.tmx"}
    )
    tiled_map.layers.append(pytiled.ObjectLayer(name="more", tiled_objects=[door]))
    assert "no-map" in [problem.code for problem in rpg.check(tiled_map).problems]


def test_a_save_and_a_replay_carry_a_built_map_with_them(tmp_path):
    game = rpg.Game(rpg.load_level(dungeon(2)))
    recorder = Recorder(game)
    for keys in rpg.check(dungeon(2)).solution[:200]:
        game.tick(keys)
        recorder.add(keys)
    rpg.save_game(game, tmp_path / "save.json")
    recorder.save(tmp_path / "replay.json")
    loaded, replay = rpg.load_game(tmp_path / "save.json"), load_replay(tmp_path / "replay.json")
    for keys in replay.inputs:
        replay.game.tick(*keys)
    assert loaded.level.tiled_map.layers[1].data == dungeon(2).layers[1].data
    for each in (game, loaded, replay.game):
        run(each, 1, move=(1, 1))
        assert (each.player.position, each.inventory) == (game.player.position, {"key": 1})
    with pytest.raises(rpg.SaveError, match="different version"):
        load_replay(tmp_path / "replay.json", rpg.load_level(dungeon(3)))


def test_built_maps_of_one_name_keep_their_saves_apart():
    first, again, other = (folder_of(rpg.load_level(dungeon(seed))) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("seed", ["1", "7"])
def test_the_example_wins_its_dungeon(seed, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [str(EXAMPLE), seed])
    runpy.run_path(EXAMPLE, run_name="__main__")
    assert capsys.readouterr().out.endswith(": won\n")
