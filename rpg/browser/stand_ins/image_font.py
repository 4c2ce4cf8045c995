"""`PIL.ImageFont`, on the browser's fonts."""

import re
from io import BytesIO

from page import lettering
from pyodide.ffi import to_js

_ARCADES = re.compile(r":system:.*Liberation_(Sans|Serif|Mono)_(Bold)?(Italic)?")
_GENERIC_FAMILIES = {"Sans": "sans-serif", "Serif": "serif", "Mono": "monospace"}


class FreeTypeFont:
    def __init__(self, css: str) -> None:
        self.css = css

    def getmetrics(self) -> tuple[int, int]:
        measures = lettering.measure(self.css, "")
        return round(measures.fontBoundingBoxAscent), round(measures.fontBoundingBoxDescent)

    def getlength(self, text: str) -> float:
        return lettering.measure(self.css, text).width

    def getbbox(self, text: str) -> tuple[int, int, int, int]:
        ink, (ascent, _) = lettering.measure(self.css, text), self.getmetrics()
        top, bottom = ascent - ink.actualBoundingBoxAscent, ascent + ink.actualBoundingBoxDescent
        return 0, round(top), round(ink.width), round(bottom)


def truetype(font: BytesIO | str, size: float) -> FreeTypeFont:
    """Raises OSError for a font that is not among the game's files."""
    if arcades := _ARCADES.match(str(font)):
        kind, bold, italic = arcades.groups("")
        return FreeTypeFont(f"{italic} {bold} {size}px {_GENERIC_FAMILIES[kind]}")
    if not (isinstance(font, BytesIO) and (family := lettering.familyOf(to_js(font.getvalue())))):
        raise OSError("cannot open resource")
    return FreeTypeFont(f"{size}px {family}")
