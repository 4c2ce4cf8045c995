from collections.abc import Iterator

from rpg.level.properties import prop
from rpg.sim.effects import (
    Win,
    exchange,
)
from rpg.sim.game import Game
from rpg.sim.player import Player
from rpg.sim.rulebook import Rule, Trigger
from rpg.sim.thing import Lockable, Visible


class Goal(Lockable, Visible, name="goal", colour="#ffffff"):
    """Wins the game on touch, if its terms are met."""

    usual_sprite = "flag"

    text = prop("", "The ending, shown on the victory screen.")

    def on_touch(self, game: Game, player: Player) -> None:
        if not self.terms.allows(game.counters):
            game.emit("locked", self.position, self.refusal(game.counters))

    def while_touching(self, game: Game, player: Player) -> None:
        if not game.outcome and self.terms.allows(game.counters):
            game.exchange(self.terms, player)
            game.end("won", self.text)

    def declare_rules(self) -> Iterator[Rule]:
        yield Rule(Trigger.TOUCH, [], when=self.terms_met)
        yield Rule(Trigger.TOUCH, [self.refuse()])
        yield Rule(Trigger.STAY, [*exchange(self.terms), Win(self.text)], when=self.terms_met)
