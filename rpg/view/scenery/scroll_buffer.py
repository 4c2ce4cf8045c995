"""Textures that hold the scenery in view, and wrap round as it scrolls."""

from collections.abc import Iterator, Sequence
from typing import Any

from arcade.gl import Context, Framebuffer
from pyglet import gl

from rpg.space.outline import IntBox
from rpg.tiled.model import BLEND_MODES
from rpg.view import instancing
from rpg.view.gpu import ADD, OVER, blending, new_target
from rpg.view.instancing import FLAT, FOOT
from rpg.view.scenery.scenery import DrawBatch

Rgba = tuple[float, float, float, float]


class ScrollBuffer:
    """Canvas point (x, y) is texel (x, y) * detail, modulo the size, of three textures.

    picture  all the scenery, as Tiled draws it
    feet     the foot of the nearest solid scenery that can cover an actor, and of the nearest
             see-through scenery
    veil     that see-through scenery alone

    An `area` is in texels, before it is wrapped.
    """

    def __init__(self, ctx: Context, size: tuple[int, int], detail: float) -> None:
        self.ctx, self.size, self.detail = ctx, size, detail
        self._targets: dict[str, Framebuffer] = {}

    def texture(self, name: str) -> Any:
        return self._target(name).color_attachments[0]

    def paint(self, area: IntBox, batches: list[DrawBatch], background: Rgba, cover: bool) -> None:
        """Without `cover`, only the picture is painted."""
        self._paint("picture", area, batches, background)
        if not cover:
            return
        standing = [each._replace(rows=each.rows[each.rows[:, FOOT] > FLAT]) for each in batches]
        standing = [each for each in standing if len(each.rows)]
        self._paint("veil", area, standing, (0, 0, 0, 0))
        gl.glBlendEquation(gl.GL_MAX)
        self._paint("feet", area, standing, (FLAT, FLAT, 0, 0))
        gl.glBlendEquation(gl.GL_FUNC_ADD)

    def _paint(self, name: str, area: IntBox, batches: Sequence[DrawBatch], blank: Rgba) -> None:
        """Leaves its own framebuffer active."""
        target, stream = self._target(name), instancing.buffer_of(self.ctx)
        # Each (x, y, width, height) that the area wraps into, and where its corner then lies.
        parts = [
            ((x, y, width, height), (shift_x, shift_y))
            for x, width, shift_x in _wrapped(area[0], area[2], self.size[0])
            for y, height, shift_y in _wrapped(area[1], area[3], self.size[1])
        ]
        target.use()
        for scissor, _ in parts:
            gl.glScissor(*scissor)
            gl.glClearBufferfv(gl.GL_COLOR, 0, (gl.GLfloat * 4)(*blank))
        for atlas, blend_mode, tint_alpha, rows in batches:
            program = self._program(name, blend_mode, parts)
            program.set_uniform_safe("tint_alpha", tint_alpha)
            program["target"] = self.size
            stream.load(rows, area[0] / self.detail, area[1] / self.detail)
            with blending(self.ctx, ADD if (name, blend_mode) == ("picture", "add") else OVER):
                for scissor, shift in parts:
                    gl.glScissor(*scissor)
                    program["place"] = *shift, self.detail
                    stream.draw(program, atlas)

    def _program(self, name: str, blend_mode: str, parts: list[tuple[IntBox, Any]]) -> Any:
        mode = BLEND_MODES.index(blend_mode)
        defines = name.upper(), "BLENDED" if mode else "NORMAL"
        program = instancing.quad_program(self.ctx, "scenery.frag", self.detail, *defines)
        program.set_uniform_safe("mode", mode)
        if mode and name == "picture":
            # A shader may not read the texture that it draws to.
            self.texture("backdrop").use(1)
            program["backdrop"] = 1
            for (x, y, width, height), _ in parts:
                gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, x, y, width, height)
        return program

    def _target(self, name: str) -> Framebuffer:
        if name not in self._targets:
            options = {"components": 2, "dtype": "f4"} if name == "feet" else {}
            self._targets[name] = new_target(self.ctx, self.size, **options)
        return self._targets[name]


def _wrapped(low: int, high: int, side: int) -> Iterator[tuple[int, int, int]]:
    start = low % side
    first = min(high - low, side - start)
    yield start, first, start
    if first < high - low:
        yield 0, high - low - first, start - side
