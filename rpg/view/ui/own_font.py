"""A game's own TrueType or OpenType font, at about the size of ours."""

from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from rpg.tiled.errors import MapError

MARGIN = 3  # dots on each side of a letter, for strokes that overhang its advance
_MEASURED_AT = 128  # pixels to the em
_CAPITAL_DOTS = 7
_SAMPLE, _SAMPLE_DOTS = "The quick brown fox jumps over a lazy dog", 215  # menus allow for this
_NO_SUCH_CHARACTER = "\U0010ffff"


class OwnFont:
    def __init__(self, path: Path) -> None:
        """Raises MapError."""
        try:
            self._data = path.read_bytes()
            self._by_size: dict[int, ImageFont.FreeTypeFont] = {}
            large = self._sized(_MEASURED_AT)
            _, top, _, bottom = large.getbbox("H")
            by_height = _CAPITAL_DOTS / max(bottom - top, _MEASURED_AT / 4)
            by_width = _SAMPLE_DOTS / max(large.getlength(_SAMPLE), 1)
            # A whole number of dots to the em keeps a pixel font's squares even.
            self._em = max(4, int(_MEASURED_AT * min(by_height, by_width) + 0.3))
            self._blank = self._ink(_NO_SUCH_CHARACTER, _MEASURED_AT // 4, (48, 48), (8, 36))
        except OSError:
            raise MapError(path, "This is no TrueType or OpenType font, or is damaged.") from None

    def advance(self, character: str) -> float | None:
        """In dots; None if the font lacks the character."""
        ink = self._ink(character, _MEASURED_AT // 4, (48, 48), (8, 36))
        if character != " " and np.array_equal(ink, self._blank):
            return None
        return self._sized(_MEASURED_AT).getlength(character) * self._em / _MEASURED_AT

    def draw(self, character: str, scale: int, height: int, baseline: int) -> NDArray[np.uint8]:
        """White RGBA at the screen's own resolution, with `MARGIN` all round its line."""
        width = int(self.advance(character) or 0) + 1 + 2 * MARGIN
        size = width * scale, (height + 2 * MARGIN) * scale
        ink = self._ink(
            character, self._em * scale, size, (MARGIN * scale, (MARGIN + baseline) * scale)
        )
        pixels = np.full((*ink.shape, 4), 255, np.uint8)
        pixels[..., 3] = ink
        return pixels

    def _ink(
        self, character: str, em: int, size: tuple[int, int], origin: tuple[int, int]
    ) -> NDArray[np.uint8]:
        face, image = self._sized(em), Image.new("L", size)
        ascent, _ = face.getmetrics()
        ImageDraw.Draw(image).text((origin[0], origin[1] - ascent), character, fill=255, font=face)
        return np.asarray(image)

    def _sized(self, em: int) -> ImageFont.FreeTypeFont:
        if em not in self._by_size:
            self._by_size[em] = ImageFont.truetype(BytesIO(self._data), em)
        return self._by_size[em]
