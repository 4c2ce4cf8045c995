"""Text objects as images."""

import contextlib
import math
import re
from functools import lru_cache

import numpy as np
from arcade.resources import resolve
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from rpg.tiled.model import Text

_LARGEST = 4096  # pixels a side
_LARGEST_FONT = 512


def text_pixels(text: Text, width: float, height: float) -> NDArray[np.uint8]:
    """The text laid out in a box, and cut off at its edges as in Tiled."""
    size = min(max(round(text.font_size), 1), _LARGEST_FONT)
    font = _font(text.font_family, size, text.bold, text.italic)
    ascent, descent = font.getmetrics()
    lines = text.text.splitlines() or [""]
    if text.wrap and width > 0:
        lines = [line for paragraph in lines for line in _wrapped(paragraph, font, width)]
    lengths = [font.getlength(line) for line in lines]
    needed = len(lines) * (ascent + descent)
    width, height = (
        min(max(math.ceil(side), 1), _LARGEST) for side in (width or max(lengths), height or needed)
    )
    ink = Image.new("L", (width, height))
    pen = ImageDraw.Draw(ink)
    top = (height - needed) * {"center": 0.5, "bottom": 1}.get(text.vertical_align, 0)
    across = {"center": 0.5, "right": 1}.get(text.horizontal_align, 0)
    rules = [size // 10 + 1] * text.underline + [-size * 3 // 10] * text.strike_out
    for number, (line, length) in enumerate(zip(lines, lengths, strict=True)):
        x, y = round((width - length) * across), round(top) + number * (ascent + descent) + ascent
        if -size < y < height + ascent:
            pen.text((x, y), line[:_LARGEST], 255, font, anchor="ls")
            for rule in rules:
                pen.line((x, y + rule, x + length, y + rule), 255, max(1, size // 14))
    pixels = np.full((height, width, 4), text.color, np.uint8)
    pixels[..., 3] = np.asarray(ink, np.uint16) * text.color.alpha // 255
    return pixels


def _wrapped(paragraph: str, font: ImageFont.FreeTypeFont, width: float) -> list[str]:
    lines = [""]
    for word in re.findall(r"\s*\S+", paragraph):
        if lines[-1] and font.getlength(lines[-1] + word) > width:
            lines.append("")
            word = word.lstrip()
        for character in word:
            if lines[-1] and font.getlength(lines[-1] + character) > width:
                lines.append("")
            lines[-1] += character
    return lines


@lru_cache(maxsize=32)
def _font(family: str, size: int, bold: bool, italic: bool) -> ImageFont.FreeTypeFont:
    """An installed font whose file bears the family's name, or the nearest that Arcade has."""
    style = "Bold" * bold + "Italic" * italic
    stem = re.sub(r"\W", "", family)
    for name in (f"{stem}-{style or 'Regular'}", stem + style):
        with contextlib.suppress(OSError):
            return ImageFont.truetype(f"{name}.ttf", size)
    kind = "Sans"
    if re.search("mono|courier|consol", family, re.IGNORECASE):
        kind = "Mono"
    elif re.search("(?<!sans.)serif|times|georgia", family, re.IGNORECASE):
        kind = "Serif"
    file = f":system:fonts/ttf/Liberation/Liberation_{kind}_{style or 'Regular'}.ttf"
    return ImageFont.truetype(resolve(file), size)
