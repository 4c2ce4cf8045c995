"""An object that takes part in play."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from rpg.level.level import Level
from rpg.level.looks import Look
from rpg.level.map_properties import Pictured
from rpg.level.placed_object import PlacedObject
from rpg.level.properties import prop
from rpg.sim.effects import Refuse
from rpg.sim.figure import Figure
from rpg.sim.player import Player
from rpg.sim.rulebook import GONE, Condition, Effect, Rule, Rules, Trigger, all_within
from rpg.sim.rulebook import Memory as Memory
from rpg.space.grid import Box

E = TypeVar("E", bound=Effect)

# A hook's `game` is the `Game`, which imports this file. With a Protocol in its place, a type
# checker would refuse every override that is annotated with `Game`.
AnyGame = Any

NO_PICTURE = tuple(Pictured.properties)
_HOOKS = {
    Trigger.TOUCH: "on_touch",
    Trigger.STAY: "while_touching",
    Trigger.BUMP: "on_bump",
    Trigger.PUSH: "on_bump",
    Trigger.USE: "on_use",
    Trigger.KILL: "on_kill",
    Trigger.LAND: "on_land",
    Trigger.ARRIVE: "on_arrive",
    Trigger.VANISH: "on_vanish",
    Trigger.TICK: "on_tick",
}


def opened_in(memories: Mapping[int, Memory]) -> set[int]:
    """The ids of the things that were taken, opened or defeated."""
    return {thing_id for thing_id, memory in memories.items() if memory.get(GONE)}


class Thing(PlacedObject, Pictured):
    """Subclass it with `name=`, and declare its rules or override its hooks.

    A hook that is not overridden runs the rules. A thing is shared by every game on its level, so
    it keeps what changes in `game.memory(self)`.
    """

    level: Level
    overridable = (*_HOOKS.values(), "declare_rules")
    hooked_triggers: ClassVar[frozenset[Trigger]] = frozenset()  # answered in Python, not by rules
    touched_on_arrival: ClassVar[bool] = True  # False: the player must first step off it
    ignores_rivals: ClassVar[bool] = False  # True: only the first player sets off its rules
    usual_sprite: ClassVar[str] = ""
    event_look: Look | None = None  # plays where it breaks
    reach: float = 0.6  # tiles from which it can be used

    def __init_subclass__(cls, name: str = "", colour: str = "") -> None:
        super().__init_subclass__(name, colour)
        cls.hooked_triggers = frozenset(
            each for each, hook in _HOOKS.items() if getattr(cls, hook) is not getattr(Thing, hook)
        )

    def declare_rules(self) -> Rules:
        """What it does, as data that the checker can reason about."""
        return ()

    def on_arrive(self, game: AnyGame) -> None:
        game.run_rules(self, Trigger.ARRIVE)

    def on_vanish(self, game: AnyGame) -> None:
        game.run_rules(self, Trigger.VANISH)

    def on_tick(self, game: AnyGame) -> None:
        game.run_rules(self, Trigger.TICK)

    def on_kill(self, game: AnyGame) -> None:
        game.run_rules(self, Trigger.KILL)

    def on_land(self, game: AnyGame) -> None:
        game.run_rules(self, Trigger.LAND)

    def on_touch(self, game: AnyGame, player: Player) -> None:
        game.run_rules(self, Trigger.TOUCH, player)

    def while_touching(self, game: AnyGame, player: Player) -> None:
        game.run_rules(self, Trigger.STAY, player)

    def on_bump(self, game: AnyGame, player: Player, first: bool) -> None:
        if first:
            game.run_rules(self, Trigger.BUMP, player)
        game.run_rules(self, Trigger.PUSH, player)

    def on_use(self, game: AnyGame, player: Player) -> None:
        game.run_rules(self, Trigger.USE, player)

    @cached_property
    def rules_by_trigger(self) -> dict[Trigger, list[Rule]]:
        """Its rules by trigger, in the order in which they are tried."""
        rulebook: dict[Trigger, list[Rule]] = {}
        for rule in self.declare_rules():
            rulebook.setdefault(rule.trigger, []).append(rule)
        return rulebook

    def responds_to(self, trigger: Trigger) -> bool:
        return trigger in self.hooked_triggers or trigger in self.rules_by_trigger

    def effects_of_kind(self, kind: type[E]) -> list[E]:
        effects = (
            each for rules in self.rules_by_trigger.values() for r in rules for each in r.effects
        )
        return [each for each in all_within(effects) if isinstance(each, kind)]

    @cached_property
    def present_when(self) -> Condition:
        return Condition.meeting(self.presence_terms)

    @property
    def terms_met(self) -> Condition:
        return Condition.meeting(self.terms)

    def usable(self, memory: Memory) -> bool:
        """Has the interact key anything to do with it still? A chest that is open has not."""
        rules = self.rules_by_trigger.get(Trigger.USE, ())
        return Trigger.USE in self.hooked_triggers or any(each.when.fits(memory) for each in rules)

    def box(self, game: AnyGame) -> Box:
        """Where it is now."""
        return self.area.box

    @property
    def fixed_box(self) -> Box | None:
        """Where it stops the player, if it is solid and never moves."""
        return None

    def solid_box(self, game: AnyGame) -> Box | None:
        """Stops the player unless that would trap them. Monsters ignore it."""
        return self.fixed_box

    def climate(self) -> Mapping[str, Any]:
        """The weather and music that it sets while the player is in it."""
        return {}

    def prepare(self) -> None:
        _ = self.sprite_look  # so that a bad sprite is warned of now

    @cached_property
    def sprite_look(self) -> Look | None:
        """Its `sprite`, or else its class's usual one. None if it has neither, or is a tile."""
        usual, sprite = self.choose_sprite(), self.sprite
        if (own := self.properties.get("sprite")) and own.kind != "sprite":
            return None  # someone's class has its own use for the name
        if isinstance(sprite, str):  # given in the body of a class
            sprite = Pictured(replace(self.written, values={"sprite": sprite})).sprite
        if not sprite and (self.source.gid or not usual or "sprite" in self.stated):
            return None
        return self.level.look(sprite, usual or "bag", self.layout, self.scale)

    def choose_sprite(self) -> str:
        return self.usual_sprite

    def sprite_frame(self, memory: Memory) -> int | None:
        return 0 if self.sprite_look and self.sprite_look.sheet.walks else None

    def shows_tile(self, memory: Memory) -> bool:
        """If it is a tile object: should the tile be drawn where Tiled has it?"""
        return "sprite" not in self.stated and not memory.get(GONE)

    def figures(self, memory: Memory) -> list[Figure]:
        if not self.sprite_look or memory.get(GONE):
            return []
        return [Figure(self.sprite_look, self.position, frame=self.sprite_frame(memory))]

    def figures_when_absent(self) -> list[Figure]:
        return []


class Lockable(Thing):
    """A thing that is always there, and whose terms are a lock."""

    terms_are_lock = True

    locked = prop("", "Said when its terms are not met.")

    def refuse(self, *, at_player: bool = False, speaker: str | None = None) -> Refuse:
        return Refuse(self.requires + self.takes, self.locked, at_player, speaker)
