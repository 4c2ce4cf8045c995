"""Computer players on a map of their own, for behind the title screen."""

import secrets

from rpg.level.level import Level
from rpg.sim.bot import Bot
from rpg.sim.events import Event
from rpg.sim.game import Game
from rpg.sim.input import ticks

_PLAYERS = 3
_REST_TICKS = ticks(2)  # between one game and the next


class Demo:
    def __init__(self, level: Level, seed: int | None = None) -> None:
        self._start(level, secrets.randbits(32) if seed is None else seed)

    def tick(self) -> list[Event]:
        self._rested += bool(self.game.outcome)
        if self._rested > _REST_TICKS:
            self._start(self.game.library.start, self.game.options.seed + 1)
        return self.game.tick(*(bot.input(self.game) for bot in self._bots))

    def _start(self, level: Level, seed: int) -> None:
        self.game = Game(level, seed, players=_PLAYERS)
        self._bots = [Bot(index, seed) for index in range(_PLAYERS)]
        self._rested = 0
