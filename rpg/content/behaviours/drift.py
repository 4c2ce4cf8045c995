import numpy as np

from rpg.level.properties import prop
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.breed import Behaviour, Pack
from rpg.sim.crowd import in_walls, within_map
from rpg.sim.events import EventKind
from rpg.sim.game import Game

_WRECKED_TICKS = 45


class Drift(Behaviour, name="drift"):
    """Goes straight across the map, and is gone once off it, or once a wall has stopped it."""

    approaches = False
    elusive = True
    jostles = False
    leaves_map = True
    direction = prop("down", "The way that it drifts.", choices=FACINGS)

    def steer(self, game: Game, pack: Pack) -> None:
        way = np.reshape(game.level.grid.heading_to_pixel(*FACINGS[self.direction]), (2, 1))
        pack.wish = pack.aim = way
        ahead = pack.position + way * pack.breed.speed_pixels * game.haste
        on_map = within_map(game.walls, ahead, pack.half)
        # The step stops at the map's edge, so those that are over it are moved here instead.
        over = on_map != ahead
        over |= within_map(game.walls, pack.position, pack.half) != pack.position
        free = over.any(axis=0) & ~in_walls(game.walls, on_map, pack.half)
        pack.position[:, free], pack.wish[:, free] = ahead[:, free], 0
        beyond = ((ahead - on_map) * np.sign(way) > pack.half + pack.hit_extent).any(axis=0)
        wrecked = pack.stalled > _WRECKED_TICKS
        for x, y in pack.position[:, wrecked].T.tolist():
            game.emit(EventKind.CRASH, (x, y), look=pack.breed.explosion)
        pack.health[beyond | wrecked] = 0
