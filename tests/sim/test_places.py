import gc
import json

import pytest

import rpg
from tests.pictures import kinds, run, tap, thing, tile_of, walk_to, write_map


def start(path, **keywords):
    return rpg.Game(rpg.load_level(path), **keywords)


def write_world(path, *parts):
    maps = [{"fileName": name, "x": x, "y": y} for name, x, y in parts]
    path.write_text(json.dumps({"type": "world", "maps": maps}))
    return path


def test_a_quest_over_three_maps_by_inputs_alone(tmp_path):
    miller = thing(
        "npc",
        "Miller",
        text="Will you find my cat?",
        choice1="No",
        choice2="Yes",
        choice2__gives="_asked",
        text2="My cat! Take the key.",
        text2__takes="cat",
        text2__gives="key",
    )
    write_map(
        tmp_path / "village.tmj",
        """
        ###n###
        w.@..Gc
        #######
        """,
        n=miller,
        w=thing("door", to="wood.tmj", at="edge"),
        G=thing("gate", takes="key"),
        c=thing("door", to="castle"),
    )
    write_map(
        tmp_path / "wood.tmj",
        "k#..\n..ev",
        k=thing("item", "cat", requires="_asked"),
        e=thing("spawn", "Edge"),
        v=thing("door", to="village.tmj"),
    )
    write_map(tmp_path / "castle.tmj", "@..g", g=thing("goal"))
    game = start(tmp_path / "village.tmj")
    walk_to(game, 3, 0)
    tap(game, move=(0, 1))
    tap(game, interact=True)
    walk_to(game, 0, 1)
    assert game.level.path.name == "wood.tmj"
    walk_to(game, 0, 0)
    walk_to(game, 3, 1)
    walk_to(game, 3, 0)
    assert game.dialogue.text == "My cat! Take the key."
    tap(game, interact=True)
    run(game, 3, move=(1, 0))
    assert (game.outcome, game.level.path.name) == ("won", "castle.tmj")
    assert game.inventory == {"_asked": 1}


def test_arriving_on_a_door_does_not_bounce_back(tmp_path):
    write_map(tmp_path / "a.tmj", "@.d", d=thing("door", to="b.tmj", at="1,0"))
    write_map(tmp_path / "b.tmj", ".d...", d=thing("door", to="a.tmj"))
    game = start(tmp_path / "a.tmj")
    assert kinds(run(game, 2, move=(1, 0))) == ["door"]
    assert game.level.path.name == "b.tmj"
    assert kinds(walk_to(game, 1, 0)) == ["door"]


def test_a_map_remembers_and_the_rules_carry_over(tmp_path):
    write_map(
        tmp_path / "a.tmj",
        "@kGWd",
        k=thing("item", "key"),
        G=thing("gate", requires="key"),
        W=thing("monster", health=1, behaviour="stand", damage=0),
        d=thing("door", to="b.tmj"),
        health=4,
    )
    write_map(tmp_path / "b.tmj", "@.d", d=thing("door", to="a.tmj"), speed=9)
    game = start(tmp_path / "a.tmj")
    walk_to(game, 2, 0)
    tap(game, attack=True)
    walk_to(game, 4, 0)
    assert (game.player.health, game.rules.speed) == (4, 9)
    walk_to(game, 2, 0)
    walk_to(game, 3, 0)
    assert (game.level.path.name, game.rules.speed, tile_of(game)) == ("a.tmj", 4.5, (3, 0))
    assert (game.inventory, len(game.monsters)) == ({"key": 1}, 0)


def test_a_door_that_took_its_key_stays_unlocked(tmp_path):
    game = start(write_map(tmp_path / "a.tmj", "@.d", d=thing("door", at="0,0", takes="key")))
    assert kinds(walk_to(game, 2, 0)) == ["locked"]
    walk_to(game, 0, 0)
    game.inventory["key"] = 1
    assert kinds(walk_to(game, 2, 0) + walk_to(game, 2, 0)) == ["door", "door"]
    assert game.inventory == {}


@pytest.mark.parametrize(
    ("to", "at", "cause"),
    [
        ("gone.tmx", "", "not there"),
        ("b.tmj", "attic", "no spawn named"),
        ("bad.tmj", "", "bad.tmj"),
    ],
)
def test_a_door_to_nowhere_says_so_and_play_goes_on(tmp_path, to, at, cause):
    write_map(tmp_path / "b.tmj", "@")
    (tmp_path / "bad.tmj").write_text("{")
    game = start(write_map(tmp_path / "a.tmj", "@d.", d=thing("door", to=to, at=at)))
    (notice,) = run(game, 1, move=(1, 0))
    assert cause in notice.text
    assert tile_of(game) == (2, 0)


def test_the_player_walks_across_a_world_without_a_jump(tmp_path):
    write_map(tmp_path / "west.tmj", "@..\n...")
    write_map(tmp_path / "east.tmj", "...\n...\n#..")
    game = start(
        write_world(tmp_path / "a.world", ("west.tmj", 0, 0), ("east.tmj", 48, -16)), weather="snow"
    )
    assert kinds(run(game, 1, move=(1, 0))) == ["crossed"]
    assert (game.level.path.name, game.setting.weather) == ("east.tmj", "snow")
    assert game.player.position == pytest.approx((8 + 72 - 48, 24))
    walk_to(game, -2, 1)
    walk_to(game, 1, 1)
    assert game.level.path.name == "west.tmj"
    run(game, 1, move=(1, 0))
    assert (game.player.box[2], game.player.verdict) == (48, "wall")


def test_the_maps_of_a_world_are_kept_within_a_budget(tmp_path, monkeypatch):
    monkeypatch.setattr("rpg.level.library._LEVELS_BYTES", 10**6)
    parts = [(write_map(tmp_path / f"{n}.tmj", "@.").name, 32 * n, 0) for n in range(40)]
    game = start(write_world(tmp_path / "long.world", *parts))
    run(game, 12, move=(1, 0), run=True)
    assert game.level.path.name == "39.tmj"
    gc.collect()
    held = [o for o in gc.get_objects() if type(o) is rpg.Level and o.path.parent == tmp_path]
    assert len(held) <= 13


def take_door(game, name):
    door = next(
        each for each in game.level.objects if getattr(each, "to", None) and each.to.name == name
    )
    game.player.position = game.level.grid.tile_to_pixel(*game.level.pixel_to_tile(*door.position))
    game.player.touching = []
    assert "door" in kinds(game.tick())
    assert "door" not in kinds(run(game, 0.2))


@pytest.mark.parametrize(
    ("outside", "inside"),
    [
        ("source-of-tales/maps/goldenfields/main.tmx", "house1.tmx"),
        ("tuxemon/maps/taba_town.tmx", "player_house_downstairs.tmx"),
    ],
)
def test_other_games_exits_are_doors(real_maps, outside, inside):
    game = start(real_maps / outside)
    take_door(game, inside)
    assert game.level.path.name == inside
    take_door(game, (real_maps / outside).name)
    assert game.level.path == (real_maps / outside).resolve()


def test_source_of_tales_monster_areas_are_spawners(real_maps):
    game = start(real_maps / "source-of-tales/maps/outside.world")
    assert "spawn" not in {each.class_name for each in game.level.objects}
    assert len(game.monsters) > 50
