"""Values, and expressions as trees."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

Value = bool | int | float | str
NUMBER, STRING, BOOL = "number", "string", "bool"  # an enum's type is its name
MAX_NUMBER = 10**15
MAX_STRING = 10_000


@dataclass(frozen=True)
class Constant:
    value: Value


@dataclass(frozen=True)
class Variable:
    name: str  # with its $


@dataclass(eq=False)
class Case:
    """`Food.Apple`, or `.Apple`. The type check fills in the enum and the value."""

    enum: str
    name: str
    value: Value = 0


@dataclass(frozen=True)
class Call:
    """A function or an operator, applied to its arguments."""

    name: str
    arguments: tuple[Expression, ...]
    depth: int = 1


Expression = Constant | Variable | Case | Call


def walk(expression: Expression) -> Iterator[Expression]:
    """The expression and all those within it."""
    yield expression
    if isinstance(expression, Call):
        for argument in expression.arguments:
            yield from walk(argument)


def type_of(value: Value) -> str:
    return BOOL if isinstance(value, bool) else STRING if isinstance(value, str) else NUMBER


def tidy(value: Value) -> Value:
    """Keep a result within limits, and drop binary noise: 0.1 + 0.2 is 0.3, and 4 / 2 is 2."""
    if isinstance(value, str):
        if len(value) > MAX_STRING:
            raise ValueError(f"a string may have at most {MAX_STRING:,} characters")
    elif not abs(value) <= MAX_NUMBER:
        raise ValueError(f"a number may be at most {MAX_NUMBER:,}")
    elif isinstance(value, float):
        if abs(round(value, 9) - value) < 1e-12:
            value = round(value, 9)
        return int(value) if value.is_integer() else value
    return value


def as_text(value: Value) -> str:
    return f"{value:.7f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def spell(expression: Expression) -> str:
    """The expression in one spelling, however it was typed."""
    if isinstance(expression, Call):
        return f"{expression.name}({', '.join(map(spell, expression.arguments))})"
    return as_text(expression.value) if isinstance(expression, Constant) else expression.name
