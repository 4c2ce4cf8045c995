from collections.abc import Iterator

from rpg.content.hostile import Hostile
from rpg.sim.effects import (
    Appear,
    exchange,
)
from rpg.sim.game import Game
from rpg.sim.rulebook import ALWAYS, GONE, If, Mark, Rule, Trigger


class Monster(Hostile, name="monster", colour="#e0484e"):
    """One enemy. Killed, it `gives` what it gives and never comes back.

    With `requires` or `unless`, it is there only while they hold.
    """

    def on_arrive(self, game: Game) -> None:
        if not game.place.memories.get(self.id, {}).get("gone"):
            self.put(game)

    def on_kill(self, game: Game) -> None:
        super().on_kill(game)
        game.remove(self)

    def declare_rules(self) -> Iterator[Rule]:
        yield Rule(Trigger.ARRIVE, [Appear()], when=ALWAYS.without(GONE))
        yield Rule(Trigger.KILL, [If(self.terms_met, exchange(self.terms)), Mark(GONE)])
