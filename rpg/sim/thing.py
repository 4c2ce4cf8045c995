"""An object that takes part in play."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from rpg.level.counters import spoken
from rpg.level.looks import Look
from rpg.level.placed import Placed
from rpg.level.properties import prop
from rpg.level.rules import Pictured
from rpg.sim.effects import Refuse
from rpg.sim.figure import Figure
from rpg.sim.rulebook import Condition, Rule, Trigger
from rpg.space.grid import Box

if TYPE_CHECKING:
    from rpg.sim.game import Game
    from rpg.sim.player import Player

Memory = dict[str, Any]

HOOKS = {
    Trigger.TOUCH: "on_touch",
    Trigger.STAY: "while_touching",
    Trigger.BUMP: "on_bump",
    Trigger.PUSH: "on_bump",
    Trigger.USE: "on_use",
    Trigger.KILL: "on_kill",
    Trigger.ARRIVE: "on_arrive",
    Trigger.VANISH: "on_vanish",
    Trigger.TICK: "on_tick",
}


def opened_in(memories: Mapping[int, Memory]) -> set[int]:
    """The ids of the things that were taken, opened or defeated."""
    return {thing_id for thing_id, memory in memories.items() if memory.get("gone")}


class Thing(Placed):
    """Subclass it with `name=` and override the hooks that you need.

    A thing is shared by every game on its level, so it keeps what changes in `game.memory(self)`.
    """

    touched_on_arrival: ClassVar[bool] = True  # False: the player must first step off it
    reach: float = 0.6  # tiles from which it can be used

    def declare_rules(self) -> Iterable[Rule]:
        """What it does, as data that the checker can reason about."""
        return ()

    @cached_property
    def rulebook(self) -> dict[Trigger, list[Rule]]:
        """Its rules by trigger, in the order in which they are tried."""
        rulebook: dict[Trigger, list[Rule]] = {}
        for rule in self.declare_rules():
            rulebook.setdefault(rule.trigger, []).append(rule)
        return rulebook

    @cached_property
    def hooked_triggers(self) -> frozenset[Trigger]:
        """The triggers that its class answers in Python, which the checker cannot see into."""
        own = [each for each in type(self).__mro__ if not each.__module__.startswith("rpg.")]
        return frozenset(t for t, hook in HOOKS.items() if any(hook in vars(c) for c in own))

    @cached_property
    def presence(self) -> Condition:
        """When it is there: its layers' terms, and its own unless those are a lock."""
        terms = [self.level.layer_rules[each.id].terms for each in self.layer.lineage()]
        terms += [] if self.terms_are_lock else [self.terms]
        return Condition(sum((t.requires for t in terms), ()), sum((t.unless for t in terms), ()))

    @property
    def terms_met(self) -> Condition:
        return Condition.meeting(self.terms)

    @property
    def fixed_box(self) -> Box | None:
        """Where it stops the player, if it is solid and never moves."""
        return None

    def ignored_properties(self) -> list[str]:
        """The properties that the author has set on it to no effect."""
        return []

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

    terms_are_lock = True

    def refuse(self, *, at_player: bool = False, speaker: str | None = None) -> Refuse:
        return Refuse(self.requires + self.takes, self.locked, at_player, speaker)

    def refusal(self, counters: Mapping[str, int]) -> str:
        needed = spoken(self.terms.lacking(counters))
        return self.locked or (f"You need: {needed}." if needed else "Not now.")
