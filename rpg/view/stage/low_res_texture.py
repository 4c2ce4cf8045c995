"""Light and fog are painted coarsely, in the art's own pixels, then drawn over the view."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from arcade.gl import Context, Framebuffer

from rpg.view.passes import delete_target, new_target, run_pass
from rpg.view.viewport import Viewport


class LowResTexture:
    """A texture over the view, top row first, whose texels keep their places on the canvas."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.texel = 1.0  # canvas pixels
        self.box = (0, 0, 0, 0)  # in texels
        self._target: Framebuffer | None = None

    @contextmanager
    def painting(self, view: Viewport, grain: float) -> Iterator[Framebuffer]:
        """Within this block, drawing goes to the texture and not to the screen."""
        self.texel = max(grain, 2 / view.zoom)
        scale = view.zoom * self.texel
        left, top = (math.floor(each / scale) for each in view.corner)
        size = math.ceil(view.width / scale) + 1, math.ceil(view.height / scale) + 1
        self.box = left, top, left + size[0], top + size[1]
        screen = self.ctx.active_framebuffer
        if not self._target or self._target.size != size:
            self.release()
            self._target = new_target(self.ctx, size)
        self._target.use()
        yield self._target
        screen.use()

    def draw(self, view: Viewport, blend: tuple[int, int], ceiling: float = 1) -> None:
        assert self._target
        (width, height), scale = self._target.size, view.zoom * self.texel
        left, top = (view.corner[axis] / scale - self.box[axis] for axis in (0, 1))
        right, bottom = left + view.width / scale, top + view.height / scale
        self._target.color_attachments[0].use(0)
        span = left / width, bottom / height, right / width, top / height
        run_pass(self.ctx, "copy.frag", blend, span=span, ceiling=ceiling)

    def release(self) -> None:
        if self._target:
            delete_target(self._target)
        self._target = None
