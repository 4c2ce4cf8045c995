"""Games whose verdict hangs on danger, on creatures or on a class that the checker never met."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import rpg
from rpg.checker import check
from rpg.cli import main
from rpg.level.placed_object import CLASSES
from rpg.sim.effects import Exchange
from rpg.sim.rulebook import Condition, Rule, Trigger
from rpg.store.replays import load_replay
from tests.check.games import codes, fault, finished
from tests.pictures import thing

CASES = Path(__file__).parents[1] / "verdict-cases"
LAVA = thing("zone", damage=1)
GUARD = thing("monster", behaviour="stand")
LEDGE = thing("ledge", direction="right")
UNARMED = {"shots": 0, "attack": 0}


@pytest.mark.parametrize(
    "name", ["two-talkers-on-one-spot.tmx", "caught-back-over-a-ledge.tmx", "seam.world"]
)
def test_cases_that_can_be_won(name):
    finished(CASES / name)


@pytest.mark.parametrize(
    ("name", "verdict", "reason"),
    [
        ("deadly-ground.tmx", False, "takes the player's only life"),
        ("spawner-with-no-room.tmx", False, "no room for its monster"),
        ("key-holder-drifts-away.tmx", None, "may leave"),
    ],
)
def test_cases_that_cannot(name, verdict, reason):
    report = check(CASES / name)
    assert report.finishable is verdict and report.solution is None
    assert reason in fault(report, "unknown" if verdict is None else "unfinishable").message


def test_being_shut_out_after_a_catch_is_a_dead_end():
    report = finished(CASES / "shut-out-by-dying.tmx")
    assert "Get caught by the monster" in fault(report, "dead-end").message


def test_harmful_ground_is_gone_round(draw):
    finished(draw("@.xxx.G\n..xxx..\n.......", x=LAVA, health=1, lives=1))


def test_harmful_ground_is_crossed_with_health_enough(draw):
    finished(draw("@.xxx.G", x=LAVA, health=3, lives=1))
    report = check(draw("@." + "x" * 40 + ".G", x=LAVA, health=3, lives=1))
    assert report.finishable is None and "it was caught" in fault(report, "unknown").message


def test_a_shield_carries_one_over_deadly_ground(draw):
    shield = thing("item", power="shield")
    finished(draw("@.s.xxxxx.G", s=shield, x=LAVA, health=1, lives=1))
    aside = draw("s...@.xxxxx.G", s=shield, x=LAVA, health=1, lives=1)
    assert check(aside).finishable is not False


def test_deadly_ground_can_be_switched_off(draw):
    lava, tap = thing("zone", damage=9, unless="cool"), thing("switch", gives="cool")
    report = finished(draw("s..@.xxx.G", s=tap, x=lava, health=2, lives=1))
    assert "Turn on the switch" in report.walkthrough[0]


def test_a_key_on_deadly_ground(draw):
    key = thing("item", "key", shape={"x": 8, "y": 8, "point": True})
    assert not check(draw("xxx.@.|.G", x=LAVA, objects=[key], health=1, lives=1)).finishable


def test_a_catch_back_over_a_ledge_needs_a_spare_life(draw):
    picture = "G|.@.L.k.x"
    finished(draw(picture, L=LEDGE, x=LAVA, health=1, lives=2))
    finished(draw(picture, L=LEDGE, x=LAVA, health=3))
    assert check(draw(picture, L=LEDGE, x=LAVA, health=1, lives=1)).finishable is False
    assert check(draw(picture, L=LEDGE, x=GUARD)).finishable is False


def test_a_guard_that_cannot_be_fought_or_passed_is_no_yes(draw):
    picture = "#########\n#@..w..G#\n#########"
    assert not check(draw(picture, w=GUARD, health=1, lives=1, **UNARMED)).finishable
    finished(draw(picture, w=GUARD, health=1, lives=1))
    finished(draw(".......\n.......\n@..w..G", w=GUARD, health=1, lives=1, **UNARMED))


def test_a_guard_that_must_be_spared_is_no_yes(draw):
    guard, goal = thing("monster", behaviour="stand", gives="blood"), thing("goal", unless="blood")
    assert not check(draw("@" + "." * 40 + "w..g", w=guard, g=goal, health=1)).finishable


def test_a_goal_at_the_rim_of_deadly_ground_is_won_with_the_step_that_kills(draw):
    goal = thing("goal", shape={"x": 48, "y": 0, "width": 16, "height": 16})
    finished(draw("@..x", x=LAVA, objects=[goal], health=1, lives=1))


def test_deadly_ground_that_appears_behind_the_player(draw):
    lava = thing("zone", damage=5, requires="key")
    assert check(draw("G|.@.x..k", x=lava, health=1, lives=1)).finishable is False
    finished(draw("G|.@.x..k", x=lava, health=1))


@pytest.mark.parametrize("behaviour", ["wander", "chase", "flee"])
def test_a_person_with_the_key_is_met_wherever_they_go(draw, behaviour):
    person = thing("npc", behaviour=behaviour, gives="key")
    finished(draw("n......@.|.G\n.........###", n=person))


def test_deep_mud_only_takes_time(draw):
    finished(draw("@.mmm.G", m=thing("zone", speed=0.05)))


def test_a_fight_that_cannot_be_won_is_no_yes(draw):
    giant = thing("monster", health=5000, speed=12, gives="key")
    report = check(draw("w....@.|.G", w=giant, health=1, lives=1))
    assert report.finishable is None
    assert "computer player failed at tile" in fault(report, "unknown").message


def test_a_drifter_that_comes_by_can_be_shot(draw):
    drifter = thing("monster", behaviour="drift", direction="right", speed=1, gives="key")
    finished(draw("w.....@.|.G", w=drifter))


def test_a_spawner_that_makes_nothing(draw):
    nest = thing("spawner", cap=0, gives="key")
    assert check(draw("s......@.|.G", s=nest)).finishable is False


def test_a_spawner_too_near_the_player_to_work(draw):
    nest = thing("spawner", kind="slime", interval=0.5, gives="key")
    assert not check(draw("s@|G", s=nest)).finishable


def test_a_player_who_cannot_move(draw):
    assert not check(draw("@.G", speed=0)).finishable


def test_a_gate_on_a_wrapped_edge(draw):
    finished(draw("|.G#k.@.", edges="wrap"))


def test_a_class_that_trades_counters_is_understood_from_its_rules(draw, request):
    request.addfinalizer(lambda: CLASSES.pop("forge"))

    class Forge(rpg.Thing, name="forge"):
        """Melts coins down into a key."""

        price = rpg.prop(2, "How many coins a key takes.")

        def declare_rules(self):
            coins = (("coin", self.price),)
            trade = Exchange(takes=coins, gives=(("key", 1),))
            yield Rule(Trigger.USE, [trade], when=Condition(requires=coins), verb="stoke")

    report = finished(draw("f..cc@.|.G", f=thing("forge")))
    assert "Stoke the forge in the west. It costs: coin ×2. You get: key." in report.walkthrough
    assert not report.problems
    report = check(draw("f..cc@.|.G", f=thing("forge", price=3)))
    assert "needs 'coin:3', and only 2 can be had" in fault(report, "unfinishable").message


def test_the_solution_is_worked_out_only_when_asked_for(draw):
    told = []
    report = check(draw("W..k.@.|.G", health=3), tell=told.append)
    assert report.finishable and "Playing map.tmj" not in told
    assert report.solution and "Playing map.tmj" in told


def run(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


def test_the_replay_wins(draw, tmp_path):
    path, out = draw("w...@.|.G", w=thing("monster", gives="key"), health=3), tmp_path / "win"
    assert run(path, "--replay", out).exit_code == 0
    assert json.loads(run(path, "--replay", out, "--json").stdout)["finishable"]
    replay = load_replay(out)
    for inputs in replay.inputs:
        replay.game.tick(*inputs)
    assert replay.game.outcome == "won"


def test_no_replay_is_written_without_a_win_or_over_a_map(draw, tmp_path):
    path = draw("@.#.G")
    result = run(path, "--replay", tmp_path / "win")
    assert result.exit_code == 1 and "was not written" in result.stderr
    assert not (tmp_path / "win").exists()
    assert run(path, "--replay", path).exit_code == 1 and codes(check(path)) == ["unfinishable"]
