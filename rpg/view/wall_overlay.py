"""Paints what blocks in see-through red, with a solid outline."""

from collections.abc import Iterable
from functools import cache
from itertools import product
from weakref import WeakKeyDictionary

import numpy as np
from arcade.gl import Context

from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.grid import Grid, shifted
from rpg.space.outline import intersection, rounded_out
from rpg.space.walls import Walls
from rpg.tiled.model import Point
from rpg.view.atlas import PAGE_PIXELS, Atlas
from rpg.view.quads import TOP_LEFT, Quads
from rpg.view.viewport import Viewport

_PATCH = 128  # texels a side that are worked out at once, and kept
_SQUARE = 16  # a patch is drawn in squares of this side, less the empty ones
_COLOURS = np.array([(0, 0, 0, 0), (255, 26, 51, 255), (255, 26, 51, 115)], np.uint8)
_MOST_PIXELS = 4 * PAGE_PIXELS  # past this, the patches are forgotten


def draw_walls(ctx: Context, view: Viewport, maps: Iterable[tuple[Grid, Walls, Point]]) -> None:
    """Over the active framebuffer. Each map comes with the offset of its canvas."""
    patches, texel = _patches_of(ctx), max(1.0, 1 / view.zoom)  # canvas pixels
    if patches.atlas.pixel_count > _MOST_PIXELS:
        patches.forget()
    found = []
    for grid, walls, (dx, dy) in maps:
        seen, whole = (
            rounded_out(np.divide(box, texel * _PATCH).tolist())
            for box in (shifted(view.box, -dx, -dy), grid.canvas_bounds)
        )
        left, top, right, bottom = intersection(seen, whole) or (0, 0, 0, 0)
        for column, row in product(range(left, right), range(top, bottom)):
            squares = patches.squares(grid, walls, texel, column, row)
            found.append(squares * (texel, texel, 1, 1, 1, 1) + (dx, dy, 0, 0, 0, 0))
    if found:
        rows, quads = np.concatenate(found), Quads(patches.atlas)
        quads.add(rows[:, 0], rows[:, 1], rows[:, 2:], size=(_SQUARE * texel,) * 2, anchor=TOP_LEFT)
        quads.draw(view)


class _Patches:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self.forget()

    def forget(self) -> None:
        self.atlas = Atlas(self._ctx)
        self._kept = WeakKeyDictionary[Walls, dict[object, Ints]]()

    def squares(self, grid: Grid, walls: Walls, texel: float, column: int, row: int) -> Ints:
        """A row for each that is not empty: its left and top in texels, and its region."""
        kept, key = self._kept.setdefault(walls, {}), (texel, column, row)
        if key not in kept:
            # The outline looks one texel past the patch.
            xs, ys = ((np.arange(-1, _PATCH + 1) + at * _PATCH + 0.5) * texel for at in key[1:])
            around = _blocked(grid, walls, xs, ys)
            blocked = around[1:-1, 1:-1]
            inside = around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
            count = _PATCH // _SQUARE
            corners = np.argwhere(blocked.reshape(count, _SQUARE, count, _SQUARE).any(axis=(1, 3)))
            rows = []
            if len(corners):
                picture = self.atlas.add(object(), _COLOURS.take(blocked * (1 + inside), axis=0))
                for y, x in (corners * _SQUARE).tolist():
                    square = picture.crop(x, y, _SQUARE, _SQUARE)
                    rows.append((column * _PATCH + x, row * _PATCH + y, *square))
            kept[key] = np.reshape(rows, (-1, 6))
        return kept[key]


_patches_of = cache(_Patches)


def _blocked(grid: Grid, walls: Walls, xs: Floats, ys: Floats) -> Bools:
    """Which canvas points at the crossings of `xs` and `ys` are walls, as [y, x]."""
    x, y = (np.floor(each).astype(np.int32) for each in grid.canvas_to_pixel(xs, ys[:, None]))
    if x.ndim == 1:
        return walls.sample(x, y[:, 0])
    left, top = int(x.min()), int(y.min())
    return walls.bitmap(left, top, int(x.max()) + 1, int(y.max()) + 1)[y - top, x - left]
