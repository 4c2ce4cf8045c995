import math

import pytest

import rpg
from tests.pictures import kinds, monster_tiles, play, run, tap, thing, tile_of

EAST = {"@": thing("spawn", facing="right")}


def dummy(**properties):
    return thing("monster", behaviour="stand", **properties)


def test_one_press_fires_one_shot():
    assert kinds(run(play("@........", legend=EAST), 2, fire=True)).count("shot") == 1


def test_shots_come_no_faster_than_the_interval():
    game = play("@........", legend=EAST, fire_interval=0.5)
    assert sum(kinds(tap(game, fire=True)).count("shot") for _ in range(60)) == 4


def test_the_pool_holds_ten_shots_and_refills_as_they_end():
    game = play("@........", legend=EAST, fire_interval=0, shot_speed=1, shot_range=2)
    assert sum(kinds(tap(game, fire=True)).count("shot") for _ in range(30)) == 10
    run(game, 2)
    assert not game.place.shots
    assert "shot" in kinds(tap(game, fire=True))


@pytest.mark.parametrize(
    ("picture", "rules", "killed"),
    [
        ("@....W", {}, True),
        ("@..#.W", {}, False),
        ("@....W", {"shot_range": 3}, False),
        ("@....W", {"shot_speed": 1000}, True),
        ("@..#.W", {"shot_speed": 1000}, False),
        ("W.@...", {}, False),
        ("W.@...", {"edges": "wrap"}, True),
    ],
)
def test_a_shot_ends_on_a_hit_a_wall_or_its_range(picture, rules, killed):
    game = play(picture, legend=EAST, W=dummy(health=1, scale=0.1), **rules)
    tap(game, fire=True)
    run(game, 1)
    assert (len(game.monsters), game.place.shots) == (not killed, [])


def test_a_shot_stops_at_the_first_of_two():
    game = play("@..W.W", legend=EAST, W=dummy(health=1), shot_speed=1000)
    tap(game, fire=True)
    assert monster_tiles(game) == [(5, 0)]


def test_a_hit_knocks_back_and_a_kill_scores_gives_and_explodes():
    game = play("@W....", legend=EAST, W=dummy(health=2, damage=0, score=7, gives="fang:2"))
    assert "hit" in kinds(tap(game, attack=True))
    assert game.monsters.flash_until[0] > game.ticks
    run(game, 0.5)
    assert monster_tiles(game) == [(2, 0)]
    (kill,) = (event for event in run(game, 1, fire=True) if event.kind == "kill")
    assert kill.look.sheet.frames.shape[1] > 1
    assert (game.monsters.positions.shape, game.score, game.inventory) == ((0, 2), 7, {"fang": 2})


def test_a_close_attack_goes_forward_only():
    game = play("W.@W", legend=EAST, W=dummy(health=1, damage=0))
    tap(game, attack=True)
    assert monster_tiles(game) == [(0, 0)]


def test_nothing_bites_through_a_thin_wall():
    fence = {"x": 16, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 16}]}
    game = play("@W", W=dummy(health=1), objects=[thing("wall", shape=fence)], health=3)
    run(game, 1, move=(1, 0), attack=True)
    assert (game.player.health, len(game.monsters)) == (3, 1)


def test_weapons_can_be_things_to_find():
    game = play("@k...", k=thing("item", gives="wand"), shots_require="wand", attack=0)
    assert not {"shot", "swing"} & {*kinds(tap(game, fire=True, attack=True))}
    run(game, 0.3, move=(1, 0))
    assert "shot" in kinds(tap(game, fire=True))


def test_a_bite_hurts_knocks_back_and_gives_a_moments_grace():
    game = play("...@.W", health=3)
    assert kinds(run(game, 1)) == ["hurt"]
    assert game.player.health == 2
    assert tile_of(game) == (2, 0)


def test_on_a_plain_map_a_catch_is_only_counted():
    game = play("@.W")
    run(game, 1)
    assert (game.player.caught, game.player.position, game.player.in_play) == (1, (8, 8), True)


