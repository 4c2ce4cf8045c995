"""What each object can do to the counters, in the one form that the search reads.

This restates the hooks in `rpg.content`; the random puzzles in the tests keep the two in step.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from rpg.content.hostile import Hostile
from rpg.content.talker import Talker
from rpg.level.counters import Amounts, Terms
from rpg.level.level import Level
from rpg.level.placed import Placed
from rpg.level.rules import Rules
from rpg.tiled.model import Layer

Counts = dict[str, int]

# These depend on how well the game is played. The score does not: it counts kills and gifts.
UNFORESEEABLE = ("health", "lives", "caught", "difficulty")
TOUCHED = ("item", "zone", "door", "goal", "strange")
TALKERS = ("npc", "sign", "chest", "switch")
HOSTILE = ("monster", "spawner")
_BY_TOUCH = ("on_touch", "while_touching")
_UNPROMPTED = ("on_tick", "on_arrive", "on_vanish")
_HOOKS = (*_BY_TOUCH, *_UNPROMPTED, "on_use", "on_bump", "on_kill", "usable", "exists")


@dataclass(frozen=True)
class Rule(Terms):
    """Terms less the unforeseeable counters. `vague` names one that they tested."""

    vague: str = ""

    @classmethod
    def of(cls, *all_terms: Terms) -> Rule:
        def joined(part: str) -> Amounts:
            amounts = (each for terms in all_terms for each in getattr(terms, part))
            return tuple(each for each in amounts if each[0] not in UNFORESEEABLE)

        tested = (name for terms in all_terms for name, _ in tests_of(terms))
        vague = next((name for name in tested if name in UNFORESEEABLE), "")
        return cls(joined("requires"), joined("unless"), joined("gives"), joined("takes"), vague)


@dataclass(eq=False)
class Deal:
    thing: Placed
    terms: Rule
    flag: int = 0  # the bit that is set once it is made; 0 if it can be made again
    key: str = ""  # a speech's or choice's property; "off" for a switch going off
    label: str = ""  # of a choice
    sole: bool = True  # False if making it rules out another
    choices: list[Deal] = field(default_factory=list)


@dataclass(eq=False)
class Actor:
    thing: Placed
    kind: str  # a built-in class, or "strange"
    present: Rule
    deals: list[Deal]  # for a talker, its speeches in the order in which they are tried
    arms: list[Rule] = field(default_factory=list)  # it is killed with any one of these
    undoings: list[Deal] = field(default_factory=list)  # of a switch that toggles
    matters: bool = True

    @cached_property
    def steady(self) -> bool:
        """Does it act for as long as it is touched, and not just on the first touch?"""
        return self.kind == "goal" or (self.kind == "item" and bool(self.deals[0].flag))

    @cached_property
    def spent(self) -> int:
        """Bits of which any means that it does nothing more."""
        once = self.kind in ("item", "gate", "chest", "switch", "monster")
        return sum({deal.flag for deal in self.deals}) if once else 0

    def all_deals(self) -> Iterator[Deal]:
        for deal in (*self.deals, *self.undoings):
            yield deal
            yield from deal.choices


def tests_of(terms: Terms) -> Amounts:
    return terms.requires + terms.unless + terms.takes


def layer_terms(level: Level, layer: Layer) -> list[Terms]:
    return [level.layer_rules[each.id].terms for each in layer.lineage()]


def presence(thing: Placed) -> Rule:
    """When it is there. For a lock, that is up to its layers alone."""
    own = [Terms(thing.requires, thing.unless)] if not thing.terms_are_lock else []
    return Rule.of(*layer_terms(thing.level, thing.layer), *own)


def built_in(thing: Placed) -> type[Placed]:
    return next(each for each in type(thing).__mro__ if each.__module__.startswith("rpg."))


def own_hooks(thing: Placed) -> set[str]:
    """What a class from someone's Python does in its own way."""
    ours = built_in(thing)
    return {
        hook for hook in _HOOKS if getattr(type(thing), hook, None) is not getattr(ours, hook, None)
    }


def acts_unprompted(thing: Placed) -> bool:
    return not own_hooks(thing).isdisjoint(_UNPROMPTED)


