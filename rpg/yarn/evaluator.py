"""Works out expressions and guards against storage."""

from typing import Protocol

from rpg.yarn.errors import Location, YarnError, did_you_mean
from rpg.yarn.expressions import Call, Expression, Value, Variable, tidy
from rpg.yarn.functions import ABOUT_NODES, Chance
from rpg.yarn.program import VISITS, Branch, Fork, Program

# Smart variables and has_any_content() can make a short expression very long to work out.
MAX_DEPTH = 150
MAX_OPERATIONS = 20_000


class Storage(Protocol):
    """All that a story remembers. A dict will do.

    Names are `$variable`, `visits:Title`, `once:key` and `seen:key`. What was never stored is
    None. A number may stand for a bool, and a bool for a number.
    """

    def get(self, name: str, /) -> Value | None: ...

    def __setitem__(self, name: str, value: Value, /) -> None: ...


class Evaluator:
    def __init__(self, program: Program, storage: Storage, chance: Chance) -> None:
        self.program, self.storage, self.chance = program, storage, chance
        self.work = 0  # operations so far; the runner adds its steps, to tell a loop is endless
        self._most_work = 0

    def value(self, expression: Expression, location: Location) -> Value:
        self._most_work = self.work + MAX_OPERATIONS
        try:
            return self._value(expression, 0)
        except ZeroDivisionError:
            raise YarnError(location, "This divides by zero.") from None
        except (ValueError, OverflowError) as error:
            cause = str(error) if str(error).endswith("?") else f"{error}."
            raise YarnError(location, f"This cannot be worked out: {cause}") from None

    def allows(self, branch: Branch) -> bool:
        guard = branch.guard
        return self._unused(branch) and all(
            self.value(c, branch.location) for c in guard.conditions
        )

    def count(self, name: str) -> int:
        stored = self.storage.get(name)
        return int(stored) if isinstance(stored, int | float) else 0

    def _unused(self, branch: Branch) -> bool:
        return not (branch.guard.once and self.storage.get(branch.guard.once))

    def _value(self, expression: Expression, depth: int) -> Value:
        self.work += 1
        if depth > MAX_DEPTH or self.work > self._most_work:
            raise ValueError("it depends on itself, or on too many smart variables")
        if isinstance(expression, Call):
            return self._call(expression, depth + 1)
        if not isinstance(expression, Variable):
            return expression.value
        if expression.name in self.program.smart:
            return self._value(self.program.smart[expression.name], depth + 1)
        stored, default = self.storage.get(expression.name), self.program.defaults[expression.name]
        # An edit may have changed the variable's type since the value was saved.
        if stored is None or isinstance(stored, str) != isinstance(default, str):
            return default
        if isinstance(default, bool):
            return bool(stored)
        return int(stored) if isinstance(stored, bool) else stored

    def _call(self, call: Call, depth: int) -> Value:
        name = call.name
        if name in ("and", "or"):
            left = self._value(call.arguments[0], depth)
            return left if left == (name == "or") else self._value(call.arguments[1], depth)
        arguments = [self._value(argument, depth) for argument in call.arguments]
        if name == "has_any_content":
            return self._has_content(str(arguments[0]), depth)
        if name in ABOUT_NODES:
            visits = self.count(f"{VISITS}{arguments[0]}")
            return visits > 0 if name == "visited" else visits
        if not (function := self.program.functions.get(name)):
            hint = did_you_mean(name, [*self.program.functions, *ABOUT_NODES])
            raise ValueError(f"there is no function '{name}'" + (hint and f".{hint}"))
        chance = [self.chance] if function.by_chance else []
        return tidy(function.call(*chance, *arguments))

    def _has_content(self, title: str, depth: int) -> bool:
        node = self.program.nodes.get(title)
        if not (node and node.is_group and isinstance(group := node.steps[0], Fork)):
            return node is not None
        for branch in filter(self._unused, group.branches):
            if all(self._value(each, depth + 1) for each in branch.guard.conditions):
                return True
        return False
