"""Text, panels and pictures over the window, in one draw call."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache, partial

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray
from PIL import Image

from rpg import shipped
from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource, open_image
from rpg.view.atlas import Atlas, AtlasRegion
from rpg.view.quads import TOP_LEFT, Quads
from rpg.view.ui import font, own_font
from rpg.view.ui.colours import INK, PAPER, UNTINTED, Colour, faded
from rpg.view.ui.font import Typeface
from rpg.view.ui.layout import CENTRE, LEFT, Rect
from rpg.view.ui.system_font import draw_character
from rpg.view.viewport import Viewport

BORDER = 8  # the width of a panel's border
FRAME = 4  # the outer part of that border, which is not plain
MIN_DOTS = 320, 240  # what every layout must fit
# Each quad is one row of numbers, with these columns.
_CORNER, _SIZE, _REGION, _COLOUR, _COLUMNS = slice(2), slice(2, 4), slice(4, 8), slice(8, 12), 12

Area = tuple[float, float, float, float]  # left, top, width and height


class UiBatch:
    """Places are in dots from the top-left corner. A dot is `scale` framebuffer pixels wide.

    ui.begin(window.get_framebuffer_size())
    ui.panel(Rect(4, 4, 120, 28))
    ui.text("Hello", 12, 12)
    ui.draw()
    """

    def __init__(self, ctx: Context) -> None:
        self.atlas = Atlas(ctx)
        self.own_pictures: Mapping[str, ImageSource] = {}  # a game's, in place of sprites/ui
        self._quads = Quads(self.atlas)
        self._rows: list[NDArray[np.float64]] = []
        self._laid_out = lru_cache(maxsize=512)(self._lay_out)
        self.begin(MIN_DOTS)

    def begin(self, size: tuple[int, int], scale: int | None = None) -> None:
        """Start a frame on a framebuffer of that size. The scale usually follows the size."""
        self._size = size
        self.scale = scale or scale_for(size, MIN_DOTS)
        self.width, self.height = size[0] // self.scale, size[1] // self.scale
        self._rows.clear()

    def draw(self) -> None:
        """Draw what has been added, in that order, to the active framebuffer."""
        if not self._rows:
            return
        rows = np.concatenate(self._rows)
        self._rows.clear()
        self._quads.clear()
        (x, y), size, colour = rows[:, _CORNER].T, rows[:, _SIZE], rows[:, _COLOUR]
        self._quads.add(x, y, rows[:, _REGION], size=size, anchor=TOP_LEFT, colour=colour)
        self._quads.draw(Viewport(0, 0, self.scale, *self._size))

    def centred(self, width: int, height: int) -> Rect:
        return Rect((self.width - width) // 2, (self.height - height) // 2, width, height)

    def text(
        self,
        line: str,
        x: float,
        y: float,
        colour: Colour = PAPER,
        *,
        align: float = LEFT,
        magnify: int = 1,
        outline: bool = False,
    ) -> None:
        """One line, with its top at y. An outline shows it on any ground."""
        letters, width = self._laid_out(line, self.scale * magnify, font.typeface)
        corner = round(x - width * magnify * align), round(y)
        edges = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)] if outline else [(0, magnify)]
        shade = faded(INK, (colour[3] / 255) ** 3)
        for shift, tint in (*((edge, shade) for edge in edges), ((0, 0), colour)):
            rows = letters.copy()
            rows[:, :4] *= magnify
            rows[:, _CORNER] += corner[0] + shift[0], corner[1] + shift[1]
            rows[:, _COLOUR] = tint
            self._rows.append(rows)

    def lines(
        self, lines: Iterable[str], x: float, y: int, colour: Colour = PAPER, *, align: float = LEFT
    ) -> int:
        """One under another. Returns the y below the last."""
        for line in lines:
            self.text(line, x, y, colour, align=align)
            y += font.LINE_HEIGHT
        return y

    def headline(self, text: str, y: int, colour: Colour) -> None:
        """Across the middle of the window, twice the size if there is room."""
        line = font.shorten(text, self.width - 2 * BORDER)
        magnify = 2 if font.width_of(line) < self.width // 2 - BORDER else 1
        self.text(line, self.width // 2, y, colour, align=CENTRE, magnify=magnify, outline=True)

    def fill(self, area: Area, colour: Colour) -> None:
        self.stretch(self.atlas.white, area, colour)

    def cover(self, colour: Colour) -> None:
        """Cover the whole window."""
        self.fill((0, 0, self.width + 1, self.height + 1), colour)

    def fill_rounded(self, area: Rect, colour: Colour) -> None:
        """A rectangle without its four corner dots."""
        self.fill((area.x + 1, area.y, area.width - 2, 1), colour)
        self.fill((area.x, area.y + 1, area.width, area.height - 2), colour)
        self.fill((area.x + 1, area.bottom - 1, area.width - 2, 1), colour)

    def panel(self, area: Rect) -> None:
        art = self.sprite("panel")
        for source_y, art_height, y, height in _slices(art.height, area.y, area.height):
            for source_x, art_width, x, width in _slices(art.width, area.x, area.width):
                piece = art.crop(source_x, source_y, art_width, art_height)
                self.stretch(piece, (x, y, width, height))

    def picture(self, region: AtlasRegion, x: float, y: float) -> None:
        self.stretch(region, (x, y, region.width, region.height))

    def fit(self, region: AtlasRegion, area: Rect) -> None:
        """A picture in the middle of an area, shrunk if it is too large for that."""
        pixels = min(1, area.width / region.width, area.height / region.height) * self.scale
        magnify = (int(pixels) or pixels) / self.scale
        width, height = region.width * magnify, region.height * magnify
        x, y = area.x + (area.width - width) / 2, area.y + (area.height - height) / 2
        self.stretch(region, (x, y, width, height))

    def stretch(self, region: AtlasRegion, area: Area, colour: Colour = UNTINTED) -> None:
        if area[2] > 0 and area[3] > 0:
            self._rows.append(np.array([(*area, *region, *colour)], float))

    def sprite(self, name: str) -> AtlasRegion:
        """A whole picture from sprites/ui, or the game's own of that name."""
        if own := self.own_sprite(name):
            return own
        if name not in self.atlas:
            self.atlas.add(name, open_image(shipped.SPRITES / "ui" / f"{name}.png").pixels())
        return self.atlas[name]

    def own_sprite(self, name: str) -> AtlasRegion | None:
        if (own := self.own_pictures.get(name)) and own not in self.atlas:
            with suppress(MapError):  # the file is being saved again, and will be read once more
                self.atlas.add(own, own.pixels())
        return self.atlas[own] if own and own in self.atlas else None

    def icon(self, pixels: NDArray[np.uint8]) -> AtlasRegion:
        """A small RGBA picture without its clear margins. An edited one counts as a new one."""
        key = pixels.shape, hash(pixels.tobytes())
        if key not in self.atlas:
            image = Image.fromarray(pixels)
            self.atlas.add(key, np.asarray(image.crop(image.getbbox())))
        return self.atlas[key]

    def _lay_out(self, line: str, scale: int, face: Typeface) -> tuple[NDArray[np.float64], int]:
        rows, x = [], 0.0
        for character in font.printable(line).replace("\n", " "):
            advance, key = font.advance(character), (face, character, scale)
            left, top, dot = round(x * scale) / scale, 0, scale
            if face.own and font.own_advance(character) is not None:
                draw = partial(face.own.draw, character, scale, font.LINE_HEIGHT, font.BASELINE)
                left, top = left - own_font.MARGIN, -own_font.MARGIN
            elif character in face.letters:
                draw, dot = partial(face.letters.__getitem__, character), 1
            else:
                draw = partial(draw_character, self.atlas.ctx, character, scale)
                left -= font.NARROW * (not advance)  # a mark goes over the letter before
            region = self.atlas[key] if key in self.atlas else self.atlas.add(key, draw())
            rows.append((left, top, region.width / dot, region.height / dot, *region, *UNTINTED))
            x += advance
        return np.array(rows, float).reshape(-1, _COLUMNS), math.ceil(x)


def scale_for(size: tuple[int, int], dots: tuple[int, int]) -> int:
    """The largest scale at which so many dots fit a framebuffer of that size."""
    return max(1, min(size[0] // dots[0], size[1] // dots[1]))


def _slices(art_length: int, start: int, length: int) -> list[tuple[int, int, int, int]]:
    """Along one side of a panel: where each piece is in the art, and where it goes."""
    third = art_length // 3
    return [
        (0, third, start, BORDER),
        (third, art_length - 2 * third, start + BORDER, length - 2 * BORDER),
        (art_length - third, third, start + length - BORDER, BORDER),
    ]
