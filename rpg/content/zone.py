from collections.abc import Iterator, Mapping
from typing import Any

from rpg.level.properties import prop
from rpg.level.rules import Climate
from rpg.sim import effects
from rpg.sim.effects import (
    Emit,
    Hurt,
    Pace,
    once,
)
from rpg.sim.events import EventKind
from rpg.sim.game import Game
from rpg.sim.harm import hurt_player
from rpg.sim.player import Player
from rpg.sim.rulebook import Effects, If, Rule, Trigger
from rpg.sim.thing import Thing


class Zone(Thing, Climate, name="zone", colour="#6fd0f0"):
    """An area with its own weather, music or speed, or one that hurts, tells or gives.

    With `requires` or `unless`, it is there only while they hold.
    """

    speed = prop(
        1.0, "How many times as fast the player goes here; 0.5 is mud.", least=0.05, most=10
    )
    damage = prop(0, "The health that it takes each second.")
    text = prop("", "A hint, shown for a few seconds on entering.")
    once = prop(False, "Shows the hint only the first time.")

    def climate(self) -> Mapping[str, Any]:
        return {name: value for name, value in self.stated.items() if name in Climate.properties}

    def on_touch(self, game: Game, player: Player) -> None:
        if self.text and not game.memory(self).get("told"):
            game.emit("notice", text=self.text)
            game.memory(self)["told"] = self.once
        if self.terms.allows(game.counters):
            game.deal(self)

    def while_touching(self, game: Game, player: Player) -> None:
        player.pace *= self.speed
        hurt_player(game, player, self.damage)

    def declare_rules(self) -> Iterator[Rule]:
        hint: Effects = (Emit(EventKind.NOTICE, self.text, at_player=True),) if self.text else ()
        hint = once("told", hint) if self.once else hint
        yield Rule(Trigger.TOUCH, [*hint, If(self.terms_met, effects.deal(self.terms))])
        yield Rule(Trigger.STAY, [Pace(self.speed), *[Hurt(self.damage)] * bool(self.damage)])
