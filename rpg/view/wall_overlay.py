"""Paints what blocks in see-through red, with a solid outline."""

import math
from typing import Any

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from rpg.space.grid import Grid
from rpg.space.walls import Walls
from rpg.view.passes import OVER, run_pass
from rpg.view.viewport import Viewport


class WallOverlay:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self._texture: Any = None

    def draw(self, view: Viewport, grid: Grid, walls: Walls) -> None:
        """Over the active framebuffer. For a map at an offset, pass `view.moved(-x, -y)`."""
        # The outline looks one pixel past the view.
        step = max(1.0, 1 / view.zoom)  # canvas pixels a texel
        left, top = (math.floor(each / view.zoom / step) - 1 for each in view.corner)
        width, height = (math.ceil(n / view.zoom / step) + 3 for n in (view.width, view.height))
        xs, ys = (np.arange(width) + left + 0.5) * step, (np.arange(height) + top + 0.5) * step
        blocked = _blocked(grid, walls, xs, ys)
        if not blocked.any():
            return
        self._upload(blocked)
        scale = 1 / (view.zoom * step)
        x, y = view.corner[0] * scale - left, view.corner[1] * scale - top
        right, bottom = x + view.width * scale, y + view.height * scale
        span = x / width, bottom / height, right / width, y / height
        run_pass(self.ctx, "walls.frag", OVER, span=span, pixel=(scale / width, scale / height))

    def release(self) -> None:
        if self._texture is not None:
            self._texture.delete()
        self._texture = None

    def _upload(self, blocked: NDArray[np.bool_]) -> None:
        size = blocked.shape[1], blocked.shape[0]
        if self._texture is None or self._texture.size != size:
            self.release()
            self._texture = self.ctx.texture(size, components=1, filter=(self.ctx.NEAREST,) * 2)
        self._texture.write((blocked * np.uint8(255)).tobytes())
        self._texture.use(0)


def _blocked(
    grid: Grid, walls: Walls, xs: NDArray[np.float64], ys: NDArray[np.float64]
) -> NDArray[np.bool_]:
    """Which canvas points at the crossings of `xs` and `ys` are walls, as [y, x]."""
    x, y = (np.floor(each).astype(np.int32) for each in grid.canvas_to_pixel(xs, ys[:, None]))
    if x.ndim == 1:
        return walls.sample(x, y[:, 0])
    left, top = int(x.min()), int(y.min())
    return walls.bitmap(left, top, int(x.max()) + 1, int(y.max()) + 1)[y - top, x - left]
