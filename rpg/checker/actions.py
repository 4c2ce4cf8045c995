"""The things' declared rules, laid out for the search to read without running them.

A thing's marks become counters with names of their own, so a state of the game is only counts.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from rpg.level.counters import Amounts
from rpg.level.map_properties import PlayerRules
from rpg.sim import effects as kinds
from rpg.sim.breed import Breed
from rpg.sim.creature import Creature
from rpg.sim.effects import Appear, Exchange, Hop, Hurt, Reset, Say, Travel, Win
from rpg.sim.rulebook import ALWAYS, Condition, Effect, Effects, If, Mark, Rule, Trigger, all_within
from rpg.sim.thing import Thing

E = TypeVar("E", bound=Effect)

# These counters depend on how well the game is played. The score only counts kills and gifts.
UNFORESEEABLE = ("health", "lives", "caught", "difficulty")
LIVES = "lives="  # the lives of a player who is caught only on purpose
TOUCHES = ("touch", "stay")
_CHANGES = (Exchange, Mark, Travel, Hop, Win)
_UNDERSTOOD = (*_CHANGES, If, Hurt, Reset, Appear, kinds.Pace, kinds.Power, kinds.Replenish)
_KINDS = {Trigger.BUMP: "push", Trigger.ARRIVE: "touch", Trigger.TICK: "stay"}
_UNPROMPTED = (Trigger.ARRIVE, Trigger.TICK, Trigger.VANISH)


@dataclass(eq=False)
class Branch:
    """Effects that happen together: those directly in a rule, an `If` or a choice."""

    needs: Condition
    overruled_by: tuple[Condition, ...] = ()  # none of these may hold
    unasked: tuple[Condition, ...] = ()  # what is tested after the player's last decision
    effects: Effects = ()
    takes: Counter[str] = field(default_factory=Counter)
    gives: Counter[str] = field(default_factory=Counter)
    given_with: Counter[str] = field(default_factory=Counter)  # also by the branches round it
    leads_on: bool = False  # does a branch within it change counters?
    ended_by: Amounts = ()  # counters that are never taken, and that rule it out for good

    @cached_property
    def tests(self) -> Amounts:
        conditions = self.needs, *self.overruled_by
        return tuple(test for each in conditions for test in each.requires + each.unless)

    @cached_property
    def asks(self) -> Counter[str]:
        """For each counter, the highest count that it tests or takes."""
        return Counter(dict(sorted(self.tests))) | self.takes

    @cached_property
    def once(self) -> bool:
        return self.is_over(self.given_with)

    @cached_property
    def endless(self) -> bool:
        """Can it happen again and again, with no mark to hold it back?"""
        held_back = any(is_mark(name) and name in self.given_with for name, _ in self.needs.unless)
        return not self.once and not held_back

    @cached_property
    def moves_on(self) -> bool:
        return any(isinstance(each, Travel | Hop | Win) for each in self.effects)

    def find(self, kind: type[E]) -> E | None:
        return find(self.effects, kind)

    def is_over(self, counts: Mapping[str, int]) -> bool:
        return any(counts.get(name, 0) >= count for name, count in self.ended_by)


@dataclass(eq=False)
class Action:
    """What one thing does on one trigger."""

    thing: Thing
    kind: str  # touch, stay, push, use, kill, land or catch
    rules: list[Rule]
    present: Condition
    everywhere: bool = False  # it acts wherever the player is on its map
    weapons: list[Condition] = field(default_factory=lambda: [ALWAYS])  # one of them must hold
    can_appear: bool = True  # False for a creature that has no room for a body
    doubt: str = ""  # why the search cannot tell what it does
    risk: str = ""  # why only playing can tell whether the player manages it

    @cached_property
    def branches(self) -> list[Branch]:
        found: list[Branch] = []
        earlier: tuple[Condition, ...] = ()
        for rule in [] if self.doubt else self.rules:
            when = self._counted(rule.when)
            root = Branch(both(self._counted(self.present), when), earlier)
            found += self._branches(root, rule.effects)
            earlier += (when,)
            if rule.when == ALWAYS:
                break
        return found

    @cached_property
    def resets(self) -> bool:
        """Its marks wear off, so a player who waits is never held up by them."""
        return bool(self.thing.effects_of_kind(Reset))

    def branches_with(self, kind: type[Effect]) -> list[Branch]:
        return [branch for branch in self.branches if branch.find(kind)]

    def _counted(self, condition: Condition) -> Condition:
        return counted(self.thing, condition, self.resets)

    def _branches(self, outer: Branch, effects: Effects) -> Iterator[Branch]:
        direct: Effects = tuple(each for each in effects if isinstance(each, _CHANGES))
        takes, gives = Counter[str](), Counter[str]()
        for effect in direct:
            if isinstance(effect, Exchange):
                takes, gives = takes + _tracked(effect.takes), gives + _tracked(effect.gives)
            elif isinstance(effect, Mark) and not self.resets:
                (gives if effect.on else takes)[mark_counter(self.thing, effect.name)] = 1
        outer = replace(outer, given_with=outer.given_with + gives)
        if direct:
            deeper = any(each.writes for effect in effects for each in all_within(effect.nested))
            yield replace(outer, effects=direct, takes=takes, gives=gives, leads_on=deeper)
        for effect in effects:
            if isinstance(effect, If):
                test = self._counted(effect.condition)
                inner = replace(outer, unasked=(*outer.unasked, test))
                passed = replace(inner, needs=both(outer.needs, test))
                yield from self._branches(passed, effect.then)
                inner.overruled_by += (test,)
                yield from self._branches(inner, effect.otherwise)
            elif isinstance(effect, Say):
                for choice in effect.choices:
                    needs = both(outer.needs, self._counted(both(choice.shown, choice.allowed)))
                    picked = replace(outer, needs=needs, unasked=())
                    yield from self._branches(picked, choice.effects)


def actions_of(thing: Thing, player: PlayerRules) -> Iterator[Action]:
    for trigger in Trigger:
        rules, hooked = thing.rulebook.get(trigger, []), trigger in thing.hooked_triggers
        present = ALWAYS if trigger is Trigger.LAND else thing.presence
        action = Action(thing, _KINDS.get(trigger, trigger), rules, present, trigger in _UNPROMPTED)
        effects = list(all_within(each for rule in rules for each in rule.effects))
        changes = any(each.writes or isinstance(each, Travel | Win | Hurt) for each in effects)
        changes |= any(isinstance(each, Mark) and each.on for each in effects)
        if hooked or not all(each.only_tells or isinstance(each, _UNDERSTOOD) for each in effects):
            action.doubt = "its class is written in Python"
        elif not rules or (not changes and (action.everywhere or trigger is Trigger.BUMP)):
            continue
        elif trigger is Trigger.VANISH or (thing.blocks and action.resets):
            action.doubt = "what it does depends on timing"
        elif action.kind == "push" and (trigger is Trigger.BUMP or not thing.blocks):
            action.risk = "it must be bumped into"
        elif find(effects, Hurt) and player.has_stakes:
            action.risk = "it hurts" if action.everywhere or action.kind not in TOUCHES else ""
        if trigger is Trigger.KILL and isinstance(thing, Creature):
            # Play adds the monster's score before its rules run, even if none of them holds.
            points = [Exchange(gives=(("score", thing.breed.score),))] * bool(thing.breed.score)
            rules = [*rules, Rule(trigger, ())]
            action.rules = [Rule(trigger, [*points, *r.effects], when=r.when) for r in rules]
            action.present, action.weapons = both(present, alive(thing)), weapons(player)
        yield action
    if player.has_stakes and harm(thing):
        present = both(thing.presence, alive(thing))
        # With the last life, a catch only ends the game.
        spare = Condition(((LIVES, 2),)) if player.lives else ALWAYS
        caught = Rule(Trigger.STAY, [Exchange(takes=(("lives", 1),))], when=spare)
        yield Action(thing, "catch", [caught], present)


def find_endings(branches: list[Branch]) -> None:
    """Fill in `ended_by`, which depends on all that the game can take."""
    unsteady = {*UNFORESEEABLE, *(name for each in branches for name in each.takes)}
    for branch in branches:
        simple = (each.requires for each in branch.overruled_by if not each.unless)
        alone = (each[0] for each in simple if len(each) == 1)
        branch.ended_by = tuple(e for e in (*branch.needs.unless, *alone) if e[0] not in unsteady)


def weapons(player: PlayerRules) -> list[Condition]:
    shot = [Condition(player.shots_require)] * bool(player.shots and player.shot_damage)
    return shot + [Condition(player.attack_requires)] * bool(player.attack)


def harm(thing: Thing) -> int:
    """The most health that the thing takes at once, by touch or by shot."""
    if isinstance(thing, Creature) and thing.hostile:
        return harm_of(thing.breed)
    rules = (r for each in (Trigger.TOUCH, Trigger.STAY) for r in thing.rulebook.get(each, ()))
    effects = all_within(each for rule in rules for each in rule.effects)
    return max((each.damage for each in effects if isinstance(each, Hurt)), default=0)


def harm_of(breed: Breed) -> int:
    return max(breed.damage, getattr(breed.behaviour, "shot_damage", 0))


def alive(thing: Thing) -> Condition:
    """When a creature has a body."""
    rules = thing.rulebook.get(Trigger.ARRIVE, [])
    return next((rule.when for rule in rules if find(rule.effects, Appear)), ALWAYS)


def find(effects: Iterable[Effect], kind: type[E]) -> E | None:
    return next((each for each in effects if isinstance(each, kind)), None)


def both(first: Condition, second: Condition) -> Condition:
    return Condition(*(part + vars(second)[name] for name, part in vars(first).items()))


def counted(thing: Thing, condition: Condition, without_marks: bool = False) -> Condition:
    """The condition with the thing's marks as counters."""
    marked, unmarked = (
        tuple((mark_counter(thing, mark), 1) for mark in marks if not without_marks)
        for marks in (condition.marked, condition.unmarked)
    )
    return Condition(condition.requires + marked, condition.unless + unmarked)


def mark_counter(thing: Thing, mark: str) -> str:
    # No counter from a map has "=" in its name. Hex digits outlast the folding of letter case.
    return f"={id(thing)}={mark.encode().hex()}"


def marks_among(thing: Thing, counts: Mapping[str, int]) -> dict[str, bool]:
    prefix = mark_counter(thing, "")
    ours = (name.removeprefix(prefix) for name in counts if is_mark(name) and counts[name])
    return {bytes.fromhex(each).decode(): True for each in ours}


def is_mark(name: str) -> bool:
    return name.startswith("=")


def _tracked(amounts: Amounts) -> Counter[str]:
    return Counter({LIVES if name == "lives" else name: count for name, count in amounts})
