"""Paints what blocks in see-through red, with a solid outline."""

import numpy as np
from arcade.gl import Context

from rpg.space.arrays import Bools, Floats
from rpg.space.grid import Grid
from rpg.space.walls import Walls
from rpg.view.gpu import OVER, new_texture, run_pass
from rpg.view.viewport import Viewport


def draw_walls(ctx: Context, view: Viewport, grid: Grid, walls: Walls) -> None:
    """Over the active framebuffer. For a map at an offset, pass `view.moved(-x, -y)`."""
    texel = max(1.0, 1 / view.zoom)  # canvas pixels
    left, top, right, bottom = box = view.texels(texel, margin=1)  # the outline looks one past it
    xs, ys = (np.arange(left, right) + 0.5) * texel, (np.arange(top, bottom) + 0.5) * texel
    blocked = _blocked(grid, walls, xs, ys)
    if blocked.any():
        data = (blocked * np.uint8(255)).tobytes()
        texture = new_texture(ctx, (len(xs), len(ys)), components=1, data=data)
        texture.use(0)
        pixel = [1 / (view.zoom * texel * side) for side in texture.size]
        run_pass(ctx, "walls.frag", OVER, span=view.span(texel, box), pixel=pixel)


def _blocked(grid: Grid, walls: Walls, xs: Floats, ys: Floats) -> Bools:
    """Which canvas points at the crossings of `xs` and `ys` are walls, as [y, x]."""
    x, y = (np.floor(each).astype(np.int32) for each in grid.canvas_to_pixel(xs, ys[:, None]))
    if x.ndim == 1:
        return walls.sample(x, y[:, 0])
    left, top = int(x.min()), int(y.min())
    return walls.bitmap(left, top, int(x.max()) + 1, int(y.max()) + 1)[y - top, x - left]
