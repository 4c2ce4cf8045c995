from collections.abc import Iterator

from rpg.level.properties import prop
from rpg.level.sheets import FACINGS
from rpg.sim import effects
from rpg.sim.effects import (
    Hop,
)
from rpg.sim.game import Game
from rpg.sim.input import ticks
from rpg.sim.player import Player
from rpg.sim.rulebook import If, Rule, Trigger
from rpg.sim.thing import Thing
from rpg.space.movement import box_at
from rpg.space.walls import Passage
from rpg.tiled.model import Point

HOP_SECONDS = 0.3


class Ledge(Thing, name="ledge", colour="#7fb069"):
    """A one-way edge: a solid rectangle that the player hops over in its `direction`.

    There must be room to land just beyond it. Monsters cannot follow.
    """

    blocks = True
    can_open = True  # never opens, but like a gate it stands on a bridge

    direction = prop("down", "The way that it can be crossed.", choices=FACINGS)

    def landing(self, position: Point, half: Point) -> Point | None:
        """Where a body would come down that hops from a position, if that is on the high side."""
        left, top, right, bottom = self.area.pixel_box
        x, y = position
        return {
            "down": (x, bottom + half[1]) if y < top else None,
            "up": (x, top - half[1]) if y > bottom else None,
            "right": (right + half[0], y) if x < left else None,
            "left": (left - half[0], y) if x > right else None,
        }[self.direction]

    def on_bump(self, game: Game, player: Player, first: bool) -> None:
        dx, dy = FACINGS[self.direction]
        landing = self.landing(player.position, player.half)
        if not landing or player.pushing[0] * dx + player.pushing[1] * dy <= 0:
            return
        if game.walls.check(*box_at(landing, player.half)) is Passage.PASS:
            player.hop_from, player.position = player.position, landing
            player.hop_until, player.moved = game.ticks + ticks(HOP_SECONDS), (0, 0)
            player.route = player.route[-1:]
            game.emit("jump")
            if self.terms.allows(game.counters):
                game.deal(self)

    def declare_rules(self) -> Iterator[Rule]:
        yield Rule(
            Trigger.PUSH, [Hop(self.direction), If(self.terms_met, effects.deal(self.terms))]
        )
