"""A whole tick, against Arcade's simple physics, on a 256x256 map with 12% walls."""

import math
import os
import random

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import rpg
from benchmarks.support.clock import now
from benchmarks.support.countryside import element, object_layer, thing
from benchmarks.support.maps import TILE, write_map
from benchmarks.support.table import Row
from rpg.content.behaviours.chase import HUNTING

SIDE = 256
WARM_UP_TICKS = 120  # until the first wide flow field is there
CLEAR_TILES = 6
ROUNDS, TICKS_A_ROUND = 10, 100


def chasers(folder):
    plain = write_map(folder, SIDE)
    contenders = {count: _ours(plain, count) for count in (10, 1000, 10_000)}
    contenders |= {f"peer {count}": _peer(plain, count) for count in (10, 200)}
    times = _in_turns(contenders)
    ms = {name: np.mean(each) * 1e3 for name, each in times.items()}
    slowest = np.sort(times[10_000])[-len(times[10_000]) // 100 :].mean() * 1e3
    peer = "PhysicsEngineSimple"
    each_us = ms[10_000] / 10, "µs", peer, ms["peer 200"] / 200 * 1e3
    yield Row("Tick a monster, 10,000 chasing", *each_us, times_faster=400)
    yield Row("Slowest 1% of those ticks", slowest, "ms", "mean", ms[10_000], times_at_most=3)
    yield Row("Tick, 10 monsters", ms[10], "ms", peer, ms["peer 10"], times_at_most=1)
    yield Row("Tick, 10,000 monsters", ms[10_000], "ms", "1,000", ms[1000], times_at_most=10)


def patrols(folder):
    def patrol(column, row, number):
        line = element("polyline", points=f"8,8 {8 + (CLEAR_TILES - 1) * TILE},8")
        return thing("monster", column, row, line, behaviour="patrol", damage=0)

    yield _against_chasers(folder, "300 patrols, each on its own line", patrol, 300, 0.5)


def speeds(folder):
    def wolf(column, row, number):
        return thing("monster", column, row, speed=2 + number / 200, damage=0)

    yield _against_chasers(folder, "300 monsters that differ only in speed", wolf, 300, 0.5)


def chests(folder):
    def chest(column, row, number):
        return thing("chest", column, row, gives="coin")

    yield _against_chasers(folder, "3,000 chests", chest, 3000, 0.25)


CASES = [chasers, patrols, speeds, chests]


def _against_chasers(folder, what, make, count, target):
    """The objects lie at random, each with some clear ground to its right."""
    plain = write_map(folder, SIDE)
    stretches = sliding_window_view(rpg.load_level(plain).walls.cells, CLEAR_TILES, axis=1)
    places = random.Random(1).sample(np.argwhere(~stretches.any(axis=2)).tolist(), count)
    objects = [make(column, row, number) for number, (row, column) in enumerate(places)]
    times = _in_turns({"ours": _ticking(_game_with(plain, objects)), "peer": _ours(plain, 10_000)})
    ours, peer = (np.mean(each) * 1e3 for each in times.values())
    return Row(f"Tick, {what}", ours, "ms", "10,000 chasers", peer, times_at_most=target)


def _in_turns(contenders):
    """So that a slow spell of the machine falls on all alike."""
    times = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, tick in contenders.items():
            times[name] += [tick() for _ in range(10 if name == "peer 200" else TICKS_A_ROUND)]
    return times


def _game_with(plain, objects):
    path = plain.with_name("with-objects.tmx")
    path.write_text(plain.read_text().replace("</map>", object_layer("", objects) + "</map>"))
    return rpg.Game(rpg.load_level(path))


def _ours(plain, count):
    """All see the player from anywhere."""
    settings = {"cap": count, "initial": count, "sight": 2 * SIDE, "interval": 0.1}
    game = _game_with(plain, [thing("spawner", 0, 0, size=(SIDE, SIDE), **settings)])
    return _ticking(game, hunters=count)


def _ticking(game, hunters=0):
    """The player runs in a wide circle, fires and is bitten."""

    def tick():
        angle = game.ticks / 100
        wanted = rpg.Input((math.cos(angle), math.sin(angle)), fire=game.ticks % 20 == 0)
        started = now()
        game.tick(wanted)
        elapsed = now() - started
        assert np.count_nonzero(game.monsters.state == HUNTING) >= 0.99 * hunters - 3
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
        started = now()
        for engine in engines:
            mover = engine.player_sprite
            dx, dy = SIDE * TILE / 2 - mover.center_x, SIDE * TILE / 2 - mover.center_y
            scale = 0.8 / (math.hypot(dx, dy) or 1)
            mover.change_x, mover.change_y = dx * scale, dy * scale
            engine.update()
        return now() - started

    return tick
