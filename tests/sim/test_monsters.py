import math

import numpy as np
import pytest

import rpg
from rpg.space.walls import Passage
from tests.pictures import kinds, level, monster_tiles, play, reaches_player, run, thing, walk_to


def fence(*points):
    return thing("wall", shape={"x": 0, "y": 0, "polyline": [{"x": x, "y": y} for x, y in points]})


def test_wolf_walks_round_the_fence():
    game = play("""
        #########
        #@..#..W#
        #...#...#
        #.......#
        #########
    """)
    assert reaches_player(game, within_seconds=5)


def test_wolf_backs_out_of_a_trap_and_through_a_door():
    game = play("""
        ..#........
        ..#.####...
        @.#.#.W....
        ..#.####...
        ...........
        ..#........
    """)
    assert reaches_player(game, within_seconds=7)


@pytest.mark.parametrize("x", [48, 50.5, 56, 61])
def test_wolf_goes_round_a_thin_wall_and_never_through(x):
    picture = """
        .@...W.
        .......
        .......
        .......
    """
    assert reaches_player(play(picture, objects=[fence((x, 0), (x, 44))]), within_seconds=5)
    assert not reaches_player(play(picture, objects=[fence((x, 0), (x, 64))]), within_seconds=5)


def test_wolf_cuts_no_corner():
    assert not reaches_player(play("@.#.\n..#.\n##..\n...W"), within_seconds=4)


@pytest.mark.parametrize(("shape", "chases"), [("round", False), ("square", True)])
def test_sight_is_round_or_square(shape, chases):
    game = play("@...\n....\n....\n...W", W=thing("monster", sight=3.5, sight_shape=shape))
    assert reaches_player(game, within_seconds=3) == chases


def test_wolf_gives_up_and_finds_its_way_home():
    game = play(
        """
        ..#..........................
        W.#..@.......................
        ..#..........................
        .............................
        """,
        W=thing("monster", speed=2, sight=7),
    )
    run(game, 2.5)
    assert monster_tiles(game)[0][0] > 2
    run(game, 3, move=(1, 0), run=True)
    run(game, 9)
    assert monster_tiles(game) == [(0, 1)]
    assert not game.monsters.wish.any()


def test_line_of_sight_can_be_required():
    game = play("@#W\n.#.\n...\n...", W=thing("monster", line_of_sight=True))
    assert not reaches_player(game, within_seconds=2)
    walk_to(game, 2, 3)
    assert reaches_player(game, within_seconds=2)


def test_a_large_monster_takes_the_gap_that_it_fits():
    picture = """
        ...#.....
        .@.....W.
        ...#.....
        ...#.....
        ...X.....
        ...X.....
    """
    ogre = thing("monster", size=2, sight=10)
    assert reaches_player(play(picture.replace("X", "."), W=ogre), within_seconds=7)
    shut_out = play(picture.replace("X", "#"), W=ogre)
    run(shut_out, 2)
    assert monster_tiles(shut_out) == [(7, 1)]


def test_a_far_sighted_wolf_solves_a_long_maze():
    rows = ["@" + "." * 39, "#" * 39 + ".", "." * 40, "." + "#" * 39, "." * 39 + "W"]
    assert reaches_player(play("\n".join(rows), W=thing("monster", sight=60, speed=10)), 16)


@pytest.mark.parametrize("count", [12, 300])
def test_a_pack_spreads_out_rather_than_stacks(count):
    pack = thing(
        "spawner",
        shape={"x": 0, "y": 0, "width": 480, "height": 480},
        sight=50,
        cap=count,
        initial=count,
    )
    game = rpg.Game(level(("." * 30 + "\n") * 30, objects=[pack]), at="15,15")
    run(game, 12)
    apart = np.hypot(*(game.monsters.position[:, :, None] - game.monsters.position[:, None]))
    assert np.median(np.sort(apart)[:, 1]) > 5
    assert np.hypot(*(game.monsters.positions - game.player.position).T).max() < 16 * math.sqrt(
        count
    )


def test_a_whole_pack_gets_through_one_door():
    game = play(
        """
        ........#WWWW
        .@.......WWWW
        ........#WWWW
        ........#WWWW
        ........#WWWW
        """,
        W=thing("monster", sight=15),
    )
    run(game, 15)
    assert max(column for column, _ in monster_tiles(game)) < 8


def test_a_monster_faces_and_strides_as_it_goes():
    game = play("@.....W")
    poses = set()
    for _ in range(60):
        game.tick()
        facing, frame, _ = game.monsters.pose(game.monsters.breed_of(0), 0, game.seconds)
        poses.add((int(facing), int(frame)))
    assert {(1, frame) for frame in range(4)} <= poses


