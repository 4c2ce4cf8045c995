import pytest

import rpg
from tests.pictures import kinds, monster_tiles, run, thing, tile_of, walk_to, write_map
from tests.pieces.helpers import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    add_tile_layer,
    press,
    reloaded,
    start,
    warnings_of,
)

# A road runs down between two walls, and a bridge crosses it from stairs to stairs.
GORGE = """
    ..#r#..
    @S#X#S.
    ..#.#..
    .......
"""
BRIDGE = """
    .......
    ..===..
    .......
    .......
"""


@pytest.fixture
def gorge(tmp_path):
    def make(under_or_on=None, **keywords):
        things = {"S": thing("stairs"), "r": thing("spawn", "road"), "X": under_or_on or thing("")}
        path = write_map(tmp_path / "gorge.tmj", GORGE, **things | keywords)
        return add_tile_layer(path, "bridge", BRIDGE, floor=1)

    return make


def on_the_road(path):
    return rpg.Game(rpg.load_level(path), at="road")


def where(game):
    return tile_of(game), game.player.floor


@pytest.mark.parametrize("stated", [{}, {"floor": 1}, {"floor": 0}])
def test_one_walks_over_a_bridge_and_under_it(gorge, stated):
    path = gorge(S=thing("stairs", **stated))
    over, under = start(path), on_the_road(path)
    run(over, 0.65, move=RIGHT)
    over = reloaded(over)
    assert where(over) == ((3, 1), 1)
    run(over, 1, move=RIGHT)
    run(under, 1, move=DOWN)
    assert (where(over), where(under)) == (((6, 1), 0), ((3, 3), 0))


def test_nobody_steps_off_the_side_of_a_bridge(gorge):
    game = start(gorge())
    run(game, 0.65, move=RIGHT)
    for way in (UP, DOWN):
        run(game, 0.5, move=way)
        assert where(game) == ((3, 1), 1)


def test_stairs_cannot_be_entered_from_under_the_bridge(tmp_path):
    path = write_map(tmp_path / "a.tmj", ".S.@.S.", S=thing("stairs"))
    game = start(add_tile_layer(path, "bridge", "..===..", floor=1))
    run(game, 1, move=LEFT)
    assert where(game) == ((2, 0), 0)


@pytest.mark.parametrize("floor", [0, 1])
def test_an_item_is_found_only_on_its_floor(gorge, floor):
    path = gorge(thing("item", "gem", floor=floor))
    over, under = start(path), on_the_road(path)
    run(over, 1.5, move=RIGHT)
    run(under, 1, move=DOWN)
    assert [under.inventory["gem"], over.inventory["gem"]] == [1 - floor, floor]


def test_a_monster_under_the_bridge_neither_hurts_nor_is_hurt_from_above(gorge):
    game = start(gorge(thing("monster", behaviour="stand", health=1), health=3))
    events = run(game, 0.45, move=RIGHT) + press(game, attack=True, fire=True)
    events += run(game, 1, move=RIGHT)
    assert {"hurt", "kill"}.isdisjoint(kinds(events))


def test_a_monster_on_the_bridge_keeps_to_it(gorge):
    game = on_the_road(gorge(thing("monster", floor=1, behaviour="wander", roam=0), health=3))
    for _ in range(20):
        assert "hurt" not in kinds(run(game, 0.25))
        assert monster_tiles(game)[0][1] == 1


def test_a_monster_on_the_bridge_hunts_a_player_who_comes_up(gorge):
    game = start(gorge(thing("monster", floor=1), health=3))
    run(game, 1)
    assert monster_tiles(game) == [(3, 1)]
    assert "hurt" in kinds(run(game, 0.25, move=RIGHT) + run(game, 1))


def test_a_click_finds_the_way_by_the_stairs(gorge):
    game = start(gorge())
    run(game, 0.65, move=RIGHT)
    walk_to(game, 3, 0)
    assert where(game) == ((3, 0), 0)


def test_a_caught_player_comes_back_on_the_floor_of_the_spawn(gorge):
    game = start(gorge(thing("zone", damage=1, floor=1), health=1))
    run(game, 0.7, move=RIGHT)
    run(game, 2)
    assert (where(game), game.player.caught) == (((0, 1), 0), 1)


def test_stairs_lead_from_the_first_floor_to_the_second(tmp_path):
    path = write_map(tmp_path / "a.tmj", "@S..S..g", S=thing("stairs"), g=thing("goal", floor=2))
    add_tile_layer(path, "terrace", "..==....", floor=1)
    game = start(add_tile_layer(path, "tower", ".....===", floor=2))
    run(game, 2, move=RIGHT)
    assert (game.outcome, game.player.floor) == ("won", 2)


def test_stairs_with_no_deck_put_the_player_on_their_own_floor(tmp_path):
    up, down = thing("stairs", floor=1), thing("stairs", floor=0)
    path = write_map(
        tmp_path / "a.tmj", "@U.G.D.", U=up, D=down, G=thing("gate", floor=0, requires="x")
    )
    game = start(add_tile_layer(path, "wall", ".......", floor=1))
    run(game, 2, move=RIGHT)
    assert where(game) == ((6, 0), 0)


def test_stairs_to_a_floor_that_is_not_there_say_so(tmp_path):
    level = rpg.load_level(write_map(tmp_path / "a.tmj", "@S", S=thing("stairs", floor=2)))
    (warning,) = warnings_of(level)
    assert warning.startswith("stairs (object 2), no layer is on floor 2; give the layer")