def test_lives_respawn_game_over_and_new_game():
    game = play("@.k.W", k=thing("item", gives="key"), lives=2, caught_text="Eaten!")
    (caught,) = (event for event in run(game, 1, move=(1, 0)) if event.kind == "caught")
    assert (caught.text, game.player.lives, game.inventory) == ("Eaten!", 1, {"key": 1})
    while "respawn" not in kinds(game.tick()):
        assert game.ticks < 200
    assert tile_of(game) == (0, 0)
    assert kinds(run(game, 2.95)) == []
    assert kinds(run(game, 2)) == ["caught", "over"]
    assert (game.outcome, game.player.caught) == ("over", 2)
    assert run(game, 1, move=(1, 0), fire=True) == []
    game.restart()
    assert (game.outcome, game.player.lives, game.player.caught, game.inventory) == (None, 2, 0, {})
    assert (game.ticks, monster_tiles(game)) == (0, [(4, 0)])


def test_difficulty_rises_with_time_or_score_and_layers_can_wait_for_it():
    game = play(
        "@s.r",
        s=thing("item", gives="score:250"),
        r=thing("wall", layer="late"),
        layers={"late": {"requires": "difficulty:3"}},
        difficulty_time=2,
        difficulty_score=100,
    )
    assert kinds(run(game, 2)) == ["level"]
    assert (game.difficulty, game.walls.at(56, 8)) == (2, False)
    run(game, 0.2, move=(1, 0))
    assert (game.difficulty, game.walls.at(56, 8), game.inventory) == (3, True, {})


def test_the_speed_power_wears_off():
    game = play("@p" + "." * 30, p=thing("item", power="speed", duration=1))
    run(game, 0.5, move=(1, 0))
    assert game.player.moved[0] == pytest.approx(1.8)
    run(game, 1, move=(1, 0))
    assert game.player.moved[0] == pytest.approx(1.2)


def test_the_shield_power_keeps_harm_off():
    game = play("@p.W", p=thing("item", power="shield", duration=3), health=3)
    assert "hurt" not in kinds(run(game, 0.2, move=(1, 0)) + run(game, 2.5))
    assert "hurt" in kinds(run(game, 1))


def test_the_rapid_power_fires_while_the_button_is_held():
    game = play("@p.#", p=thing("item", power="rapid"))
    run(game, 0.2, move=(1, 0))
    assert kinds(run(game, 1, fire=True)).count("shot") == 12


def test_a_tank_turns_drives_reverses_slowly_and_fires_along_its_heading():
    game = play(".........\n" * 8 + "@........", controls="tank", turn_speed=90)
    run(game, 0.5, move=(1, 0))
    assert (game.player.heading, game.player.position) == (pytest.approx(45), (8, 136))
    run(game, 1, move=(0, -1))
    assert game.player.position == pytest.approx((8 + 72 / math.sqrt(2), 136 - 72 / math.sqrt(2)))
    run(game, 1, move=(0, 1))
    assert math.dist(game.player.position, (8, 136)) == pytest.approx(36)
    tap(game, fire=True)
    dx, dy = game.place.shots[0].moved
    assert dx == pytest.approx(-dy)


def test_leaving_one_side_enters_at_the_other_unless_a_wall_is_there():
    game = play("@...\n...#", edges="wrap")
    assert "wrapped" in kinds(run(game, 0.25, move=(-1, 0)))
    assert game.player.position == pytest.approx((54, 8))
    game.player.position = (8, 24)
    run(game, 1, move=(-1, 0))
    assert game.player.box[0] == 0


def test_rivals_can_shoot_each_other():
    game = rpg.Game(play("@..@", legend=EAST, health=1).level, players=2)
    game.tick(rpg.Input(fire=True), rpg.Input())
    run(game, 1)
    assert [(each.caught, each.score) for each in game.players] == [(0, 50), (1, 0)]