def test_a_wanderer_strolls_near_home():
    picture = (
        "@" + "." * 14 + "\n" + ("." * 15 + "\n") * 6 + ".......W.......\n" + ("." * 15 + "\n") * 7
    )
    game, seen = play(picture, W=thing("monster", behaviour="wander", roam=2)), set()
    for _ in range(60):
        run(game, 0.5)
        seen |= set(monster_tiles(game))
    assert len(seen) > 6
    assert all(math.dist(tile, (7, 7)) < 3 for tile in seen)


def test_a_patrol_walks_its_line_to_and_fro_round_what_is_in_the_way():
    line = {
        "id": 9,
        "x": 8,
        "y": 24,
        "polyline": [{"x": 0, "y": 0}, {"x": 96, "y": 0}, {"x": 96, "y": 16}],
    }
    game = play(
        """
        @..#...
        W..#...
        ...#...
        .......
        """,
        W=thing("monster", behaviour="patrol", path=9),
        objects=[thing("", shape=line)],
    )
    ends = []
    for _ in range(900):
        game.tick()
        if (tile := monster_tiles(game)[0]) in [(0, 1), (6, 2)] and ends[-1:] != [tile]:
            ends.append(tile)
    assert ends[:4] == [(0, 1), (6, 2), (0, 1), (6, 2)]


def test_a_hare_flees_until_it_is_out_of_sight():
    game = play("@W#.....\n........\n........", W=thing("monster", behaviour="flee", sight=2))
    run(game, 3)
    assert 32 <= math.dist(game.monsters.positions[0], game.player.position) < 36


def test_a_drifter_rolls_in_crosses_and_is_gone():
    above = thing("monster", shape={"x": 40, "y": -20}, behaviour="drift")
    game = play("@..\n...\n...", objects=[above])
    run(game, 1)
    assert game.monsters.positions.tolist() == [[40, pytest.approx(28)]]
    run(game, 1)
    assert len(game.monsters) == 0
    assert game.score == 0


def test_a_drifter_that_a_wall_stops_is_wrecked():
    game = play("@..W.\n..###", W=thing("monster", behaviour="drift"))
    assert "crash" in kinds(run(game, 2))
    assert len(game.monsters) == 0


def test_a_shooter_keeps_its_distance_and_needs_a_clear_shot():
    imp = thing("monster", behaviour="shoot", fire_interval=1)
    game = play("@.......W", W=imp, health=9)
    assert kinds(run(game, 4.4)).count("shot") == 4
    assert game.player.health < 9
    assert monster_tiles(game)[0][0] >= 4
    assert "shot" not in kinds(run(play("@.#.W", W=imp), 3))


def area(**properties):
    return thing(
        "spawner",
        shape={"x": 0, "y": 0, "width": 160, "height": 48},
        behaviour="stand",
        **properties,
    )


def test_a_spawner_fills_free_spots_on_a_timer_up_to_its_cap():
    game = play("@...#.#...\n....#.#...\n....#.#...", objects=[area(interval=0.1, cap=30)])
    run(game, 1)
    assert len(game.monsters) == 10
    run(game, 4)
    assert len(game.monsters) == 30
    for x, y in game.monsters.positions:
        assert game.walls.check(x - 5, y - 5, x + 5, y + 5) is Passage.PASS
        assert math.dist((x, y), game.player.position) > 48


def test_a_spawner_may_go_by_chance_and_speeds_up_with_the_difficulty():
    def made(spawner, **rules):
        game = play("@.........\n" + "..........\n" * 2, objects=[spawner], **rules)
        run(game, 40)
        return len(game.monsters)

    assert 10 < made(area(chance=0.5, cap=999)) < 30
    assert made(area(interval=1, cap=999)) == 40
    assert made(area(interval=1, cap=999), difficulty_time=10) == pytest.approx(55, abs=1)


def test_added_weather_is_not_thinned_by_the_intensity_of_the_maps_own():
    autumn = level("@..", weather="leaves", intensity=0.3)
    assert rpg.Game(autumn, weather="snow").setting.intensity == 1
    assert rpg.Game(autumn, weather="leaves").setting.intensity == 0.3


@pytest.mark.parametrize(
    ("climate", "intensity"),
    [
        ({"weather": "snow"}, 1),
        ({"weather": "leaves"}, 0.3),
        ({"weather": "snow", "intensity": 2}, 2),
    ],
)
def test_a_zones_weather_follows_the_same_rule(climate, intensity):
    game = play("@z#", z=thing("zone", **climate), weather="leaves", intensity=0.3)
    run(game, 0.5, move=(1, 0))
    assert game.setting.intensity == intensity


def test_monsters_and_weather_can_be_added_to_any_map():
    game = rpg.Game(
        level("@" + "." * 19 + "\n" + ("." * 20 + "\n") * 9), monsters=50, weather="snow"
    )
    assert game.monsters.positions.shape == (50, 2)
    assert game.setting.weather == "snow"
