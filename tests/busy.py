"""A map with one of everything, and a restless player, for tests of the whole simulation."""

import random

import rpg
from tests.pictures import thing, write_map


def write_busy_game(folder, **rules):
    everywhere = {"x": 0, "y": 0, "width": 384, "height": 160}
    line = {"x": 40, "y": 136, "polyline": [{"x": 0, "y": 0}, {"x": 200, "y": 0}]}
    write_map(
        folder / "cellar.tmj", "@..k\nd..W", d=thing("door", to="busy.tmj"), k=thing("item", "key")
    )
    return write_map(
        folder / "busy.tmj",
        """
        ......#.........#.......
        .d.n..#..c..W...G...f...
        ..@k..........###.......
        .s.z..####..b.......###.
        ..LL.....#....i.......#.
        .p.......#........@...#.
        ...####..#..###.........
        ...#.W...........b..W...
        ..@.....................
        ........................
        """,
        legend={
            "d": thing("door", to="cellar.tmj"),
            "n": thing(
                "npc", behaviour="wander", text="A\n\nB", choice1="C", choice1__gives="coin"
            ),
            "c": thing("chest", gives="gem"),
            "G": thing("gate", takes="key"),
            "k": thing("item", "key", respawn=5),
            "p": thing("item", power="rapid", respawn=9),
            "s": thing("switch", gives="bars", toggle=True),
            "b": thing("wall", requires="bars"),
            "z": thing("zone", speed=0.5, weather="rain"),
            "L": thing("ledge"),
            "f": thing("monster", behaviour="flee"),
            "i": thing("monster", kind="tank"),
        },
        objects=[
            thing("spawner", shape=everywhere, sight=40, interval=2, cap=4),
            thing("spawner", shape=everywhere, kind="bat", chance=0.3, cap=2),
            thing("spawner", shape=everywhere, behaviour="drift", interval=7),
            thing("monster", shape=line, behaviour="patrol"),
        ],
        **{"health": 3, "difficulty_time": 60} | rules,
    )


def restless_inputs(seed, count):
    rng, inputs = random.Random(seed), []
    while len(inputs) < count:
        buttons = {name: rng.random() < 0.3 for name in ("fire", "interact", "run", "attack")}
        if rng.random() < 0.1:
            inputs += [rpg.Input(goto=(rng.uniform(0, 384), rng.uniform(0, 160)))] + [
                rpg.Input()
            ] * 40
        move = rng.randint(-1, 1), rng.randint(-1, 1)
        inputs += [rpg.Input(move, **buttons)] * rng.randint(1, 30)
    return inputs[:count]
