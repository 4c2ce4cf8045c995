import json

import pytest

import rpg
from benchmarks.check import write_game, write_quests
from rpg.checker import check
from rpg.level.placed_object import CLASSES
from tests.check.games import add_tile_layer, codes, fault, finished
from tests.pictures import thing


def test_a_walkthrough_has_only_what_is_needed(draw):
    report = finished(draw("c.c.@.k.|.G\n........#.."))
    assert report.walkthrough == [
        "Pick up the key in the north. You get: key.",
        "Open the gate in the north-east. It costs: key.",
        "Reach the goal in the north-east.",
    ]
    assert report.verdicts[0].all_dead_ends and not report.problems


def test_a_walkthrough_keeps_flags_and_ids_to_itself(draw):
    ada, goal = thing("npc", "Ada", gives="_met, map"), thing("goal", "_end", requires="_met")
    path = draw("a..@.g", a=ada, g=goal)
    assert rpg.check(path).walkthrough == [
        "Talk to Ada in the west. You get: map.",
        "Reach the goal in the east.",
    ]
    assert "(object 1 in map.tmj, tile 0,0)" in rpg.check(path, ids=True).walkthrough[0]


def test_the_key_behind_its_own_gate_is_named(draw):
    report = check(draw("@.|.k.G"))
    assert report.finishable is False and not report.ok
    assert (
        "The item 'key' (object 3 in map.tmj, tile 4,0) is behind the gate that needs it."
        in fault(report, "unfinishable").message
    )


def test_too_few_keys(draw):
    report = check(draw("@.k.|.|.G"))
    assert "needs 'key', and none is left" in fault(report, "unfinishable").message


def test_a_key_spent_on_the_wrong_gate_is_a_dead_end(draw):
    report = finished(draw(".|.@.k.|.G"))
    dead_end = fault(report, "dead-end")
    assert (dead_end.severity, dead_end.object) == ("warning", 1)
    assert "1. Pick up the item 'key'" in dead_end.message
    assert "2. Open the gate (object 1" in dead_end.message


def test_a_ledge_can_be_hopped_before_the_key_is_fetched(draw):
    report = finished(draw("k.@.L.|.G", L=thing("ledge", direction="right")))
    assert fault(report, "dead-end").object == 3


def test_a_key_that_cannot_be_missed_makes_that_ledge_safe(draw):
    assert not finished(draw("@.k.L.|.G", L=thing("ledge", direction="right"))).problems


@pytest.mark.parametrize(("size", "fits"), [(1, True), (1.3, True), (1.5, False)])
def test_gaps_are_judged_with_the_real_box(draw, size, fits):
    picture = """
        ....#....
        .@.....G.
        ....#....
    """
    assert check(draw(picture, size=size)).finishable is fits


def test_an_open_door_cannot_be_walked_past_but_a_locked_one_can(draw):
    assert check(draw("@.D.G", D=thing("door", at="0,0"))).finishable is False
    report = finished(draw("k.@.D.G", D=thing("door", at="2,0", requires="key")))
    assert fault(report, "dead-end").object == 1


def test_arriving_on_a_door_lets_one_step_off_its_far_side(draw):
    finished(draw("@.D.G", D=thing("door", at="2,0")))


def test_a_paid_door_stays_open(draw):
    draw("@.c.D#", "yard", D=thing("door", to="map", at="4,0"))
    toll = thing("door", to="yard", takes="key")
    goal = thing("goal", requires="coin")
    assert not finished(draw("g.k.@.D#", D=toll, g=goal)).problems


def test_an_unavoidable_pickup_can_spoil_the_goal(draw):
    shy = thing("goal", unless="coin")
    assert check(draw("@.c.g", g=shy)).finishable is False
    finished(draw("@.c.g\n.....", g=shy))


def test_world_edges_and_wrapping(draw, tmp_path):
    draw("@.#\n...", "west", title="West")
    draw("#..\n..G", "east")
    places = [{"fileName": "west.tmj", "x": 0, "y": 0}, {"fileName": "east.tmj", "x": 48, "y": 0}]
    (world := tmp_path / "all.world").write_text(json.dumps({"maps": places}))
    assert "edge of the map, to east" in finished(world).walkthrough[0]
    draw("...\n#.G", "east")
    assert check(world).finishable is False
    finished(draw(".@#.G.", edges="wrap"))
    assert check(draw(".@#.G.")).finishable is False


def test_a_switch_lowers_a_bridge(draw):
    path = draw("s.@.#.G", s=thing("switch", gives="down"))
    add_tile_layer(path, [(4, 0)], walkable=True, requires="down")
    assert "Turn on the switch" in finished(path).walkthrough[0]


