"""Works out each variable's type from its uses, and refuses uses that disagree."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from rpg.yarn.errors import Location, YarnError, did_you_mean
from rpg.yarn.expressions import (
    BOOL,
    NUMBER,
    STRING,
    Call,
    Case,
    Constant,
    Expression,
    Value,
    Variable,
    type_of,
    walk,
)
from rpg.yarn.functions import ABOUT_NODES, ANY, SAME_TYPE
from rpg.yarn.program import Assign, Fork, Jump, Program, Step, expressions_of
from rpg.yarn.reader import Row

_BLANK: dict[str, Value] = {NUMBER: 0, STRING: "", BOOL: False}
_IN_WORDS = {NUMBER: "a number", STRING: "a string", BOOL: "true or false"}


@dataclass(eq=False)
class _Type:
    """A type that may not be known yet. Types that must agree are linked to one root."""

    name: str = ""
    link: _Type | None = None

    @property
    def root(self) -> _Type:
        root = self
        while root.link:
            root = root.link
        if self.link:
            self.link = root
        return root

    def __str__(self) -> str:
        return _IN_WORDS.get(self.root.name, f"a case of {self.root.name}")


def define_enum(program: Program, first: Row, rows: Sequence[Row]) -> None:
    name = first.statement.name
    if name in program.enums or name.lower() in _BLANK:
        raise YarnError(first.location, f"There is already a type called '{name}'.")
    cases = program.enums[name] = {}
    taken: set[Value] = set()
    for index, row in enumerate(rows):
        case, given = row.statement.name, row.statement.expression
        value = given.value if isinstance(given, Constant) else index
        if given and (not isinstance(given, Constant) or type_of(value) == BOOL):
            cause = "A case's value must be a plain number or string."
        elif bool(given) != bool(rows[0].statement.expression):
            cause = f"Give a value to every case of {name}, or to none."
        elif cases and type_of(value) != type_of(next(iter(cases.values()))):
            cause = f"The values of {name} must be all numbers or all strings."
        elif case in cases:
            cause = f"{name} already has a case called '{case}'."
        elif value in taken:
            cause = f"{name} already has a case with the value '{value}'."
        else:
            cases[case] = value
            taken.add(value)
            continue
        raise YarnError(row.location, cause)


class TypeCheck:
    """Fills in the program's `defaults` and `smart`, and the value of each enum case."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.declared: dict[str, Location] = {}
        self.variables: dict[str, tuple[_Type, Location]] = {}  # with where each first appears
        self._guessed: dict[str, list[_Type]] = {}  # unknown functions: parameters, then result
        # These can be judged only once every use has been seen.
        self._cases: list[tuple[Case, _Type, Location]] = []
        self._sums: list[tuple[_Type, Location]] = []
        self._arguments: list[tuple[_Type, str, str, Location]] = []

    def run(self, declarations: Sequence[Row], known: Mapping[str, Value]) -> None:
        # Declarations with a plain value go first, so that a clash is blamed on the use.
        for row in sorted(declarations, key=lambda row: isinstance(row.statement.expression, Call)):
            self._declare(row)
        self._refuse_circles()
        for step in self.program.steps:
            self._step(step)
        self._settle(known)
        initial = {row.statement.name: row.statement.expression for row in declarations}
        for name, (kind, at) in self.variables.items():
            if not kind.root.name:
                mend = did_you_mean(name, [*self.variables, *known])
                mend = mend or f" Declare it, as in <<declare {name} = 0>>."
                raise YarnError(at, f"Nothing says what kind of value {name} holds.{mend}")
            if isinstance(value := initial.get(name), Constant | Case):
                self.program.defaults[name] = value.value
            elif cases := self.program.enums.get(kind.root.name) if not value else None:
                self.program.defaults[name] = next(iter(cases.values()))
            elif not value:
                self.program.defaults[name] = _BLANK[kind.root.name]

    def _declare(self, row: Row) -> None:
        name, value, at = row.statement.name, row.statement.expression, row.location
        assert value
        if name in self.declared:
            raise YarnError(at, f"{name} is already declared at {self.declared[name]}.")
        self.declared[name] = at
        variable = self._infer(Variable(name), at)
        if stated := row.statement.text:
            stated = stated.lower() if stated.lower() in _BLANK else stated
            if stated not in (types := [*_BLANK, *self.program.enums]):
                raise YarnError(at, f"There is no type '{stated}'.{did_you_mean(stated, types)}")
            self._agree(variable, _Type(stated), name, at)
        self._agree(variable, self._infer(value, at), name, at)
        if not isinstance(value, Constant | Case):
            self.program.smart[name] = value

    def _refuse_circles(self) -> None:
        uses = {
            name: [part.name for part in walk(value) if isinstance(part, Variable)]
            for name, value in self.program.smart.items()
        }
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            cause = f"A smart variable cannot depend on itself: {' uses '.join(circle)}."
            raise YarnError(self.declared[circle[0]], cause) from None

    def _step(self, step: Step) -> None:
        at = step.location
        if isinstance(step, Assign) and (name := step.variable):
            if name in self.program.smart:
                cause = f"{name} cannot be set: it is worked out at {self.declared[name]}."
                raise YarnError(at, cause)
            self._agree(self._infer(Variable(name), at), self._infer(step.value, at), name, at)
        elif isinstance(step, Jump):
            self._agree(_Type(STRING), self._infer(step.title, at), "A node's title", at)
        elif isinstance(step, Fork):
            for branch in step.branches:
                at = branch.location
                for condition in branch.guard.conditions:
                    self._agree(_Type(BOOL), self._infer(condition, at), "A condition", at)
                for value in branch.line.values if branch.line else ():
                    self._infer(value, at)
        else:
            for value, _ in expressions_of(step):
                self._infer(value, at)

    def _agree(self, wanted: _Type, found: _Type, subject: str, at: Location) -> None:
        wanted, found = wanted.root, found.root
        if wanted.name and found.name:
            if wanted.name != found.name:
                raise YarnError(at, f"{subject} must be {wanted}, but this is {found}.")
        elif wanted.name:
            found.link = wanted
        elif wanted is not found:
            wanted.link = found

    def _infer(self, expression: Expression, at: Location) -> _Type:
        if isinstance(expression, Constant):
            return _Type(type_of(expression.value))
        if isinstance(expression, Variable):
            return self.variables.setdefault(expression.name, (_Type(), at))[0]
        if isinstance(expression, Call):
            return self._call(expression, at)
        enums = self.program.enums
        owners = [name for name, cases in enums.items() if expression.name in cases]
        kind = _Type(expression.enum or (owners[0] if len(owners) == 1 else ""))
        if expression.enum and expression.enum not in enums:
            hint = did_you_mean(expression.enum, enums)
            raise YarnError(at, f"There is no enum '{expression.enum}'.{hint}")
        if not owners:
            hint = did_you_mean(expression.name, (case for e in enums.values() for case in e))
            raise YarnError(at, f"No enum has a case '{expression.name}'.{hint}")
        self._cases.append((expression, kind, at))
        return kind

    def _call(self, call: Call, at: Location) -> _Type:
        name, found = call.name, [self._infer(argument, at) for argument in call.arguments]
        if name in SAME_TYPE:
            self._agree(found[0], found[1], f"Like the left of {name}, the right", at)
            if name == "+":
                self._sums.append((found[0], at))
            return found[0] if name == "+" else _Type(BOOL)
        if name in ABOUT_NODES:
            signature = [_Type(STRING), _Type(ABOUT_NODES[name])]
        elif function := self.program.functions.get(name):
            types = (*function.parameters, function.returns)
            signature = [_Type("" if each == ANY else each) for each in types]
        else:
            signature = self._guessed.setdefault(name, [_Type() for _ in range(len(found) + 1)])
        *parameters, result = signature
        if len(parameters) != len(found):
            count = f"{len(parameters)} value{'s' * (len(parameters) != 1)}"
            raise YarnError(at, f"{name}() takes {count}, but is given {len(found)}.")
        subject = f"A value for '{name}'"
        for wanted, argument in zip(parameters, found, strict=True):
            if name.isidentifier() and name not in self._guessed and wanted.name != BOOL:
                self._arguments.append((argument, wanted.name, subject, at))
            else:
                self._agree(wanted, argument, subject, at)
        return result

    def _settle(self, known: Mapping[str, Value]) -> None:
        enums = self.program.enums
        for argument, wanted, subject, at in self._arguments:
            # A function that takes a string or a number also takes an enum of them.
            if cases := enums.get(argument.root.name):
                argument = _Type(type_of(next(iter(cases.values()))))
            self._agree(_Type(wanted), argument, subject, at)
        for name, (kind, _) in self.variables.items():
            if name in known and not kind.root.name:
                kind.root.name = type_of(known[name])
        for kind, at in self._sums:
            if kind.root.name not in (NUMBER, STRING, ""):
                raise YarnError(at, f"+ adds numbers or joins strings, but this is {kind}.")
        for case, kind, at in self._cases:
            enum = kind.root.name
            if enum not in enums:
                names = " or ".join(f"'{e}.{case.name}'" for e in enums if case.name in enums[e])
                raise YarnError(at, f"'.{case.name}' is ambiguous here. Did you mean {names}?")
            if case.name not in enums[enum]:
                hint = did_you_mean(case.name, enums[enum])
                raise YarnError(at, f"{enum} has no case '{case.name}'.{hint}")
            case.enum, case.value = enum, enums[enum][case.name]
