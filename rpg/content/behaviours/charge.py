import numpy as np

from rpg.content.behaviours.chase import HUNTING, Chase
from rpg.level.properties import prop
from rpg.sim.breed import Pack
from rpg.sim.events import EventKind
from rpg.sim.game import Game
from rpg.sim.input import TICKS_A_SECOND, ticks
from rpg.space.arrays import Bools

_START_SHARE = 0.75  # of its range; it starts nearer, so that the rush goes past the player


class Charge(Chase, name="charge"):
    """Chases until it is near, stops and shows where it will go, rushes there, and rests."""

    newer = True

    warning = prop(0.7, "How long it shows a rush coming.", least=0.1, most=10, newer=True)
    charge_speed = prop(11.0, "How fast it rushes.", least=1, most=40, newer=True)
    charge_range = prop(5.0, "How far it rushes.", least=1, most=64, newer=True)
    rest = prop(1.0, "How long it stands still after a rush.", most=60, newer=True)

    def warned_tiles(self) -> float:
        return self.charge_range

    def winding_up(self, game: Game, pack: Pack) -> Bools:
        return pack.timer > game.ticks

    def steer(self, game: Game, pack: Pack) -> None:
        """The timer is when its latest rush starts."""
        super().steer(game, pack)
        rush = ticks(self.charge_range / self.charge_speed)
        is_ready = (pack.timer == 0) | (game.ticks >= pack.timer + rush + ticks(self.rest))
        self._take_aim(game, pack, is_ready & (pack.state == HUNTING))
        since = game.ticks - pack.timer
        rushing = ~is_ready & (since >= 0) & (since < rush)
        speed = self.charge_speed * game.level.grid.unit / TICKS_A_SECOND
        way = pack.aim / (np.sqrt(pack.aim[0] ** 2 + pack.aim[1] ** 2) + 1e-9)
        pack.wish[:, ~is_ready | (since < 0)] = 0
        pack.wish[:, rushing] = way[:, rushing] * speed / (pack.breed.speed_pixels or 1)

    def _take_aim(self, game: Game, pack: Pack, ready: Bools) -> None:
        reach = self.charge_range * game.level.grid.unit * _START_SHARE
        for player, seeing in pack.watching(game.players):
            way = np.reshape(player.position, (2, 1)) - pack.position
            distance = np.sqrt(way[0] ** 2 + way[1] ** 2) + 1e-9
            if (near := ready & seeing & (distance <= reach)).any():
                xs, ys = pack.position[:, near]
                near[near] = game.walls.sees(xs, ys, *player.position)
                pack.timer[near] = game.ticks + ticks(self.warning)
                pack.aim[:, near] = (way / distance)[:, near]
                for x, y in pack.position[:, near].T.tolist():
                    game.emit(EventKind.WIND_UP, (x, y))
