"""A line's text and values to what is shown: a speaker, plain text, and spans of markup.

Values go in after the markup is read, so a value is never taken for markup or for a speaker.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from rpg.yarn.errors import did_you_mean
from rpg.yarn.expressions import Value, as_text, tidy

_VALUE = r'"(?:\\.|[^"\\])*"|[“„”][^“”]*[“”]|[^\s"\[\]/=]+'
_PROPERTY = re.compile(rf"([\w-]+)\s*=\s*({_VALUE})")
_TEXT = r"\\(?P<escaped>[\[\]{}\\:\"])|\{(?P<slot>\d{1,4})\}"
_PLAIN = re.compile(rf"{_TEXT}|(?P<colon>:(?!//)(?!(?<=\d:)\d))|(?s:.)")
_MARKED = re.compile(
    r"\[nomarkup\](?P<raw>.*?)\[/nomarkup\]"
    r"|\[\s*/\s*(?P<close>[\w-]*)\s*\]"
    rf"|\[\s*(?P<tag>(?P<name>[\w-]+)(?:\s*=\s*(?:{_VALUE}))?(?:\s+[\w-]+\s*=\s*(?:{_VALUE}))*)"
    rf"\s*(?P<empty>/?)\s*\]|{_PLAIN.pattern}"
)
_CHOOSERS = ("select", "plural", "ordinal")
_FORMS = ("zero", "one", "two", "few", "many", "other")


@dataclass(frozen=True)
class Span:
    """`[wave size=2]...[/wave]` covers `text[start:end]`."""

    name: str
    start: int
    end: int
    properties: Mapping[str, Value]


@dataclass(frozen=True)
class Speech:
    speaker: str
    text: str
    spans: tuple[Span, ...] = ()


def render(text: str, values: Sequence[Value], language: str = "en") -> Speech:
    """Markup that cannot be read is shown as it was typed."""
    try:
        return _read(_MARKED, text, values, language)
    except ValueError:
        return _read(_PLAIN, text, values, language)


def markup_mistake(text: str, value_count: int) -> str:
    """What is wrong with the text of a line or of its translation, if anything."""
    for match in re.finditer(_TEXT, text):
        if match["slot"] and int(match["slot"]) >= value_count:
            return f"The line has no value {match[0]}."
    try:
        if "[" in text:
            _read(_MARKED, text, [0] * value_count, None)
    except ValueError as error:
        return str(error)
    return ""


def _read(
    pattern: re.Pattern[str], text: str, values: Sequence[Value], language: str | None
) -> Speech:
    shown, colon, skip_space = "", None, False
    spans: list[Span] = []
    unclosed: list[Span] = []
    for match in pattern.finditer(text):
        found = match.groupdict()
        skip, skip_space = skip_space and match[0].isspace(), False
        if found.get("raw") is not None:
            shown += _fill(match["raw"], values)
        elif (name := found.get("close")) is not None:
            closing = [span for span in unclosed if span.name == name][-1:] if name else unclosed
            if name and not closing:
                hint = did_you_mean(name, (span.name for span in unclosed))
                raise ValueError(f"[/{name}] closes nothing.{hint}")
            spans += [replace(span, end=len(shown)) for span in closing]
            unclosed = [span for span in unclosed if all(span is not each for each in closing)]
        elif name := found.get("name"):
            properties = {k: _property(v, values) for k, v in _PROPERTY.findall(match["tag"])}
            span = Span(name, len(shown), len(shown), properties)
            if name in _CHOOSERS:
                shown += _choose(match["tag"], span, values, language)
            elif match["empty"]:
                spans.append(span)
                skip_space = not shown[-1:].strip() and bool(properties.get("trimwhitespace", True))
            else:
                unclosed.append(span)
        elif match[0] == "[" and pattern is _MARKED:
            raise ValueError("A [ starts no markup. To show the character, write \\[.")
        elif not skip:
            if match["colon"] and colon is None:
                colon = len(shown)
            shown += _fill(match[0], values) if len(match[0]) > 1 else match[0]
    if unclosed:
        name = unclosed[0].name
        raise ValueError(f"[{name}] is not closed by [/{name}]. To show a [, write \\[.")

    speaker = shown[:colon].strip() if colon else ""
    said = shown[colon + 1 :].lstrip() if colon and speaker else shown
    if not said:
        speaker, said = "", shown
    cut = len(shown) - len(said)
    moved = (replace(s, start=max(0, s.start - cut), end=max(0, s.end - cut)) for s in spans)
    return Speech(speaker, said, tuple(sorted(moved, key=lambda span: span.start)))


def _fill(text: str, values: Sequence[Value], percent: str = "%") -> str:
    def replacement(match: re.Match[str]) -> str:
        if match["slot"] and int(match["slot"]) < len(values):
            return as_text(values[int(match["slot"])])
        return match["escaped"] or {"%": percent, "\\%": "%"}.get(match[0], match[0])

    return re.sub(rf"{_TEXT}|\\?%", replacement, text)


def _unquoted(typed: str) -> str:
    return typed[1:-1] if typed[0] in '"“„”' else typed


def _property(typed: str, values: Sequence[Value]) -> Value:
    if (slot := re.fullmatch(r"\{(\d{1,4})\}", typed)) and int(slot[1]) < len(values):
        return values[int(slot[1])]
    if re.fullmatch(r"-?\d{0,12}\.?\d{1,3}", typed):
        return tidy(float(typed))
    return {"true": True, "false": False}.get(typed.lower(), _fill(_unquoted(typed), values))


def _choose(tag: str, span: Span, values: Sequence[Value], language: str | None) -> str:
    """The text of a select, plural or ordinal. With no language, only check the tag."""
    texts = {name.casefold(): _unquoted(typed) for name, typed in _PROPERTY.findall(tag)}
    if "value" not in span.properties:
        raise ValueError(f"[{span.name}] needs a value, as in value={{$coin}}.")
    for form in texts if span.name != "select" else ():
        if form not in (*_FORMS, "value"):
            raise ValueError(f"[{span.name}] has no form '{form}'.{did_you_mean(form, _FORMS)}")
    if language is None:
        return ""
    value = as_text(span.properties["value"])
    form = value.casefold() if span.name == "select" else _form(span.name, value, language)
    return _fill(texts.get(form, texts.get("other", "%")), values, value)


def _form(chooser: str, value: str, language: str) -> str:
    # Only a game that counts things in its text pays for importing Babel.
    from babel import Locale, UnknownLocaleError

    if not re.fullmatch(r"-?\d{1,16}(\.\d+)?", value):
        return "other"
    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        locale = Locale("en")
    return (locale.plural_form if chooser == "plural" else locale.ordinal_form)(Decimal(value))
