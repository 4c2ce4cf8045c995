"""Whatever an author types, loading and playing give a MapError at worst."""

import random
from contextlib import suppress

import pytest

import rpg
from rpg.level.map_properties import LayerProperties, MapSetting, PlayerRules
from rpg.level.placed_object import CLASSES
from rpg.sim.snapshot import restore, snapshot
from tests.busy import restless_inputs
from tests.marks import slow
from tests.pictures import level, thing

ODD = ["", " ", "none", "wolf", "tank", "inf", "key", "key:2, score:9", "-1", "#00000000", "1,1"]
ODD += ["a\0b", "x" * 300, "../..", "{}", True, 0, 1, 3, 0.001, 0.1, 16, 1000, 1e6, 1e30]
SHAPES = [
    {},
    {"point": True},
    {"width": 40, "height": 20, "rotation": 30},
    {"width": 40, "height": 0, "ellipse": True},
    {"width": -20, "height": -20},
    {"width": 30000, "height": 30000},
    {"gid": 3},
    {"gid": 999, "width": 16, "height": 16},
    {"polyline": [{"x": 0, "y": 0}]},
    {"polygon": []},
    {"polygon": [{"x": 0, "y": 0}, {"x": 30, "y": 0}, {"x": 0, "y": 30}]},
]


def odd_properties(rng, declared):
    names = rng.sample(sorted(declared), rng.randrange(min(6, len(declared))))
    values = {name: rng.choice([*declared[name].choices] * 3 or ODD) for name in names}
    return {name: value for name, value in values.items() if name not in ("initial", "cap")}


@pytest.mark.parametrize("seed", [*range(40), *slow(*range(40, 120))])
def test_odd_objects_and_values(seed):
    rng = random.Random(seed)
    ours = sorted(name for name, each in CLASSES.items() if each.__module__.startswith("rpg."))
    objects = [
        thing(
            name,
            shape={"x": rng.uniform(-20, 90), "y": rng.uniform(-20, 60)} | rng.choice(SHAPES),
            **odd_properties(rng, CLASSES[name].listed()),
        )
        for name in rng.choices(ours, k=8)
    ]
    orientation = rng.choice(["orthogonal", "orthogonal", "isometric", "staggered", "hexagonal"])
    with suppress(rpg.MapError):
        loaded = level(
            rng.choice(["....\n.#..\n....", "#", "."]),
            objects=objects,
            layers={"objects": odd_properties(rng, LayerProperties.listed())},
            fields={"orientation": orientation, "tilewidth": rng.choice([1, 16, 33])},
            **odd_properties(rng, PlayerRules.listed() | MapSetting.listed()),
        )
        game = rpg.Game(loaded, monsters=2)
        for wanted in restless_inputs(seed, 40):
            game.tick(wanted)
        assert restore(snapshot(game), loaded).ticks == game.ticks
