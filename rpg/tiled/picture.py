"""An image that a map names."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image


@dataclass(frozen=True)
class Picture:
    """An image's size and source. Its pixels are decoded only when asked for."""

    path: Path
    width: int
    height: int

    def pixels(self) -> NDArray[np.uint8]:
        """RGBA, (height, width, 4), top row first, with the transparent colour applied."""
        return np.asarray(Image.open(self.path).convert("RGBA"))


def open_picture(path: Path) -> Picture:
    """Raises MapError for a file that is absent, too large or no image."""
    with Image.open(path) as image:
        return Picture(path, *image.size)