class Casting:
    """Turns objects into actors, and hands out the bits that remember what is done."""

    def __init__(self) -> None:
        self._bits = (1 << index for index in count())

    def actor(self, thing: Placed, rules: Rules) -> Actor | None:
        kind, present = built_in(thing).class_name, presence(thing)
        if hooks := own_hooks(thing):
            touched = kind in TOUCHED or not hooks.isdisjoint(_BY_TOUCH)
            return Actor(thing, "strange", present, []) if touched else None
        if isinstance(thing, Talker) and kind in TALKERS:
            return self._talker(thing, kind, present)
        if isinstance(thing, Hostile) and kind in HOSTILE:
            return self._hostile(thing, kind, present, rules)
        terms = thing.terms
        once = {
            "item": not getattr(thing, "respawn", 0),
            "gate": True,
            "door": bool(terms.gives or terms.takes),
            "goal": False,
        } | dict.fromkeys(("zone", "spawn", "ledge"), terms.is_gift)
        if kind not in once:
            return None
        return Actor(thing, kind, present, [Deal(thing, Rule.of(terms), self._bit(once[kind]))])

    def _bit(self, wanted: bool) -> int:
        return next(self._bits) if wanted else 0

    def _talker(self, thing: Talker, kind: str, present: Rule) -> Actor:
        actor = Actor(thing, kind, present, [])
        toggles, once = getattr(thing, "toggle", False), kind in ("chest", "switch")
        shared = self._bit(once and not toggles)
        sole = not once or not (toggles or len(thing.speeches) > 1 or thing.speeches[0].choices)
        for speech in thing.speeches:
            flag = shared or self._bit(toggles or speech.terms.is_gift)
            choices = [
                Deal(thing, Rule.of(c.terms), self._bit(c.terms.is_gift), c.key, c.label, sole)
                for c in speech.choices
                if c.terms.gives or c.terms.takes
            ]
            actor.deals.append(
                Deal(thing, Rule.of(speech.terms), flag, speech.key, "", sole, choices)
            )
            if toggles:
                back = Rule.of(Terms(takes=speech.terms.gives))
                actor.undoings.append(Deal(thing, back, flag, "off", sole=False))
        return actor

    def _hostile(self, thing: Hostile, kind: str, present: Rule, rules: Rules) -> Actor:
        points = Terms(gives=(("score", thing.score),) if thing.score else ())
        flag = self._bit(kind == "monster")
        deals = [Deal(thing, Rule.of(thing.terms, points), flag, sole=not thing.takes)]
        if thing.takes:
            # Killed by a player who cannot pay, it drops nothing.
            deals.append(Deal(thing, Rule.of(points), flag, sole=False))
        weapons = [
            (rules.shots and rules.shot_damage, rules.shots_require),
            (rules.attack, rules.attack_requires),
        ]
        arms = [Rule.of(Terms(needs)) for harms, needs in weapons if harms]
        return Actor(thing, kind, present, deals, arms if getattr(thing, "cap", 1) else [])


def carry_out(deals: Iterable[Deal], counts: Counts, flags: int, caps: Mapping[str, int]) -> int:
    """Changes `counts`, which has only the counters that matter. Returns the new flags."""
    for deal in deals:
        flags = flags & ~deal.flag if deal.key == "off" else flags | deal.flag
        for name, amount in deal.terms.takes:
            counts[name] -= amount
        for name, amount in deal.terms.gives:
            if (held := counts.get(name)) is not None:
                most = held + amount if deal.flag else max(held, caps[name])
                counts[name] = min(held + amount, most)
    return flags


def options(actor: Actor, counts: Counts, flags: int) -> list[tuple[tuple[Deal, ...], str]]:
    """The ways in which it can act now: the deals made, and any unforeseeable counter involved."""
    if not actor.present.applies(counts):
        return []
    vague = actor.present.vague
    if flags & actor.spent:
        undoings = (each for each in actor.undoings if flags & each.flag)
        return [((u,), vague or u.terms.vague) for u in undoings if u.terms.allows(counts)]
    if actor.kind in TALKERS:
        return _talks(actor, counts, flags)
    if actor.kind in HOSTILE:
        arms = [each.vague for each in actor.arms if each.applies(counts)]
        if not arms:
            return []
        vague = vague or min(arms)
    for deal in actor.deals:
        made = bool(flags & deal.flag)
        if actor.kind == "door" and made and deal.thing.takes:
            return [((), vague)]
        if deal.terms.allows(counts) and (actor.kind == "door" or not made):
            idle = actor.kind == "door" and (made or not deal.flag)
            return [(() if idle else (deal,), vague or deal.terms.vague)]
    return []


def _talks(actor: Actor, counts: Counts, flags: int) -> list[tuple[tuple[Deal, ...], str]]:
    found: list[tuple[tuple[Deal, ...], str]] = []
    vague = actor.present.vague
    for speech in actor.deals:
        if not speech.terms.allows(counts):
            continue
        vague = vague or speech.terms.vague
        changes = speech.flag or speech.terms.takes or speech.terms.gives
        said = (speech,) if changes and not flags & speech.flag else ()
        after = dict(counts)
        carry_out([replace(each, flag=1) for each in said], after, 0, {})
        found += [(said, vague)] * bool(said)
        found += [
            ((*said, choice), vague or choice.terms.vague)
            for choice in speech.choices
            if choice.terms.allows(after) and not flags & choice.flag
        ]
        if not speech.terms.vague:
            break
    return found