def test_a_wall_that_appears_over_the_player_eases_it_out(draw):
    wall = thing("wall", shape={"x": 30, "y": 0, "width": 32, "height": 16}, requires="key")
    goal = thing("goal", requires="key")
    # The key is met from the right, at the wall's right-hand end.
    finished(draw("...k..@.g", objects=[wall], g=goal))
    assert check(draw("@..k....g", objects=[wall | {"x": 40}], g=goal)).finishable is False


def test_a_shop_is_paid_from_an_endless_source(draw):
    shop = thing("npc", "Ada", choice1="A key", choice1__takes="coin:3", choice1__gives="key")
    nest = thing("spawner", gives="coin", interval=0.2, kind="slime", behaviour="stand")
    picture = """
        .@...N.....|.|.G
        ...........#####
        .S.........#####
    """
    report = finished(draw(picture, N=shop, S=nest))
    assert any('choose "A key"' in line for line in report.walkthrough)
    assert not report.problems


def test_a_million_coins_are_no_trouble(draw):
    tree = thing("item", "coin", respawn=1.0)
    report = check(draw("t.@.g", t=tree, g=thing("goal", takes="coin:1000000")), max_steps=5000)
    assert "1,000,000 times" in report.walkthrough[0]


def test_a_spree_is_a_dead_end(draw):
    shop = thing("sign", choice1="Sweets", choice1__takes="coin", choice1__gives="sweet")
    purse, goal = thing("spawn", gives="coin:500"), thing("goal", takes="coin")
    report = finished(draw("s..p..g", s=shop, p=purse, g=goal))
    assert "500 times" in fault(report, "dead-end").message


def test_a_gift_is_made_once_and_can_be_hidden_by_a_later_speech(draw):
    goal = thing("goal", requires="gem:2")
    assert check(draw("n..@.g", n=thing("npc", gives="gem"), g=goal)).finishable is False
    sage = thing("npc", gives="gem:2", text2="You have a key.", text2__requires="key")
    assert fault(finished(draw("n..@.k.g", n=sage, g=goal)), "dead-end").object == 3


def test_a_drop_needs_a_weapon(draw):
    wolf, picture = thing("monster", gives="key"), "w...c.@.|.G"
    report = check(draw(picture, w=wolf, shots=0, attack=0))
    assert "cannot be killed" in fault(report, "unfinishable").message
    report = finished(draw(picture, w=wolf, shots=0, attack_requires="coin", health=5))
    assert "Defeat the monster" in report.walkthrough[1]


def test_the_score_counts_kills(draw):
    finished(draw("W...@.g", g=thing("goal", requires="score:10")))
    assert check(draw("W...@.g", g=thing("goal", requires="score:11"))).finishable is False


def test_a_monster_behind_bars_might_be_shot(draw):
    bar = thing("wall", shape={"x": 40, "y": 0, "width": 4, "height": 10})
    report = check(draw("w...@.|.G", w=thing("monster", gives="key"), objects=[bar]))
    assert report.finishable is None and "shot from afar" in fault(report, "unknown").message
    assert check(draw("w.#.@.|.G", w=thing("monster", gives="key"))).finishable is False


def test_health_is_not_guessed_at(draw):
    gate = thing("gate", requires="health:3")
    report = check(draw("@.h.G", h=gate, health=3))
    assert report.finishable is None and "'health'" in fault(report, "unknown").message
    finished(draw("h.@.G", h=gate, health=3))


def test_a_class_from_python_is_not_guessed_at(draw, request):
    request.addfinalizer(lambda: CLASSES.pop("well"))

    class Well(rpg.Thing, name="well"):
        def on_use(self, game, player):
            game.inventory["key"] += 1

    report = check(draw("w.@.|.G", w=thing("well")))
    assert report.finishable is None and report.ok
    finished(draw("w.@.G", w=thing("well")))


def test_at_its_bound_the_answer_is_unknown(draw):
    report = check(draw(".|.@.k.|.G"), max_steps=10)
    assert report.finishable is None and "bound of 10 steps" in fault(report, "unknown").message


@pytest.mark.slow
def test_a_dead_end_that_takes_many_wrong_gates_is_found(tmp_path):
    report = check(write_game(tmp_path, lambda _: "key", missing=3), max_steps=600_000)
    assert report.finishable and "dead-end" in codes(report)
    assert not report.verdicts[0].all_dead_ends


def test_a_hundred_independent_quests_do_not_multiply(tmp_path):
    told = []
    report = check(write_quests(tmp_path, 100), max_steps=800_000, tell=told.append)
    assert "Searching quests.tmj: 50,000 steps" in told
    assert report.finishable and report.verdicts[0].all_dead_ends and not report.problems
