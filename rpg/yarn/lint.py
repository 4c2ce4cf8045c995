"""Finds what compiles but is probably a mistake."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from rpg.yarn.errors import Location, YarnWarning, did_you_mean
from rpg.yarn.expressions import Call, Expression, Variable, walk
from rpg.yarn.functions import ABOUT_NODES
from rpg.yarn.markup import markup_mistake
from rpg.yarn.parser import KEYWORDS
from rpg.yarn.program import (
    SLOT,
    Assign,
    Detour,
    Fork,
    Jump,
    Node,
    Program,
    constant_text,
)

MAX_HINTS = 50  # looking for a near spelling is slow, and nobody reads more than this


def lint(
    program: Program,
    expressions: list[tuple[Expression, Location]],
    variables: Collection[str],
    commands: Collection[str],
) -> Iterator[YarnWarning]:
    """`variables` are those that are declared or that the game sets."""
    steps = program.steps
    known = {
        "missing-node": program.titles,
        "unknown-function": {*program.functions, *ABOUT_NODES},
        "unknown-command": {*commands, *KEYWORDS},
        "unset-variable": {*variables, *(s.variable for s in steps if isinstance(s, Assign))},
    }
    uses = [
        (s.location, "missing-node", constant_text(s.title)) for s in steps if isinstance(s, Jump)
    ]
    uses += [(step.location, "unknown-command", step.words[0]) for step in program.commands]
    for expression, at in expressions:
        for part in walk(expression):
            if isinstance(part, Variable):
                uses.append((at, "unset-variable", part.name))
            elif isinstance(part, Call):
                uses.append((at, "unknown-function", part.name))
                if part.name in ABOUT_NODES:
                    uses.append((at, "missing-node", constant_text(part.arguments[0])))

    @cache
    def message(code: str, name: str) -> str:
        hint = did_you_mean(name, known[code]) if message.cache_info().misses <= MAX_HINTS else ""
        if code == "unset-variable":
            return f"Nothing sets or declares {name}.{hint}"
        return f"There is no {code.partition('-')[2]} '{name}'.{hint}"

    for at, code, name in uses:
        if name is not None and SLOT not in name and name not in known[code]:
            yield YarnWarning(at, code, message(code, name))
    for line in program.lines.values():
        if mistake := markup_mistake(line.text, len(line.values)):
            yield YarnWarning(line.location, "bad-markup", f"{mistake} It is shown as typed.")
        if arrow := re.match(r"[–—]>|[→⇒]", line.text):
            cause = f"'{arrow[0]}' is shown as text. Did you mean '->' or '=>'?"
            yield YarnWarning(line.location, "corrected-arrow", cause)
    yield from _endless_loops(program)


def _endless_loops(program: Program) -> Iterator[YarnWarning]:
    """Rings of nodes that lead to each other with no condition or choice on the way."""
    jumps = {title: _certain_jump(node) for title, node in program.nodes.items()}
    for title in program.nodes:
        trail: list[str] = []
        while jump := jumps.pop(title, None):
            trail.append(title)
            title = constant_text(jump.title) or ""
        if title in trail:
            ring = " -> ".join([*trail[trail.index(title) :], title])
            cause = f"This loop has no way out: {ring}."
            yield YarnWarning(program.nodes[title].location, "endless-loop", cause)


def _certain_jump(node: Node) -> Jump | None:
    for index, step in enumerate(node.steps):
        if isinstance(step, Fork | Detour) or not node.following(index):
            return step if type(step) is Jump else None
    return None
