"""`PIL.ImageDraw`, for lettering on a greyscale image."""

from typing import Any

import numpy as np
from page import lettering


class Draw:
    def __init__(self, image: Any) -> None:
        self._pixels = image.pixels

    def text(
        self, xy: tuple[int, int], text: str, fill: int, font: Any, anchor: str = "la"
    ) -> None:
        assert fill == 255
        baseline = xy[1] + {"la": font.getmetrics()[0], "ls": 0}[anchor]
        height, width = self._pixels.shape
        ink = lettering.draw(font.css, text, xy[0], baseline, width, height).to_bytes()
        self._pixels |= np.frombuffer(ink, np.uint8).reshape(height, width)

    def line(self, xy: tuple[float, ...], fill: int, width: int) -> None:
        """Only a level one."""
        left, y, right, _ = map(round, xy)
        top = y - (width - 1) // 2
        self._pixels[max(top, 0) : max(top + width, 0), max(left, 0) : max(right + 1, 0)] = fill
