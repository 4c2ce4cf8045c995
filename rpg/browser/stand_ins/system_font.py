"""`rpg.view.ui.system_font`: characters that the pixel font lacks, from the browser's fonts."""

import numpy as np
from numpy.typing import NDArray
from page import lettering

from rpg.view.ui.font import BASELINE, LINE_HEIGHT, NARROW, WIDE, advance

_NARROW_EM = 10  # at which a monospaced letter is NARROW across


def draw_character(ctx: object, character: str, scale: int) -> NDArray[np.uint8]:
    is_wide = advance(character) == WIDE
    width, height = (WIDE if is_wide else NARROW) * scale, LINE_HEIGHT * scale
    font = f"{WIDE * scale}px sans-serif" if is_wide else f"{_NARROW_EM * scale}px monospace"
    x = (width - lettering.measure(font, character).width) / 2
    ink = lettering.draw(font, character, x, BASELINE * scale, width, height).to_bytes()
    pixels = np.full((height, width, 4), 255, np.uint8)
    pixels[..., 3] = np.frombuffer(ink, np.uint8).reshape(height, width)
    return pixels
