"""A whole tick, against Arcade's simple physics, on a 256x256 map with 12% walls."""

import math
import os
import random
import tempfile
import time
from pathlib import Path

import numpy as np

import rpg
from benchmarks.support.maps import TILE, write_map
from benchmarks.support.table import Row
from rpg.content.behaviours.chase import HUNTING

SIDE = 256
WARM_UP_TICKS = 120  # until the first wide flow field is there
ROUNDS, TICKS_A_ROUND = 12, 100


def rows():
    with tempfile.TemporaryDirectory() as folder:
        plain = write_map(Path(folder), SIDE)
        contenders = {count: _ours(plain, count) for count in (10, 1000, 10_000)}
        contenders |= {f"peer {count}": _peer(plain, count) for count in (10, 200)}
        times = {name: [] for name in contenders}
        # In turns, so that a slow spell of the machine falls on all alike.
        for _ in range(ROUNDS):
            for name, tick in contenders.items():
                times[name] += [tick() for _ in range(10 if name == "peer 200" else TICKS_A_ROUND)]
    ms = {name: np.mean(each) * 1e3 for name, each in times.items()}
    slowest = np.sort(times[10_000])[-len(times[10_000]) // 100 :].mean() * 1e3
    peer = "PhysicsEngineSimple"
    each_us = ms[10_000] / 10, "µs", peer, ms["peer 200"] / 200 * 1e3
    yield Row("Tick a monster, 10,000 chasing", *each_us, times_faster=150)
    yield Row("Slowest 1% of those ticks", slowest, "ms", "mean", ms[10_000], times_at_most=3)
    yield Row("Tick, 10 monsters", ms[10], "ms", peer, ms["peer 10"], times_at_most=1)
    yield Row("Tick, 10,000 monsters", ms[10_000], "ms", "1,000:", ms[1000], times_at_most=10)


def _ours(plain, count):
    """All see the player from anywhere. The player runs in a wide circle, fires and is bitten."""
    whole = f'x="0" y="0" width="{SIDE * TILE}" height="{SIDE * TILE}"'
    settings = {"cap": count, "initial": count, "sight": 2 * SIDE, "interval": 0.1}
    properties = "".join(f'<property name="{k}" value="{v}"/>' for k, v in settings.items())
    spawner = (
        f'<object id="1" type="spawner" {whole}><properties>{properties}</properties></object>'
    )
    path = plain.with_name(f"chase-{count}.tmx")
    path.write_text(
        plain.read_text().replace("</map>", f"<objectgroup>{spawner}</objectgroup></map>")
    )
    game = rpg.Game(rpg.load_level(path))

    def tick():
        angle = game.ticks / 100
        wanted = rpg.Input((math.cos(angle), math.sin(angle)), fire=game.ticks % 20 == 0)
        started = time.perf_counter()
        game.tick(wanted)
        elapsed = time.perf_counter() - started
        assert np.count_nonzero(game.monsters.state == HUNTING) >= 0.99 * count - 3
        return elapsed

    for _ in range(WARM_UP_TICKS):
        tick()
    return tick


def _peer(plain, count):
    """Movers that head straight for the middle, with no paths, separation or hits."""
    os.environ.setdefault("ARCADE_HEADLESS", "1")
    import arcade

    cells, dice = rpg.load_level(plain).walls.cells, random.Random(1)
    walls = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    for row, column in np.argwhere(cells).tolist():
        walls.append(arcade.SpriteSolidColor(TILE, TILE, (column + 0.5) * TILE, (row + 0.5) * TILE))
    engines = [
        arcade.PhysicsEngineSimple(
            arcade.SpriteSolidColor(10, 10, (column + 0.5) * TILE, (row + 0.5) * TILE), walls
        )
        for row, column in dice.sample(np.argwhere(cells == 0).tolist(), count)
    ]

    def tick():
        started = time.perf_counter()
        for engine in engines:
            mover = engine.player_sprite
            dx, dy = SIDE * TILE / 2 - mover.center_x, SIDE * TILE / 2 - mover.center_y
            scale = 0.8 / (math.hypot(dx, dy) or 1)
            mover.change_x, mover.change_y = dx * scale, dy * scale
            engine.update()
        return time.perf_counter() - started

    return tick
