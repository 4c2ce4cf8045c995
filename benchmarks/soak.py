"""An hour of simulated demo play: no error, no body in a wall, no growth in memory."""

import gc
import sys

import rpg
from benchmarks.support.table import Row
from rpg import shipped
from rpg.level.games import list_maps
from rpg.sim.bot import Bot
from tests.sim.test_demo import bodies_in_walls

MINUTE = 60 * 60


def an_hour(folder):
    demo = next(each for each in list_maps(shipped.MAPS) if each.setting.demo)
    game = rpg.Game(rpg.load_level(demo.path), players=3)
    bots = [Bot(index) for index in range(3)]
    faults, blocks = 0, []
    for _ in range(6):
        for _ in range(10 * MINUTE):
            game.tick(*(bot.input(game) for bot in bots))
            faults += bodies_in_walls(game)
            if game.outcome:
                game.restart()
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    yield Row("Bodies in a wall, in an hour of demo play", faults, "", at_most=0)
    # By then the caches of turned hit shapes and of flow fields have filled.
    at_twenty = "at 20 minutes", blocks[1]
    yield Row("Live allocations after the hour", blocks[-1], "", *at_twenty, times_at_most=1.02)


CASES = [an_hour]
