"""A line's markup as coloured, waving and shaking letters. Nothing here needs OpenGL."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from rpg import language
from rpg.view.ui import colours, font
from rpg.view.ui.colours import Colour
from rpg.yarn import Line, Span, Speech

if TYPE_CHECKING:  # importing this would load OpenGL
    from rpg.view.ui.batch import UiBatch

COLOURS = {
    "red": colours.RED,
    "orange": colours.AMBER,
    "yellow": colours.GOLD,
    "green": colours.GREEN,
    "blue": colours.BLUE,
    "purple": (205, 150, 240, 255),
    "pink": (242, 167, 195, 255),
    "grey": colours.GREY,
    "gray": colours.GREY,
    "b": colours.GOLD,  # the font has no bold or italic
    "i": colours.BLUE,
}
_USUAL_PAUSE_MS, _LONGEST_PAUSE_MS = 400, 5000


class Letter(NamedTuple):
    character: str
    colour: Colour = colours.PAPER
    motion: str = ""  # wave or shake
    pause_ms: float = 0  # before it is typed


def in_language(speaker: str, text: str, line: Line | None) -> Speech:
    """What was said, as the player reads it."""
    return language.line(line) if line else Speech(language.text(speaker), language.text(text))


def wrapped(speech: Speech, width: int) -> list[list[Letter]]:
    rows = [[Letter(each) for each in row] for row in font.wrap(speech.text, width)]
    # Wrapping drops spaces, so a span is placed by counting the letters that have ink.
    inked = [(row, at) for row in rows for at, each in enumerate(row) if each.character != " "]
    for span in speech.spans:
        start, end = (_ink_in(speech.text[:each]) for each in (span.start, span.end))
        for row, at in inked[start : start + 1 if span.name == "pause" else end]:
            row[at] = _marked(row[at], span)
    return rows


def draw_rows(ui: UiBatch, rows: Sequence[Sequence[Letter]], x: int, y: int, now: float) -> None:
    for row in rows:
        left = x
        for (colour, motion), run in groupby(row, lambda each: (each.colour, each.motion)):
            text = "".join(each.character for each in run)
            for piece in text if motion else [text]:
                dx, dy = _offset(motion, left, now)
                ui.text(piece, left + dx, y + dy, colour)
                left += font.width_of(piece)
        y += font.LINE_HEIGHT


def _ink_in(text: str) -> int:
    return len("".join(font.printable(text).split()))


def _marked(letter: Letter, span: Span) -> Letter:
    name, value = span.name.casefold(), span.properties.get(span.name)
    if name in ("wave", "shake"):
        return letter._replace(motion=name)
    if name == "pause":
        length = value if isinstance(value, int | float) else _USUAL_PAUSE_MS
        return letter._replace(pause_ms=min(max(length, 0), _LONGEST_PAUSE_MS))
    name = str(value).casefold() if name in ("colour", "color") else name
    if digits := re.fullmatch("#?([0-9a-f]{6})", name):
        red, green, blue = bytes.fromhex(digits[1])
        return letter._replace(colour=(red, green, blue, 255))
    return letter._replace(colour=COLOURS.get(name, letter.colour))


def _offset(motion: str, x: int, now: float) -> tuple[int, int]:
    if motion == "wave":
        return 0, round(1.6 * math.sin(x * 0.16 - now * 7))
    if motion == "shake":
        jitter = hash((x, int(now * 14)))
        return jitter % 2, jitter // 2 % 3 - 1
    return 0, 0
