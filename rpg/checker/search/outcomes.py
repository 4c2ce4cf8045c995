"""What an action does in one state, found by running its rules with the interpreter of play."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from rpg.checker.actions import UNFORESEEABLE, Action, Branch, find, marks_among
from rpg.sim.effects import Choice, Say, Travel
from rpg.sim.rulebook import Effect, Effects, Facts, If, all_within, first_to_hold, run


class Counts(dict[str, int]):
    """The counters that matter, always in the same order. It is never changed once made."""

    def __missing__(self, _: str) -> int:
        return 0

    def __hash__(self) -> int:  # type: ignore[override]
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(tuple(self.values()))

    def up_to(self, ceilings: dict[str, int]) -> tuple[int, ...]:
        return tuple(map(min, map(self.__getitem__, ceilings), ceilings.values()))


@dataclass(eq=False)
class Outcome:
    action: Action
    branches: tuple[Branch, ...] = ()  # those carried out that matter
    effects: Effects = ()  # all that were carried out
    choices: tuple[Choice, ...] = ()  # the answers that lead here
    verb: str = ""
    doubt: str = ""  # why the search cannot count on it

    @cached_property
    def travel(self) -> Travel | None:
        return find(self.effects, Travel)

    @cached_property
    def moves_on(self) -> bool:
        return any(branch.moves_on for branch in self.branches)


class Interpreter:
    """Gives the outcomes of one action. Like outcomes of any two states are one object."""

    def __init__(self, action: Action, branches: list[Branch]) -> None:
        self._action, self._branches = action, branches
        conditions = action.present, *action.weapons
        self.tests = [test for each in conditions for test in each.requires + each.unless]
        self.tests += [test for each in branches for test in each.tests]
        # For each counter that it reads, the count above which all are alike to it.
        self.ceilings = sum((each.takes for each in branches), Counter(dict(sorted(self.tests))))
        self._outcomes: dict[object, Outcome] = {}
        self._by_state: dict[tuple[int, ...], list[Outcome]] = {}

    def outcomes(self, counts: Counts) -> list[Outcome]:
        key = counts.up_to(self.ceilings)
        if key not in self._by_state:
            self._by_state[key] = self._in_any_play(dict(zip(self.ceilings, key, strict=True)))
        return self._by_state[key]

    def _in_any_play(self, counts: dict[str, int]) -> list[Outcome]:
        """Unforeseeable counters are tried at each value that a rule asks about."""
        names = [name for name in UNFORESEEABLE if name in counts]
        values = ({0} | {count for each, count in self.tests if each == name} for name in names)
        tries = [self._run(counts | dict(zip(names, v, strict=True))) for v in product(*values)]
        certain = [each for each in tries[0] if all(each in other for other in tries)]
        unsure = (b for found in tries for e in found if e not in certain for b in e.branches)
        if not (branches := tuple(unsure)):
            return certain
        return [*certain, Outcome(self._action, branches, doubt=depends("it", names[0]))]

    def _run(self, counts: dict[str, int]) -> list[Outcome]:
        action, facts = self._action, Facts(counts, marks_among(self._action.thing, counts))
        if not action.present.holds(facts) or not any(e.holds(facts) for e in action.weapons):
            return []
        if action.doubt:
            return [Outcome(action, doubt=action.doubt)]
        if not (rule := first_to_hold(action.rules, facts)):
            return []
        found = []
        # Where several answers come to the same, the one that trades least stands for them.
        ways = _ways(list(rule.effects), facts)
        for effects, choices in sorted(ways, key=lambda way: sum(len(e.writes) for e in way[0])):
            done = set(map(id, effects))
            branches = tuple(b for b in self._branches if done.issuperset(map(id, b.effects)))
            outcome = Outcome(action, branches, effects, choices, rule.verb)
            found.append(self._outcomes.setdefault(branches, outcome))
        return list(dict.fromkeys(found))


def _ways(pending: list[Effect], facts: Facts) -> Iterator[tuple[Effects, tuple[Choice, ...]]]:
    """Each way through the effects, with the answers given on it."""
    done: Effects = ()
    for effect in run(pending, facts):
        done += (effect,)
        offered = effect.offered(facts) if isinstance(effect, Say) else []
        allowed = [choice for choice in offered if choice.allowed.holds(facts)]
        # Small talk needs no trying: any answer will do.
        if not all(map(_only_talk, allowed)):
            for choice in allowed:
                copy = Facts(dict(facts.counters), dict(facts.marks))
                for effects, choices in _ways([*choice.effects, *pending], copy):
                    yield done + effects, (choice, *choices)
            return
    yield done, ()


def _only_talk(choice: Choice) -> bool:
    return all(each.only_tells or isinstance(each, If) for each in all_within(choice.effects))


def depends(subject: str, counter: str) -> str:
    return f"{subject} depends on '{counter}', which changes with how well the game is played"
