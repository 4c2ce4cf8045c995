"""Characters that the pixel font lacks, from the system's fonts."""

import unicodedata

import numpy as np
import pyglet
from arcade.gl import Context
from numpy.typing import NDArray
from pyglet.math import Mat4

from rpg.view.ui.font import BASELINE, LINE_HEIGHT, NARROW, WIDE, advance

# The first that is installed is used. Windows and macOS find a font for any character it lacks.
_WIDE_FAMILIES = [
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "Microsoft YaHei",
    "PingFang SC",
]
_NARROW_FAMILIES = ["DejaVu Sans Mono", "Consolas", "Menlo", "Liberation Mono"]
_NARROW_EM = 10  # at which a monospaced letter is NARROW across


def draw_character(ctx: Context, character: str, scale: int) -> NDArray[np.uint8]:
    """White RGBA at the screen's own resolution, since 12 pixels are too few for Chinese."""
    is_wide = advance(character) == WIDE
    size = (WIDE if is_wide else NARROW) * scale, LINE_HEIGHT * scale
    # Noto has a family for each script, and Unicode's names begin with the script.
    script = "Noto Sans " + unicodedata.name(character, "?").split()[0].title()
    label = pyglet.text.Label(
        character,
        x=size[0] // 2,
        y=(LINE_HEIGHT - BASELINE) * scale,
        anchor_x="center",
        font_name=_WIDE_FAMILIES if is_wide else [script, *_NARROW_FAMILIES],
        font_size=(WIDE if is_wide else _NARROW_EM) * scale,
        dpi=72,
    )
    texture = ctx.texture(size)
    target = ctx.framebuffer(color_attachments=[texture])
    window = ctx.window
    before = window.projection, window.view
    with target.activate():
        target.clear(color=(0, 0, 0, 255))
        window.projection = Mat4.orthogonal_projection(0, size[0], 0, size[1], -1, 1)
        window.view = Mat4()
        label.draw()
    window.projection, window.view = before
    ink = np.frombuffer(texture.read(), np.uint8).reshape(size[1], size[0], 4)[::-1, :, :3]
    label.delete()
    pixels = np.full((size[1], size[0], 4), 255, np.uint8)
    # Thin grey strokes would look faint beside the pixel font.
    pixels[..., 3] = 255 * (ink.max(axis=2) / 255) ** 0.6
    return pixels
