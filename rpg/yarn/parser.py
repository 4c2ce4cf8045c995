"""Turns one line of a script into statements, by grammar.lark."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from rpg.yarn.errors import Location, YarnError
from rpg.yarn.expressions import Call, Case, Constant, Expression, Variable, tidy
from rpg.yarn.program import SLOT

if TYPE_CHECKING:
    from lark import Lark, Token

MAX_EXPRESSION_DEPTH = 100

# Each keyword, with an example for when it is miswritten.
KEYWORDS = {
    "if": "<<if $coin >= 3>>",
    "elseif": "<<elseif $coin >= 3>>",
    "once": "<<once>> or <<once if $met>>",
    "set": "<<set $coin to 3>>",
    "declare": "<<declare $coin = 0>>",
    "call": "<<call dice(6)>>",
    "jump": "<<jump Shop>> or <<jump {$title}>>",
    "detour": "<<detour Shop>> or <<detour {$title}>>",
    "enum": "<<enum Food>>",
    "case": '<<case Apple>> or <<case Apple = "apple">>',
} | {word: f"<<{word}>>" for word in ("else", "endif", "endonce", "endenum", "return", "stop")}

_SPELLINGS = {"&&": "and", "||": "or", "^": "xor", "is": "==", "eq": "==", "neq": "!="}
_SPELLINGS |= {"lt": "<", "lte": "<=", "gt": ">", "gte": ">="}


@dataclass(frozen=True)
class Statement:
    kind: str  # a keyword, "line", "->", "=>" or "command"
    name: str = ""  # of a variable, an enum or a case
    expression: Expression | None = None  # a condition, a value or a title
    once: bool = False
    text: str = ""  # of a line or a command; for `declare`, the type
    values: tuple[Expression, ...] = ()
    tags: tuple[str, ...] = ()


def parse(text: str, location: Location, start: str = "body") -> list[Statement]:
    from lark import UnexpectedInput

    try:
        statements: Any = _parser().parse(text, start)
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        at = len(text) if ended else error.pos_in_stream or 0
        raise YarnError(location, _explain(text, at, start)) from None
    except ValueError as error:
        raise YarnError(location, f"This is too large: {error}.") from None
    return statements


@cache
def _parser() -> Lark:
    # A game without scripts does not pay for importing lark.
    from lark import Lark

    grammar = (files("rpg.yarn") / "grammar.lark").read_text("utf-8")
    return Lark(grammar, parser="lalr", start=["body", "when"], transformer=_Builder())


def _explain(text: str, at: int, start: str) -> str:
    before, rest = text[:at], text[at:].strip()
    in_value = before.count("{") > before.count("}")
    in_command = before.count("<<") > before.count(">>")
    if re.match(r"[-=]>\s*($|//|#|<<)", text):
        return f"{text[:2]} needs some text after it."
    if in_value and "}" not in rest:
        return "A { is not closed by }. To show the character itself, write \\{."
    if in_command and ">>" not in rest:
        return "A << is not closed by >> on the same line."
    if not (in_value or in_command or start == "when"):
        if rest.startswith("<<"):
            return "Only one <<if ...>> or <<once>> may follow text. Give this a line of its own."
        if "#" in before[-30:] + rest[:1]:
            return "A # starts a tag, which must end the line. To show the character, write \\#."
        return f"Nothing but #tags may follow a line's condition, but '{rest[:30]}' does."

    found = re.match(r">>|\w+|.?", rest)[0]  # type: ignore[index]
    cause = f"'{found}' is not expected here." if found else "The line ends too soon."
    name = re.search(r"(?<![$\w.])([^\W\d]\w*)\s*$", before)
    known = {*KEYWORDS, *_SPELLINGS, "and", "or", "xor", "not", "to", "as", "true", "false"}
    keyword = re.match(r"\s*(\w*)", before.rpartition("<<")[2])[1]  # type: ignore[index]
    if found == "=" and keyword not in ("set", "declare", "case"):
        return f"{cause} Did you mean '=='?"
    if found in ("'", "‘", "’", '"', "“"):
        return 'Text in an expression goes between two double quotes, as in "this".'
    if found.lower() in known and found not in known:
        return f"{cause} Did you mean '{found.lower()}'?"
    if name and name[1] not in known and keyword not in ("jump", "detour", "enum", "case"):
        return f"'{name[1]}' means nothing by itself. Did you mean '${name[1]}' or '\"{name[1]}\"'?"
    if name and name[1] in ("set", "declare") and found.isidentifier():
        return f"A variable's name starts with $. Did you mean '${found}'?"
    if start == "when":
        return f"{cause} Write 'when: always', 'when: once' or a condition, as in 'when: $met'."
    return f"{cause} Write it like {KEYWORDS.get(keyword, '{$coin + 1}')}."


def _call(name: str, *arguments: Expression) -> Call:
    depth = 1 + max((part.depth for part in arguments if isinstance(part, Call)), default=0)
    if depth > MAX_EXPRESSION_DEPTH:
        raise ValueError(f"an expression may be at most {MAX_EXPRESSION_DEPTH} operations deep")
    return Call(_SPELLINGS.get(name, str(name)), arguments, depth)


def _is_tag(part: Any) -> bool:
    return getattr(part, "type", "") == "TAG"


class _Builder:
    """Lark calls the method named after each rule of the grammar, with the rule's parts."""

    def body(self, parts: list[Any]) -> list[Statement]:
        return [part for part in parts if isinstance(part, Statement)]

    def when(self, parts: list[Any]) -> list[Statement]:
        return []

    def when_if(self, parts: list[Expression]) -> list[Statement]:
        return [self.if_(parts)]

    def when_once(self, parts: list[Expression]) -> list[Statement]:
        return [self.once(parts)]

    def line(self, parts: list[Any]) -> Statement:
        arrow, *parts = parts
        guard, text, tags = Statement("line"), "", []
        values: list[Expression] = []
        for part in parts:
            if isinstance(part, Statement):
                guard = part
            elif _is_tag(part):
                tags.append(part[1:])
            elif isinstance(part, str):
                # The other escapes still matter to markup, so they stay for now.
                text += re.sub(r"\\([#<>/])|(\\.)", lambda match: match[1] or match[2], part)
            else:
                text += f"{{{len(values)}}}"
                values.append(part)
        kind = str(arrow or "line")
        return replace(guard, kind=kind, text=text.strip(), values=(*values,), tags=(*tags,))

    def command(self, parts: list[Any]) -> Statement:
        text = "".join(p if isinstance(p, str) else SLOT for p in parts if not _is_tag(p))
        values = tuple(part for part in parts if not isinstance(part, str))
        tags = tuple(part[1:] for part in parts if _is_tag(part))
        return Statement("command", text=text.strip(), values=values, tags=tags)

    def value(self, parts: list[Expression]) -> Expression:
        return parts[0]

    def if_(self, parts: list[Expression]) -> Statement:
        return Statement("if", expression=parts[0])

    def elseif(self, parts: list[Expression]) -> Statement:
        return Statement("elseif", expression=parts[0])

    def once(self, parts: list[Expression]) -> Statement:
        return Statement("once", expression=parts[0] if parts else None, once=True)

    command_value, guard_if, guard_once = value, if_, once

    def bare(self, parts: list[Token]) -> Statement:
        return Statement(parts[0][2:].strip())

    def set_(self, parts: list[Any]) -> Statement:
        name, sign, value = parts
        if sign.type == "UPDATE":
            value = _call(sign[0], Variable(str(name)), value)
        return Statement("set", str(name), value)

    def declare(self, parts: list[Any]) -> Statement:
        name, _, value, type_name = parts
        return Statement("declare", str(name), value, text=str(type_name or ""))

    def call_(self, parts: list[Expression]) -> Statement:
        return Statement("call", expression=parts[0])

    def jump(self, parts: list[Any]) -> Statement:
        keyword, title = parts
        title = Constant(str(title)) if isinstance(title, str) else title
        return Statement(keyword[2:].strip(), expression=title)

    def enum(self, parts: list[Token]) -> Statement:
        return Statement("enum", str(parts[0]))

    def case(self, parts: list[Any]) -> Statement:
        return Statement("case", str(parts[0]), parts[-1])

    def binary(self, parts: list[Any]) -> Expression:
        return _call(parts[1], parts[0], parts[2])

    def negative(self, parts: list[Any]) -> Expression:
        value = parts[1]
        if isinstance(value, Constant) and not isinstance(value.value, str | bool):
            return Constant(-value.value)
        return _call("-", Constant(0), value)

    def not_(self, parts: list[Expression]) -> Expression:
        return _call("not", parts[0])

    def call(self, parts: list[Any]) -> Expression:
        return _call(*parts)

    def number(self, parts: list[Token]) -> Expression:
        return Constant(tidy(float(parts[0])))

    def string(self, parts: list[Token]) -> Expression:
        return Constant(re.sub(r'\\(["“”\\])', r"\1", parts[0][1:-1]))

    def boolean(self, parts: list[Token]) -> Expression:
        return Constant(parts[0].lower() == "true")

    def variable(self, parts: list[Token]) -> Expression:
        return Variable(str(parts[0]))

    def enum_case(self, parts: list[Any]) -> Expression:
        return Case(str(parts[0] or ""), str(parts[1]))
