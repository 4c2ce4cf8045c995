"""The operators and standard functions. A script can call only these and what the game adds."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

from rpg.yarn.expressions import BOOL, NUMBER, STRING, Value, as_text

ANY = "any"
RANDOM_STEPS = 1000  # a random fraction has only so many values, so that all can be tried
Chance = Callable[[int], int]  # given n, returns one of 0 to n - 1


@dataclass(frozen=True)
class Function:
    """`call` raises ValueError for arguments that it cannot use."""

    parameters: tuple[str, ...]  # "number", "string", "bool" or "any"
    returns: str
    call: Callable[..., Value]
    by_chance: bool = False  # is `call` given the source of chance before its arguments?


def _between(chance: Chance, low: float, high: float) -> int:
    low, high = math.ceil(low), math.floor(high)
    if high < low:
        raise ValueError(f"there is no whole number from {low} to {high}")
    return low + chance(high - low + 1)


def _fraction(chance: Chance, low: float = 0, high: float = 1) -> float:
    return low + (high - low) * chance(RANDOM_STEPS) / RANDOM_STEPS


def _remainder(number: float, divisor: float) -> float:
    if not divisor:
        raise ZeroDivisionError
    return math.fmod(number, divisor)


def _number(value: Value) -> float:
    try:
        return float(value)
    except ValueError:
        raise ValueError(f'"{value}" is not a number') from None


def _bool(value: Value) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if value.strip().lower() not in ("true", "false"):
        raise ValueError(f'"{value}" is neither "true" nor "false"')
    return value.strip().lower() == "true"


def _format(pattern: str, value: Value) -> str:
    def fill(match: re.Match[str]) -> str:
        if not match[1]:
            return as_text(value)
        if not (style := re.fullmatch(r"([FND])(\d?)", match[1].upper())):
            raise ValueError(f"{match[0]} is not known; use {{0}}, {{0:F2}}, {{0:N0}} or {{0:D3}}")
        digits = style[2] or ("1" if style[1] == "D" else "2")
        spec = {"F": f".{digits}f", "N": f",.{digits}f", "D": f"0{digits}.0f"}[style[1]]
        return format(_number(value), spec)

    return re.sub(r"\{0(?::([^{}]*))?\}", fill, pattern)


_ONE, _TWO = (NUMBER,), (NUMBER, NUMBER)

# These take two values of any one type; for + it must be number or string.
SAME_TYPE = ("+", "==", "!=")
OPERATORS = {
    "+": Function((ANY, ANY), ANY, operator.add),
    "==": Function((ANY, ANY), BOOL, operator.eq),
    "!=": Function((ANY, ANY), BOOL, operator.ne),
    "-": Function(_TWO, NUMBER, operator.sub),
    "*": Function(_TWO, NUMBER, operator.mul),
    "/": Function(_TWO, NUMBER, operator.truediv),
    "%": Function(_TWO, NUMBER, _remainder),
    "<": Function(_TWO, BOOL, operator.lt),
    "<=": Function(_TWO, BOOL, operator.le),
    ">": Function(_TWO, BOOL, operator.gt),
    ">=": Function(_TWO, BOOL, operator.ge),
    "and": Function((BOOL, BOOL), BOOL, operator.and_),
    "or": Function((BOOL, BOOL), BOOL, operator.or_),
    "xor": Function((BOOL, BOOL), BOOL, operator.xor),
    "not": Function((BOOL,), BOOL, operator.not_),
}

STANDARD = OPERATORS | {
    "random": Function((), NUMBER, _fraction, by_chance=True),
    "random_range": Function(_TWO, NUMBER, _between, by_chance=True),
    "random_range_float": Function(_TWO, NUMBER, _fraction, by_chance=True),
    "dice": Function(_ONE, NUMBER, lambda chance, n: _between(chance, 1, n), by_chance=True),
    "min": Function(_TWO, NUMBER, min),
    "max": Function(_TWO, NUMBER, max),
    "round": Function(_ONE, NUMBER, round),
    "round_places": Function(_TWO, NUMBER, lambda n, places: round(float(n), int(places))),
    "floor": Function(_ONE, NUMBER, math.floor),
    "ceil": Function(_ONE, NUMBER, math.ceil),
    "inc": Function(_ONE, NUMBER, lambda n: math.floor(n) + 1),
    "dec": Function(_ONE, NUMBER, lambda n: math.ceil(n) - 1),
    "int": Function(_ONE, NUMBER, math.trunc),
    "decimal": Function(_ONE, NUMBER, lambda n: n - math.trunc(n)),
    "string": Function((ANY,), STRING, as_text),
    "number": Function((ANY,), NUMBER, _number),
    "bool": Function((ANY,), BOOL, _bool),
    "format": Function((STRING, ANY), STRING, _format),
    "format_invariant": Function(_ONE, STRING, as_text),
}

# The runner answers these itself. Each takes a node's title, and returns this type.
ABOUT_NODES = {"visited": BOOL, "visited_count": NUMBER, "has_any_content": BOOL}
