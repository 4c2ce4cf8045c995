from functools import cache
from pathlib import Path

import pytest

import rpg
from tests.check.games import wins
from tests.games.hero import Hero

ADVENTURE = Path(__file__).parents[2] / "maps" / "adventure"


@cache
def level_of(name):
    return rpg.load_level(ADVENTURE / f"{name}.tmx")


def arrive(name, at=""):
    return Hero(rpg.Game(level_of(name), seed=1, at=at))


def get_ready(hero):
    hero.use("Old Tobin")
    hero.leave("to hall")
    hero.use("Tobin's chest")
    hero.leave("way out")
    hero.use("Farmer Dill")
    hero.hunt("_slime:3")
    hero.use("Farmer Dill")
    hero.leave("to shop")
    hero.use("Mabel")
    hero.leave("way out")


def cross_the_wood(hero):
    hero.open("east gate")
    hero.leave("to the wood")
    hero.use("Button")
    hero.use("fallen star")
    hero.use("Bram")
    hero.use("tool bag")
    hero.use("Bram")
    hero.leave("to the pass")


def climb_the_pass(hero):
    hero.leave("to hut")
    hero.use("Granny Frost")
    hero.leave("way out")
    hero.open("wall of ice")
    hero.hop("down to the snowman")
    hero.use("fallen star")
    hero.hop("down to the lake")
    hero.leave("to the cave")


def search_the_cave(hero):
    hero.use("hoard")
    hero.use("Snick")
    hero.use("gold key chest")
    hero.open("iron gate")
    hero.use("bridge lever")
    hero.hop("short cut to the lake")
    hero.use("silver key chest")
    hero.open("silver gate")
    hero.leave("to the gallery")
    for lever in ("blue", "violet", "blue", "iron", "blue"):
        hero.use(f"{lever} lever")
    hero.leave("to the lair")


def bring_the_bell_home(hero):
    hero.hunt("_beaten")
    hero.use("Grumble")
    hero.open("back door")
    hero.leave("to the village")
    hero.use("shrine")


def play_through():
    hero = arrive("village")
    hero.use("fallen star")
    get_ready(hero)
    cross_the_wood(hero)
    climb_the_pass(hero)
    search_the_cave(hero)
    bring_the_bell_home(hero)
    hero.use("Pip")
    hero.use("Old Tobin")
    hero.tick()
    return hero


def test_the_story_can_be_played_to_victory_with_every_secret():
    hero = play_through()
    assert hero.game.outcome == "won"
    assert "three stars hang over the shrine" in hero.game.ending
    heard = " ".join(hero.heard)
    for control in ("arrow keys", "Press E", "Shift", "Press X", "Space", "Press I", "Press M"):
        assert control in heard


def test_the_checker_finds_no_fault_and_its_solution_wins():
    report = rpg.check(ADVENTURE)
    (verdict,) = report.verdicts
    assert not report.problems
    assert verdict.finishable
    assert verdict.all_dead_ends
    assert wins(ADVENTURE / "village.tmx", report)


def test_a_potion_is_drunk_only_when_badly_hurt():
    hero = arrive("village", at="wood")
    hero.leave("to the wood")
    game = hero.game
    game.inventory["potion"] = 1
    for health, healed, potions in ((3, 3, 1), (2, 6, 0)):
        game.player.health = health
        hero.tick()
        assert (game.player.health, game.inventory["potion"]) == (healed, potions)


@pytest.mark.parametrize(
    ("name", "at", "beyond"),
    [
        ("village", "start", "to the wood"),
        ("village", "start", "to the lair"),
        ("wood", "village", "to the pass"),
        ("pass", "wood", "to the cave"),
        ("pass", "wood", "fallen star"),
        ("cave", "pass", "bridge lever"),
        ("cave", "pass", "silver key chest"),
        ("cave", "gallery", "silver key chest"),
        ("gallery", "cave", "violet lever"),
        ("gallery", "cave", "iron lever"),
        ("gallery", "cave", "to the lair"),
        ("lair", "gallery", "to the village"),
    ],
)
def test_there_is_no_way_round_a_lock(name, at, beyond):
    hero = arrive(name, at)
    goal = hero.thing(beyond).position
    hero.tick(goto=goal)
    *corners, _ = hero.game.player.route
    x, y = corners[-1] if corners else hero.game.player.position
    assert max(abs(x - goal[0]), abs(y - goal[1])) > 16
