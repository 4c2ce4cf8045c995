from rpg.level.properties import file_prop, prop
from rpg.sim.game import Game
from rpg.sim.player import Player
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
