"""The pixel font's letters, and how text is measured and wrapped. Nothing here needs OpenGL."""

import math
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rpg import shipped
from rpg.level.own_look import FONTS, OwnLook, read_text
from rpg.tiled.errors import MapError
from rpg.tiled.images import open_image
from rpg.view.ui.own_font import OwnFont

LINE_HEIGHT = 12
BASELINE = 9  # from the top of a line
WIDE, NARROW = 11, 6  # the advances of characters that come from the system's fonts
_CELL_WIDTH = 8
_SPACE = 3
_NO_BREAK_BEFORE = "，。、！？：；）」』】》〉…ー,.!?:;)"


@dataclass(eq=False)
class Typeface:
    """A character comes from the first of these that has it, or else from the system's fonts."""

    own: OwnFont | None = None
    own_letters: dict[str, NDArray[np.uint8]] = field(default_factory=dict)

    @cached_property
    def letters(self) -> dict[str, NDArray[np.uint8]]:
        ours = shipped.SPRITES / "ui"
        return _cut_letters(ours / "font.png", ours / "font.txt") | self.own_letters


typeface = Typeface()


def use(look: OwnLook) -> None:
    """Measure and draw in a game's own font from now on. Raises MapError."""
    global typeface
    outlines, picture = look.file("font", FONTS), look.file("font.png")
    characters = look.file("font.txt") or shipped.SPRITES / "ui" / "font.txt"
    if outlines or picture or typeface.own or typeface.own_letters:
        own_letters = _cut_letters(picture, characters) if picture else {}
        typeface = Typeface(OwnFont(outlines) if outlines else None, own_letters)
        for measure in advance, own_advance, wrap, wrap_evenly, shorten:
            measure.cache_clear()


def letters() -> dict[str, NDArray[np.uint8]]:
    """Each character of the pixel font as RGBA, cut to its width."""
    return typeface.letters


def _cut_letters(picture: Path, listing: Path) -> dict[str, NDArray[np.uint8]]:
    sheet, characters = open_image(picture).pixels(), read_text(listing).replace("\n", "")
    across, down = sheet.shape[1] // _CELL_WIDTH, sheet.shape[0] // LINE_HEIGHT
    if across * down < len(characters):
        message = f"It needs a cell of 8x12 pixels for each of {len(characters)} characters."
        raise MapError(picture, f"{message} List the ones that it has in font.txt.")
    found = {}
    for index, character in enumerate(characters):
        row, column = divmod(index, across)
        cell = sheet[row * LINE_HEIGHT :, column * _CELL_WIDTH :][:LINE_HEIGHT, :_CELL_WIDTH]
        inked = np.flatnonzero(cell[..., 3].any(axis=0))
        found[character] = cell[:, : inked[-1] + 1 if len(inked) else _SPACE]
    return found


def printable(text: str) -> str:
    """With accents joined to their letters, and without characters that have no picture."""
    spaced = re.sub(r"[^\S\n]", " ", "\n".join(unicodedata.normalize("NFC", text).splitlines()))
    return "".join(c for c in spaced if c == "\n" or unicodedata.category(c)[0] != "C")


@lru_cache(maxsize=4096)
def own_advance(character: str) -> float | None:
    return typeface.own.advance(character) if typeface.own else None


@lru_cache(maxsize=4096)
def advance(character: str) -> float:
    if (own := own_advance(character)) is not None:
        return own
    if character in letters():
        return letters()[character].shape[1] + 1
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return WIDE if _is_wide(character) else NARROW


def width_of(line: str) -> int:
    return math.ceil(sum(map(advance, line)))


@lru_cache(maxsize=256)
def wrap(text: str, width: int, max_lines: int | None = None) -> tuple[str, ...]:
    """Lines no wider than `width`. A long word is broken, and too many lines end in "…"."""
    lines: list[str] = []
    for paragraph in printable(text).split("\n"):
        line, used = "", 0
        for word in _words(paragraph):
            for piece in [word] if width_of(word.lstrip() if line else word) <= width else word:
                if line and used + width_of(piece) > width:
                    lines.append(line.rstrip())
                    line, used, piece = "", 0, piece.lstrip()
                line, used = line + piece, used + width_of(piece)
        lines.append(line)
    if max_lines and len(lines) > max_lines:
        lines[max_lines - 1 :] = [shorten(lines[max_lines - 1] + "…", width)]
    return tuple(lines)


@lru_cache(maxsize=256)
def wrap_evenly(text: str, width: int) -> tuple[str, ...]:
    """As many lines as `wrap` gives, but of like length, for text that is centred."""
    lines = wrap(text, width)
    while 1 < len(lines) == len(narrower := wrap(text, width - 8)) and width > 160:
        lines, width = narrower, width - 8
    return lines


@lru_cache(maxsize=256)
def shorten(text: str, width: int) -> str:
    """One line, which ends in an ellipsis if it had to be cut."""
    line = printable(text).replace("\n", " ")
    if width_of(line) <= width:
        return line
    ends = np.cumsum([advance(character) for character in line])
    return line[: np.searchsorted(ends, width - advance("…"), "right")].rstrip() + "…"


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def _words(paragraph: str) -> list[str]:
    """The words, with their leading spaces. Chinese and Japanese break at almost any character."""
    words = [""]
    for character in paragraph.rstrip():
        last = words[-1][-1:] or " "
        is_break = character == " " or _is_wide(character) or _is_wide(last)
        if is_break and last != " " and character not in _NO_BREAK_BEFORE:
            words.append("")
        words[-1] += character
    return words
