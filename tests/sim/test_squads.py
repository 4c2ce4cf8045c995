"""Breeds that are steered together go just as they would apart."""

import math
import random

import numpy as np
import pytest

import rpg
from tests.pictures import level, thing


def menagerie(seed):
    dice, objects = random.Random(seed), []
    rows = ["".join(dice.choices(".#", (12, 1), k=24)) for _ in range(18)]
    for _ in range(36):
        shape = {"x": dice.uniform(16, 360), "y": dice.uniform(16, 270), "point": True}
        behaviour = dice.choice(
            ["chase"] * 3 + ["patrol", "wander"] * 2 + ["flee", "shoot", "stand"]
        )
        own = {"speed": dice.choice([0.0, 1.5, 2.0, 3.1, 9.0]), "sight": dice.choice([4.0, 7.0])}
        if behaviour == "patrol":
            line = [{"x": dice.randint(-40, 40), "y": dice.randint(-40, 40)} for _ in range(3)]
            shape = shape | {"point": False, "polyline": line}
        objects.append(thing("monster", shape=shape, behaviour=behaviour, **own))
    return level("\n".join(rows), objects=objects, difficulty_time=1.0, difficulty_speed=0.9)


def trace(played):
    game = rpg.Game(played, seed=3)
    for tick in range(150):
        game.tick(
            rpg.Input((math.cos(tick / 40), math.sin(tick / 25)), run=True, fire=tick % 9 < 2)
        )
    return game.monsters, game.random.random()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_squads_change_nothing(seed, monkeypatch):
    together, chance = trace(menagerie(seed))
    assert len(together._squads) < 0.8 * len(together.packs)
    monkeypatch.setattr("rpg.sim.crowd.in_squads", lambda game, whole, packs: packs)
    apart, same_chance = trace(menagerie(seed))
    assert np.array_equal(together.data, apart.data) and chance == same_chance
