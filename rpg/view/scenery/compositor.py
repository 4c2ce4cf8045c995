"""Puts scenery and actors on the screen, repainting only what has changed."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcade.gl import Context

from rpg.space.grid import Box
from rpg.space.outline import IntBox, intersection, split
from rpg.view import instancing
from rpg.view.gpu import OVER, run_pass
from rpg.view.instancing import Rows
from rpg.view.quads import Quads
from rpg.view.scenery.scenery import PlacedScenery
from rpg.view.scenery.scroll_buffer import Rgba, ScrollBuffer
from rpg.view.viewport import Viewport

# Cells a side that are painted at once. This bounds the memory that a distant view takes.
_BLOCK_CELLS = 256
# Texels kept beyond each edge of the view.
_MARGIN = 8


class _Contents(NamedTuple):
    """What the buffer was painted from. A change to any part repaints everything."""

    maps: tuple[PlacedScenery, ...]
    background: Rgba
    parallax_view: Viewport | None
    has_cover: bool


class Compositor:
    """Keeps the scenery in view in a texture, so most frames cost one quad and a thin strip.

    Use one compositor for each view. Pass `actors=False` where none will be drawn, as on a minimap.
    """

    def __init__(self, ctx: Context, *, actors: bool = True, parallax: bool = True) -> None:
        self.ctx = ctx
        self._actors, self._parallax = actors, parallax
        self._buffer = ScrollBuffer(ctx, (0, 0), 1)
        self._view = Viewport(0, 0, 1, 0, 0)
        self._contents = _Contents((), (0, 0, 0, 0), None, False)
        self._painted: IntBox = (0, 0, 0, 0)
        self._frames: list[Rows] = []

    def draw(
        self,
        view: Viewport,
        maps: Sequence[PlacedScenery],
        *,
        time_ms: float = 0,
        background: Sequence[int] | None = None,
    ) -> None:
        """Draw every layer of the maps over the viewport of the active framebuffer.

        An opaque `background`, RGB or RGBA from 0 to 255, is fastest and needs no clear before
        it. With none, what is already there shows wherever the maps are empty.
        """
        if view.width <= 0 or view.height <= 0:
            return
        self._view = view
        self._fit_buffer(maps)
        contents = self._contents_of(maps, background)
        if contents != self._contents:
            self._contents, self._painted = contents, (0, 0, 0, 0)
        for showing in maps:
            showing.scenery.images.show(time_ms)
        area = self._area_to_keep()
        target = self.ctx.active_framebuffer
        for block in (block for stale in self._stale(area) for block in self._blocks(stale)):
            box, drift = self._on_canvas(block), contents.parallax_view
            batches = [batch for showing in maps for batch in showing.batches(box, drift)]
            self._buffer.paint(block, batches, contents.background, contents.has_cover)
        target.use()
        self._painted, self._frames = area, [showing.scenery.images.regions for showing in maps]
        self._show()

    def draw_actors(self, quads: Quads) -> None:
        """After `draw`: sprites sorted by foot, among themselves and against the scenery.

        A later call draws over an earlier one, so shadows can go first. A foot of `OVERHEAD`
        puts a sprite over all the scenery.
        """
        program = None
        if self._contents.has_cover and self._painted != (0, 0, 0, 0):
            defines = "SPRITE", "AMONG_SCENERY"
            program = instancing.quad_program(self.ctx, "sprite.frag", self._view.zoom, *defines)
            for unit, name in enumerate(("feet", "veil"), 1):
                self._buffer.texture(name).use(unit)
                program[name] = unit
            program["window"] = self._window()
        quads.draw(self._view, program, by_foot=True)

    def _fit_buffer(self, maps: Sequence[PlacedScenery]) -> None:
        view = self._view
        plain = view.zoom % 1 == 0 and all(showing.scenery.pixel_perfect for showing in maps)
        detail = 1 if plain else view.zoom
        step = round(view.zoom / detail)
        # A view that starts part of the way through a texel ends in one more.
        sides = (-(-(side + step - 1) // step) for side in (view.width, view.height))
        width, height = (side + 2 * _MARGIN for side in sides)
        if ((width, height), detail) != (self._buffer.size, self._buffer.detail):
            self._painted = (0, 0, 0, 0)
            self._buffer = ScrollBuffer(self.ctx, (width, height), detail)

    def _contents_of(
        self, maps: Sequence[PlacedScenery], background: Sequence[int] | None
    ) -> _Contents:
        red, green, blue, alpha = (each / 255 for each in (*(background or (0,) * 4), 255)[:4])
        colour = red * alpha, green * alpha, blue * alpha, alpha
        shown = [quads for showing in maps for quads in showing.shown]
        drifts = self._parallax and any(quads.layer.parallax != (1, 1) for quads in shown)
        has_cover = self._actors and any(quads.stands for quads in shown)
        return _Contents(tuple(maps), colour, self._view if drifts else None, has_cover)

    def _area_to_keep(self) -> IntBox:
        step = round(self._view.zoom / self._buffer.detail)
        left, top = (each // step - _MARGIN for each in self._view.corner)
        # A thin strip costs as much as a thicker one, so on a slant the axes take turns.
        across, down = abs(left - self._painted[0]), abs(top - self._painted[1])
        if across < down and across <= _MARGIN:
            left = self._painted[0]
        elif down <= _MARGIN:
            top = self._painted[1]
        return left, top, left + self._buffer.size[0], top + self._buffer.size[1]

    def _stale(self, area: IntBox) -> list[IntBox]:
        kept = intersection(area, self._painted)
        if kept is None:
            return [area]
        left, top, right, bottom = area
        strips = [
            (left, top, right, kept[1]),
            (left, kept[3], right, bottom),
            (left, kept[1], kept[0], kept[3]),
            (kept[2], kept[1], right, kept[3]),
            *self._animated(kept),
        ]
        return [each for strip in strips if (each := intersection(strip, area))]

    def _animated(self, area: IntBox) -> Iterator[IntBox]:
        for showing, frames in zip(self._contents.maps, self._frames, strict=True):
            if frames is showing.scenery.images.regions:
                continue
            for block in self._blocks(area):
                drift = self._contents.parallax_view
                if box := showing.changed_since(frames, self._on_canvas(block), drift):
                    left, top, right, bottom = (math.floor(n * self._buffer.detail) for n in box)
                    yield intersection((left, top, right + 1, bottom + 1), block) or (0, 0, 0, 0)

    def _blocks(self, area: IntBox) -> list[IntBox]:
        cell = min((min(showing.scenery.grid.pitch) for showing in self._contents.maps), default=64)
        return split(area, max(1, int(_BLOCK_CELLS * cell * self._buffer.detail)))

    def _on_canvas(self, area: IntBox) -> Box:
        left, top, right, bottom = (each / self._buffer.detail for each in area)
        return left, top, right, bottom

    def _window(self) -> tuple[float, float, float, float]:
        """The scale and shift from the view's pixels to the buffer's texture coordinates."""
        step = round(self._view.zoom / self._buffer.detail)
        width, height = (side * step for side in self._buffer.size)
        left, top = self._view.corner
        return 1 / width, 1 / height, left % width / width, top % height / height

    def _show(self) -> None:
        scale_x, scale_y, left, top = self._window()
        span = left, top + self._view.height * scale_y, left + self._view.width * scale_x, top
        self._buffer.texture("picture").use(0)
        blend = None if self._contents.background[3] == 1 else OVER
        run_pass(self.ctx, "copy.frag", blend, span=span, ceiling=1)
