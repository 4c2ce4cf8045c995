import math

import numpy as np

from rpg.content.behaviours.chase import HUNTING, Chase
from rpg.level.map_properties import Weapon
from rpg.level.properties import prop
from rpg.sim import shots
from rpg.sim.breed import Pack
from rpg.sim.game import Game
from rpg.sim.input import ticks
from rpg.sim.player import Player
from rpg.space.arrays import Bools

_STAND_OFF_SHARE = 0.6  # of its range or its sight, whichever is less
_AIM_TICKS = 30  # from first seeing the player to the first shot
_WARNING_TICKS = 26


class Shoot(Chase, Weapon, name="shoot"):
    """Closes in until it has a clear shot, then keeps its distance and fires."""

    fire_interval = prop(1.5, "The least time between two shots.")
    shot_speed = prop(7.0, "How fast a shot flies.", least=0.1, most=1000)
    shot_count = prop(1, "How many shots it fires at once.", least=1, most=32, newer=True)
    shot_spread = prop(20.0, "The degrees between two of those.", most=180, newer=True)

    def winding_up(self, game: Game, pack: Pack) -> Bools:
        return (pack.state == HUNTING) & (pack.timer - game.ticks < _WARNING_TICKS)

    def hunt(self, game: Game, pack: Pack, player: Player, hunters: Bools) -> None:
        way = np.reshape(player.position, (2, 1)) - pack.position
        distance = np.sqrt(way[0] ** 2 + way[1] ** 2) + 1e-9
        reach = self.shot_range * game.level.grid.unit
        clear = hunters & (distance <= reach)
        if clear.any():
            xs, ys = pack.position[:, clear]
            clear[clear] = game.walls.sees(xs, ys, *player.position)
        holding = clear & (distance <= _STAND_OFF_SHARE * min(reach, pack.breed.sight_pixels))
        if (hunters & ~holding).any():
            super().hunt(game, pack, player, hunters & ~holding)
        pack.aim[:, holding] += (way / distance - pack.aim)[:, holding] * 0.2
        # The timer is when it may fire. One that has had no clear shot must first take aim.
        unready = hunters & (~clear | (pack.state != HUNTING))
        pack.timer[unready] = np.maximum(pack.timer[unready], game.ticks + _AIM_TICKS)
        for index in np.flatnonzero(clear & (pack.timer <= game.ticks)).tolist():
            pack.timer[index] += max(2, ticks(self.fire_interval))
            (x, y), (dx, dy) = pack.position[:, index].tolist(), (way / distance)[:, index].tolist()
            for number in range(self.shot_count):
                angle = math.radians(self.shot_spread * (number - (self.shot_count - 1) / 2))
                # Rounded, since the last digits of sine differ between systems.
                cos, sin = round(math.cos(angle), 9), round(math.sin(angle), 9)
                shots.fire(game, self, (x, y), (dx * cos - dy * sin, dx * sin + dy * cos))
