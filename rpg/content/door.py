from collections.abc import Iterator

from rpg.level.properties import file_prop, prop
from rpg.sim.effects import (
    Travel,
    exchange,
    once,
)
from rpg.sim.game import Game
from rpg.sim.player import Player
from rpg.sim.rulebook import Condition, Rule, Trigger
from rpg.sim.thing import Lockable
from rpg.sim.travel import locate
from rpg.tiled.errors import MapError


class Door(Lockable, name="door", colour="#4f9be8"):
    """A way to another place, taken on touch.

    It `takes` and `gives` the first time only, and one that has taken something stays unlocked.
    """

    touched_on_arrival = False

    to = file_prop("map", "The map that it leads to; leave it empty for this map.")
    at = prop("", "The name of the spawn to arrive at, or a tile as `COL,ROW`.")

    def on_touch(self, game: Game, player: Player) -> None:
        if player is not game.player or not (self.to or self.at):
            return
        passed = game.memory(self).get("passed")
        if not (passed and self.takes) and not self.terms.allows(game.counters):
            game.emit("locked", text=self.refusal(game.counters))
            return
        try:
            game.go(locate(game, self.to or self.level.path, self.at))
        except MapError as error:
            game.emit("notice", text=f"This way leads to {error.path.name}: {error.message}")
            return
        if not passed and (self.takes or self.gives):
            game.memory(self)["passed"] = True
            game.exchange(self.terms)

    def declare_rules(self) -> Iterator[Rule]:
        if not (self.to or self.at):
            return
        travel = Travel(self.to, self.at)
        if self.takes:
            yield Rule(Trigger.TOUCH, [travel], when=Condition(marked=("passed",)))
        toll = once("passed", exchange(self.terms))
        yield Rule(Trigger.TOUCH, [travel, *toll], when=self.terms_met)
        yield Rule(Trigger.TOUCH, [self.refuse(at_player=True)])
