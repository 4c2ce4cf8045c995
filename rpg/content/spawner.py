from collections.abc import Iterator

import numpy as np

from rpg.content.hostile import Hostile
from rpg.level.properties import prop
from rpg.sim.effects import (
    Appear,
    Replenish,
    exchange,
)
from rpg.sim.game import Game
from rpg.sim.input import TICKS_A_SECOND
from rpg.sim.rulebook import Mark, Rule, Trigger
from rpg.space.batch_movement import MAX_BODIES

_FASTER_A_LEVEL = 0.25


class Spawner(Hostile, name="spawner", colour="#b0408a"):
    """An area that makes monsters at random free spots, never on top of the player.

    It works faster as the difficulty rises, and each monster killed `gives` what it gives.
    """

    interval = prop(5.0, "The time between one monster and the next.", least=0.001)
    chance = prop(
        0.0, "Instead of the timer: the chance of a monster in each second, 0 to 1.", most=1
    )
    cap = prop(5, "The most of its monsters that may be alive at once.", most=MAX_BODIES)
    initial = prop(0, "How many are there when the player arrives.", most=MAX_BODIES)

    def on_arrive(self, game: Game) -> None:
        game.memory(self).pop("due", None)
        self.scatter(game, self.area, min(self.initial, self.cap))

    def on_tick(self, game: Game) -> None:
        rate = (1 + _FASTER_A_LEVEL * (game.difficulty - 1)) / TICKS_A_SECOND
        if self.chance:
            count = int(game.random.random() < self.chance * rate)
        else:
            memory = game.memory(self)
            due = memory.get("due", 0) + rate / self.interval
            count = int(due + 1e-9)
            memory["due"] = due - count
        if count:
            room = self.cap - np.count_nonzero(game.monsters.source == self.id)
            self.scatter(game, self.area, min(count, int(room)))

    def declare_rules(self) -> Iterator[Rule]:
        yield Rule(Trigger.ARRIVE, [Mark("due", on=False), Appear(min(self.initial, self.cap))])
        yield Rule(Trigger.TICK, [Replenish(self.interval, self.chance, self.cap)])
        yield Rule(Trigger.KILL, exchange(self.terms), when=self.terms_met)
