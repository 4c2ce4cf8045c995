"""An object that takes part in play."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from rpg.level.counters import spoken
from rpg.level.looks import Look
from rpg.level.placed import Placed
from rpg.level.properties import prop
from rpg.level.rules import Pictured
from rpg.sim.figure import Figure
from rpg.space.grid import Box

if TYPE_CHECKING:
    from rpg.sim.game import Game
    from rpg.sim.player import Player

Memory = dict[str, Any]


def opened_in(memories: Mapping[int, Memory]) -> set[int]:
    """The ids of the things that were taken, opened or defeated."""
    return {thing_id for thing_id, memory in memories.items() if memory.get("gone")}


class Thing(Placed):
    """Subclass it with `name=` and override the hooks that you need.

    A thing is shared by every game on its level, so it keeps what changes in `game.memory(self)`.
    """

    touched_on_arrival: ClassVar[bool] = True  # False: the player must first step off it
    reach: float = 0.6  # tiles from which it can be used

    def on_arrive(self, game: Game) -> None:
        """The player has come to its map, or the thing has just appeared."""

    def on_vanish(self, game: Game) -> None:
        """Its terms, or its layer's, have stopped holding."""

    def on_tick(self, game: Game) -> None:
        """Every tick."""

    @property
    def ticks_along(self) -> bool:
        """Override this to spare the calls of `on_tick` for objects that do not need them."""
        return True

    def on_touch(self, game: Game, player: Player) -> None:
        """The player's box has begun to touch it."""

    def while_touching(self, game: Game, player: Player) -> None:
        """Every tick for which it does."""

    def on_bump(self, game: Game, player: Player, first: bool) -> None:
        """Every tick for which the player pushes against it."""

    def on_use(self, game: Game, player: Player) -> None:
        """The player pressed the interact key beside it."""

    def usable(self, memory: Memory) -> bool:
        return True

    def box(self, game: Game) -> Box:
        """Where it is now."""
        return self.area.box

    def solid_box(self, game: Game) -> Box | None:
        """Stops the player unless that would trap them. Monsters and the checker ignore it."""
        return None

    def climate(self) -> Mapping[str, Any]:
        """The weather and music that it sets while the player is in it."""
        return {}

    def shows_tile(self, memory: Memory) -> bool:
        """If it is a tile object: should the tile be drawn where Tiled has it?"""
        return not memory.get("gone")

    def figures(self, memory: Memory) -> list[Figure]:
        return []


class Visible(Thing, Pictured):
    """A thing with a picture: its `sprite`, else its own tile, else its class's usual sprite."""

    usual_sprite: ClassVar[str] = ""

    @cached_property
    def look(self) -> Look | None:
        usual = self.choose_sprite()
        if not self.sprite and (self.source.gid or not usual or "sprite" in self.stated):
            return None
        return self.picture(self.level, usual or "bag")

    def prepare(self) -> None:
        super().prepare()
        _ = self.look  # so that a bad sprite is warned of now

    def choose_sprite(self) -> str:
        return self.usual_sprite

    def frame(self, memory: Memory) -> int | None:
        return 0 if self.look and self.look.sheet.walks else None

    def shows_tile(self, memory: Memory) -> bool:
        return "sprite" not in self.stated and not memory.get("gone")

    def figures(self, memory: Memory) -> list[Figure]:
        if not self.look or memory.get("gone"):
            return []
        return [Figure(self.look, self.position, frame=self.frame(memory))]


class Lockable(Thing):
    """A thing that is always there, and whose terms are a lock."""

    locked = prop("", "Said when its terms are not met.")

    def exists(self, counters: Mapping[str, int]) -> bool:
        return self.level.layer_active(self.layer, counters)

    def refusal(self, counters: Mapping[str, int]) -> str:
        needed = spoken(self.terms.lacking(counters))
        return self.locked or (f"You need: {needed}." if needed else "Not now.")
