"""The pixel font's letters, and how text is measured and wrapped. Nothing here needs OpenGL."""

import re
import unicodedata
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rpg import shipped

LINE_HEIGHT = 12
BASELINE = 9  # from the top of a line
WIDE, NARROW = 11, 6  # the advances of characters that come from the system's fonts
_CELL_WIDTH = 8
_SPACE = 3
_NO_BREAK_BEFORE = "，。、！？：；）」』】》〉…ー,.!?:;)"


@cache
def letters() -> dict[str, NDArray[np.uint8]]:
    """Each character of the font as RGBA, cut to its width."""
    folder = shipped.SPRITES / "ui"
    with Image.open(folder / "font.png") as image:
        sheet = np.asarray(image.convert("RGBA"))
    found = {}
    for index, character in enumerate((folder / "font.txt").read_text("utf-8").rstrip("\n")):
        row, column = divmod(index, sheet.shape[1] // _CELL_WIDTH)
        cell = sheet[row * LINE_HEIGHT :, column * _CELL_WIDTH :][:LINE_HEIGHT, :_CELL_WIDTH]
        inked = np.flatnonzero(cell[..., 3].any(axis=0))
        found[character] = cell[:, : inked[-1] + 1 if len(inked) else _SPACE]
    return found


def printable(text: str) -> str:
    """With accents joined to their letters, and without characters that have no picture."""
    spaced = re.sub(r"[^\S\n]", " ", "\n".join(unicodedata.normalize("NFC", text).splitlines()))
    return "".join(c for c in spaced if c == "\n" or unicodedata.category(c)[0] != "C")


@lru_cache(maxsize=4096)
def advance(character: str) -> int:
    if character in letters():
        return letters()[character].shape[1] + 1
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return WIDE if unicodedata.east_asian_width(character) in "WF" else NARROW


def width_of(line: str) -> int:
    return sum(map(advance, line))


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


def _words(paragraph: str) -> list[str]:
    """The words, with their leading spaces. Chinese and Japanese break at almost any character."""
    words = [""]
    for character in paragraph.rstrip():
        last = words[-1][-1:] or " "
        is_break = character == " " or WIDE in (advance(character), advance(last))
        if is_break and last != " " and character not in _NO_BREAK_BEFORE:
            words.append("")
        words[-1] += character
    return words
