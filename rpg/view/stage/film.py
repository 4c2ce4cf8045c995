"""Whole-view passes. Light and fog are painted coarsely, in the art's own pixels, then laid on."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from arcade.gl import Context, Framebuffer, Program

from rpg.view.instances import shader_source
from rpg.view.viewport import View

Rgb = tuple[float, float, float]


@cache
def program_of(ctx: Context, fragment: str) -> Program:
    return ctx.program(
        vertex_shader=shader_source("patch.vert"),
        fragment_shader=shader_source("patch.glsl", fragment),
    )


@cache
def _corners(ctx: Context) -> Any:
    return ctx.geometry(mode=ctx.TRIANGLE_STRIP)


def paint(ctx: Context, fragment: str, blend: tuple[int, int] | None, **uniforms: Any) -> None:
    """Run a shader over `area` of the viewport, with `at` running across `span`."""
    program = program_of(ctx, fragment)
    for name, value in ({"area": (-1, -1, 1, 1)} | uniforms).items():
        program[name] = value
    before = ctx.blend_func
    ctx.blend_func = blend or before
    with ctx.enabled_only(*[ctx.BLEND] * bool(blend)):
        _corners(ctx).render(program, vertices=4)
    ctx.blend_func = before


def wash(ctx: Context, colour: Rgb, opacity: float) -> None:
    if opacity > 0.004:
        premultiplied = *(each * opacity for each in colour), opacity
        paint(ctx, "wash.frag", (ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA), colour=premultiplied)


class Film:
    """A texture over the view, top row first, whose texels keep their places on the canvas."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.texel = 1.0  # canvas pixels
        self.box = (0, 0, 0, 0)  # in texels
        self._target: Framebuffer | None = None

    @contextmanager
    def exposing(self, view: View, grain: float) -> Iterator[Framebuffer]:
        """Draw on it, not on the screen."""
        self.texel = max(grain, 2 / view.zoom)
        scale = view.zoom * self.texel
        left, top = (math.floor(each / scale) for each in view.corner)
        size = math.ceil(view.width / scale) + 1, math.ceil(view.height / scale) + 1
        self.box = left, top, left + size[0], top + size[1]
        screen = self.ctx.active_framebuffer
        if not self._target or self._target.size != size:
            self.release()
            texture = self.ctx.texture(size, filter=(self.ctx.NEAREST,) * 2)
            self._target = self.ctx.framebuffer(color_attachments=[texture])
        self._target.use()
        yield self._target
        screen.use()

    def lay_on(self, view: View, blend: tuple[int, int], ceiling: float = 1) -> None:
        assert self._target
        (width, height), scale = self._target.size, view.zoom * self.texel
        left, top = (view.corner[axis] / scale - self.box[axis] for axis in (0, 1))
        right, bottom = left + view.width / scale, top + view.height / scale
        self._target.color_attachments[0].use(0)
        span = left / width, bottom / height, right / width, top / height
        paint(self.ctx, "film.frag", blend, span=span, ceiling=ceiling)

    def release(self) -> None:
        if self._target:
            self._target.color_attachments[0].delete()
            self._target.delete()
        self._target = None
