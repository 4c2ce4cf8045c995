"""A story's variables as counters, and its expressions as tests of those."""

import math
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, reduce
from pathlib import Path
from typing import Any, NamedTuple

from rpg.checker.branch import index_counter, note_counter
from rpg.sim.rulebook import Condition
from rpg.sim.scene_effects import PLAYER, WalkTo
from rpg.sim.story import Story
from rpg.yarn import Location, Program, YarnError
from rpg.yarn.evaluator import Evaluator
from rpg.yarn.expressions import Call, Expression, Value, Variable, walk
from rpg.yarn.program import VISITS, Assign, Guard, constant_text, expressions_of

_NOWHERE = Location("")
_LEAST_GUESS = 20  # of how high a counter must be followed, where an expression does not say
_DEEPEST = 30  # smart variables within each other
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


class Bound(NamedTuple):
    """That a counter is at least so high, or else that it is not."""

    name: str
    level: int
    reached: bool


class Test(NamedTuple):
    """What is known of a condition that holds."""

    needs: frozenset[Bound] = frozenset()
    sways: frozenset[Bound] = frozenset()  # all that can help it to hold
    exact: frozenset[str] = frozenset()  # counters that it uses in ways that bounds do not say
    lucky: bool = False
    possible: bool = True

    def and_(self, other: "Test") -> "Test":
        needs, possible = self.needs | other.needs, self.possible and other.possible
        sways, exact = self.sways | other.sways, self.exact | other.exact
        return Test(needs, sways, exact, self.lucky or other.lucky, possible)

    def or_(self, other: "Test") -> "Test":
        if not (self.possible and other.possible):
            return self if self.possible else other
        return self.and_(other)._replace(needs=self.needs & other.needs)


def as_condition(bounds: Iterable[Bound]) -> Condition:
    ordered = sorted(bounds)
    requires = tuple((each.name, each.level) for each in ordered if each.reached)
    return Condition(requires, tuple((e.name, e.level) for e in ordered if not e.reached))


def whereabouts_counter(map: Path, who: str) -> str:
    """It is 0 while someone is where they were drawn, and else stands for where they walked."""
    return index_counter(f"{who} on {map}")


