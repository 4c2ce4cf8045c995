"""The pixel font: plain glyphs come from a grid file, accented ones are composed here."""

import unicodedata

import numpy as np

from art.picture import ROOT, Picture, grids, sheet

CELL_WIDTH, CELL_HEIGHT, CAP_TOP = 8, 12, 2
ABOVE = {
    "GRAVE ACCENT": "#.. .#.",
    "ACUTE ACCENT": "..# .#.",
    "CIRCUMFLEX ACCENT": ".#. #.#",
    "TILDE": ".#.# #.#.",
    "MACRON": "... ###",
    "BREVE": "#..# .##.",
    "DOT ABOVE": ". #",
    "DIAERESIS": "... #.#",
    "RING ABOVE": ".#. #.# .#.",
    "DOUBLE ACUTE ACCENT": ".#.# #.#.",
    "CARON": "#.# .#.",
}
BELOW = {"CEDILLA": "..# .##", "OGONEK": "..#. ..##", "COMMA BELOW": "... .#. #.."}


def _width(glyph: Picture) -> int:
    return int(glyph.x[glyph.solid].max()) + 1


def _shortened(letter: Picture) -> Picture:
    """A capital less one repeated row, which leaves a gap under its accent."""
    rows = range(CAP_TOP, CAP_TOP + 6)
    spare = next((y for y in rows if (letter.px[y] == letter.px[y + 1]).all()), CAP_TOP + 3)
    return Picture(CELL_WIDTH, CELL_HEIGHT).paste(Picture.of(np.delete(letter.px, spare, 0)), 0, 1)


def _accented(base: str, accent: str, plain: dict[str, Picture]) -> Picture:
    letter = plain["ı" if base == "i" and accent in ABOVE else base]
    if accent == "CARON" and base in "dltL":
        return letter.copy().rect(2 if base == "L" else _width(letter) + 1, 1, 1, 3, "#")
    mark = Picture.parse((ABOVE | BELOW)[accent].split())
    tall = letter.solid[CAP_TOP].any()
    if accent in ABOVE and tall:
        letter = _shortened(letter)
    top = 9 if accent in BELOW else 0 if tall else 3 - mark.height
    offset = (_width(letter) - mark.width + 1) // 2
    glyph = Picture(CELL_WIDTH, CELL_HEIGHT).paste(letter, max(0, -offset))
    return glyph.paste(mark, max(0, offset), top)


def glyphs() -> dict[str, Picture]:
    found = {" ": Picture(CELL_WIDTH, CELL_HEIGHT)}
    for characters, drawings in grids("font").items():
        for character, drawing in zip(characters, drawings, strict=True):
            found[character] = Picture(CELL_WIDTH, CELL_HEIGHT).paste(drawing, 0, CAP_TOP)
    found["Đ"] = found["Ð"]
    for character in map(chr, [*range(0xC0, 0x180), *range(0x218, 0x21C)]):
        base, *marks = unicodedata.normalize("NFD", character)
        if marks:
            accent = unicodedata.name(marks[0]).removeprefix("COMBINING ")
            found[character] = _accented(base, accent, found)
    return dict(sorted(found.items()))


def build() -> None:
    font = glyphs()
    sheet(list(font.values()), 16).swap("#", "W").save("sprites/ui/font.png")
    (ROOT / "sprites/ui/font.txt").write_text("".join(font) + "\n", encoding="utf-8")
