"""Why a goal is out of reach, traced from the lock on it back to the root of the trouble."""

from collections import deque

from rpg.checker.actions import Action
from rpg.checker.branch import Branch, is_mark
from rpg.checker.geometry.barriers import Barrier
from rpg.checker.geometry.map_graph import Spot
from rpg.checker.problems import named
from rpg.checker.search.relaxation import Lock, Place, Relaxation
from rpg.sim.effects import Win
from rpg.sim.rulebook import Condition
from rpg.sim.thing import Thing

_LONGEST = 8  # links of a chain of reasons


class Reasons:
    def __init__(self, reach: Relaxation) -> None:
        self._reach = reach
        self._branches = [(a, b) for g in reach.graphs for a in g.actions for b in a.branches]
        # For all that opening locks would lead to: the first of the fewest locks in the way.
        self._behind: dict[Action | None, Lock] = {}
        waiting: deque[tuple[Place, Lock | None]] = deque((each, None) for each in reach.places)
        seen: set[Place] = set()
        while waiting:
            place, first = waiting.popleft()
            if place in seen:
                continue
            seen.add(place)
            for action in reach.beside(place) if first else ():
                self._behind.setdefault(action, first)  # type: ignore[arg-type]
            for to, locks in reach.onward(place):
                shut = next((each for each in locks if not reach.opens(each)), None)
                if isinstance(to, Spot) and (cause := first or shut):
                    self._behind.setdefault(to.marker, cause)
                (waiting.append if shut else waiting.appendleft)(((to[0], to[1]), first or shut))

    def for_goal(self) -> tuple[Thing, str]:
        """The goal that is nearest to hand, and sentences on why it cannot be had."""
        goals = [(action, branch) for action, branch in self._branches if branch.find(Win)]
        goal, branch = min(goals, key=self._remoteness)
        sentences = self._why(goal, branch, named(goal.thing), [])
        return goal.thing, " ".join(each[0].upper() + each[1:] + "." for each in sentences)

    def for_distance(self, action: Action) -> str:
        """Why the player cannot get to something, and the mend."""
        if action not in self._behind:
            return "no way leads to it that the player fits through. Move it, or open a way."
        return f"it is behind {_name(self._behind[action])}, which never opens."

    def _remoteness(self, source: tuple[Action, Branch]) -> int:
        return 0 if source[0] in self._reach.met else 1 if source[0] in self._behind else 2

    def _why(self, action: Action, branch: Branch, name: str, chain: list[object]) -> list[str]:
        if not action.can_appear:
            return [f"{name} has no room for its monster, which therefore never appears"]
        if action not in self._reach.met:
            if not (lock := self._behind.get(action)):
                return [f"no way that the player fits through leads to {name}"]
            if lock in chain:
                kind = getattr(_owner(lock), "class_name", "wall")
                which = "it" if lock == chain[-1] else "what it leads to"
                return [f"{name} is behind the {kind} that needs {which}"]
            lead = f"{name} is behind {_name(lock)}, which"
            if isinstance(lock, Barrier) and lock.deadly:
                return [f"{lead} takes the player's only life"]
            return self._wants(lead, self._reach.keys_to(lock), [*chain, lock])
        if action in chain:
            return [f"{name} waits on itself"]
        if not self._reach.may_hold(branch.needs):
            return self._wants(name, [branch.needs], [*chain, action])
        if not action.weapons:
            return [f"{name} cannot be killed: the map allows neither shots nor a close attack"]
        return self._wants(f"killing {name}", action.weapons, [*chain, action])

    def _wants(self, lead: str, conditions: list[Condition], chain: list[object]) -> list[str]:
        for condition in conditions:
            for name, count in self._reach.barring(condition):
                why = "has been used" if is_mark(name) else f"is shut by {_written(name, count)}"
                return [f"{lead} {why} for good"]
            for name, count in self._reach.lacking(condition):
                sources = [
                    each
                    for each in self._branches
                    if name in each[1].gives or each[1].sets.get(name)
                ]
                if is_mark(name):
                    # A thing's mark, such as a gate's for being open, is set by its own rule.
                    own = [Condition(b.needs.requires, b.needs.unless) for _, b in sources[-1:]]
                    return self._wants(lead, own * (len(chain) < _LONGEST), [*chain[-1:], *chain])
                needs = f"{lead} needs {_written(name, count)}"
                if not sources:
                    return [f"{needs}, and nothing gives that"]
                return self._lack(needs, name, sources, chain) if len(chain) < _LONGEST else [needs]
        return [f"{lead} never gives way"]

    def _lack(
        self, needs: str, name: str, sources: list[tuple[Action, Branch]], chain: list[object]
    ) -> list[str]:
        reach = self._reach
        left = [(a, b) for a, b in sources if b not in reach.done and not b.is_over(reach.start)]
        if reach.most[name]:
            needs += f", and only {reach.most[name]:.0f} can be had"
        if not left:
            return [needs if reach.most[name] else f"{needs}, and none is left"]
        action, branch = min(left, key=self._remoteness)
        source = named(action.thing) + f", which gives '{name}'," * (action.thing.name != name)
        return [needs, *self._why(action, branch, source, chain)]


def _owner(lock: Lock) -> Thing | None:
    return lock.owner if isinstance(lock, Barrier) else lock[0].thing


def _name(lock: Lock) -> str:
    return named(owner) if (owner := _owner(lock)) else getattr(lock, "label", "")


def _written(name: str, count: int) -> str:
    return f"'{name}'" if count == 1 else f"'{name}:{count}'"