class Variables:
    def __init__(self, story: Story, program: Program) -> None:
        self.story, self.program = story, program
        self.notes: dict[str, str] = {}  # by counter: its name among a game's notes
        self._texts: dict[str, list[Value]] = {}
        self._places: dict[tuple[str, str], int] = {}
        self.test = cache(self._test)
        parts = [p for s in program.steps for each, _ in expressions_of(s) for p in walk(each)]
        smart = [part for each in program.smart.values() for part in walk(each)]
        self._smart_luck = any(map(self._is_by_chance, smart))
        # Unless a script counts visits, any number of them is the same as one.
        self.counts_visits = any(_is_call(each, "visited_count") for each in parts + smart)
        values = [*program.defaults.values(), *(getattr(e, "value", 0) for e in parts + smart)]
        largest = max((abs(each) for each in values if not isinstance(each, str)), default=0)
        self.guess = max(_LEAST_GUESS, math.ceil(2 * largest))
        assigns = (each for each in program.steps if isinstance(each, Assign))
        irregular = (e for e in assigns if self.set_to(e) is None and self.added_by(e) is None)
        self._fractional = {each.variable for each in irregular}
        self._fractional |= {k for k, value in program.defaults.items() if isinstance(value, float)}

    def counter(self, stored: str) -> str:
        """For a name in a script's storage."""
        if stored in self.story.counter_of:
            return self.story.counter_of[stored]
        name = index_counter(stored) if stored.startswith("$") else note_counter(stored)
        self.notes[name] = stored
        return name

    def count_of(self, stored: str, value: Any) -> Any:
        """A value in storage as a count. Texts are numbered as they are met."""
        if isinstance(value, str):
            texts = self._texts.setdefault(stored, [self.program.defaults[stored]])
            texts += [value] * (value not in texts)
            return texts.index(value)
        once_is_all = stored.startswith(VISITS) and not self.counts_visits
        return int(bool(value)) if once_is_all else (value or 0) + 0

    def value_of(self, stored: str, count: int) -> Value:
        return self._texts[stored][count] if stored in self._texts else count

    def place_index(self, walk: WalkTo, title: str) -> int:
        """Stands for where someone walks to. Where the player is depends on the node that runs."""
        place = walk.place, title * (walk.place == PLAYER)
        return self._places.setdefault(place, len(self._places) + 1)

    def set_to(self, step: Assign) -> int | None:
        """The count that it always sets, if that is a whole number."""
        value = self._constant(step.value)
        return (
            None
            if value is None or isinstance(value, float)
            else self.count_of(step.variable, value)
        )

    def added_by(self, step: Assign) -> int | None:
        """The whole number that it always adds."""
        match step.value:
            case Call("+" | "-" as sign, (Variable(step.variable), other)):
                amount = self._constant(other)
            case Call("+" as sign, (other, Variable(step.variable))):
                amount = self._constant(other)
            case _:
                return None
        return amount * (1 if sign == "+" else -1) if isinstance(amount, int) else None

    def reading(self, expression: Expression) -> Test:
        """Of an expression that is not understood, and in which any value may matter."""
        test = self.any_value_of(frozenset(map(self.counter, self._reads(expression))))
        return test._replace(lucky=self._is_lucky(expression))

    def any_value_of(self, names: frozenset[str]) -> Test:
        bounds = (Bound(name, self.guess, reached) for name in names for reached in (True, False))
        return Test(sways=frozenset(bounds), exact=names)

    def guard(self, guard: Guard, holds: bool) -> Test:
        tests = [self.test(each, holds) for each in guard.conditions]
        tests += [_bound(self.counter(guard.once), 1, not holds)] if guard.once else []
        return reduce(Test.and_ if holds else Test.or_, tests, Test(possible=holds))

    def _test(self, expression: Expression, holds: bool, depth: int = 0) -> Test:
        if (value := self._constant(expression)) is not None:
            return Test(possible=bool(value) == holds)
        match expression:
            case Variable(name) if name in self.program.smart and depth < _DEEPEST:
                return self.test(self.program.smart[name], holds, depth + 1)
            case Call("not", (inner,)):
                return self.test(inner, not holds, depth)
            case Call("and" | "or" as operator, (left, right)):
                join = Test.and_ if (operator == "and") == holds else Test.or_
                return join(self.test(left, holds, depth), self.test(right, holds, depth))
            case Call(operator, (left, right)) if operator in _MIRRORED:
                found = self._compared(left, operator, right, holds)
                found = found or self._compared(right, _MIRRORED[operator], left, holds)
                return found or self.reading(expression)
        stored = self._stored(expression)
        return _bound(self.counter(stored), 1, holds) if stored else self.reading(expression)

    def _compared(self, left: Expression, how: str, right: Expression, holds: bool) -> Test | None:
        stored, value = self._stored(left), self._constant(right)
        if isinstance(value, bool):
            return self.test(left, holds == (value == (how == "==")))
        if not stored or value is None or stored in self._fractional:
            return None
        name = self.counter(stored)
        number = self.count_of(stored, value) if isinstance(value, str) else value
        lowest, above = math.ceil(number), math.floor(number) + 1
        if how not in ("==", "!="):
            return _bound(name, lowest if how in ("<", ">=") else above, holds == (">" in how))
        if holds == (how == "=="):
            return _bound(name, lowest, True).and_(_bound(name, above, False))
        return _bound(name, lowest, False).or_(_bound(name, above, True))

    def _stored(self, expression: Expression) -> str | None:
        """The name in storage that the expression merely reads."""
        match expression:
            case Variable(name) if name not in self.program.smart:
                return name
            case Call("visited" | "visited_count", (title,)) if constant_text(title):
                return f"{VISITS}{constant_text(title)}"
        return None

    def _constant(self, expression: Expression) -> Value | None:
        if not self._reads(expression) and not self._is_lucky(expression):
            with suppress(YarnError):
                return Evaluator(self.program, {}, int).value(expression, _NOWHERE)
        return None

    def _reads(self, expression: Expression) -> set[str]:
        return self.program.reads(Assign("", _NOWHERE, "", expression))

    def _is_lucky(self, expression: Expression) -> bool:
        parts = list(walk(expression))
        smart = any(
            isinstance(each, Variable) and each.name in self.program.smart for each in parts
        )
        return any(map(self._is_by_chance, parts)) or (smart and self._smart_luck)

    def _is_by_chance(self, part: Expression) -> bool:
        function = self.program.functions.get(part.name) if isinstance(part, Call) else None
        return bool(function and function.by_chance)


def _bound(name: str, level: int, reached: bool) -> Test:
    bounds = frozenset([Bound(name, level, reached)])
    return Test(bounds, bounds)


def _is_call(part: Expression, name: str) -> bool:
    return isinstance(part, Call) and part.name == name
