"""Shaders that run over a whole rectangle, and the textures that they draw to."""

from functools import cache
from typing import Any

from arcade.gl import Context, Framebuffer, Program
from pyglet import gl

from rpg.view.instancing import shader_source

OVER = gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA  # the usual blend, for premultiplied colours


def run_pass(ctx: Context, fragment: str, blend: tuple[int, int] | None, **uniforms: Any) -> None:
    """Run a shader over `area` of the viewport, with `at` running across `span`."""
    program, corners = _prepared(ctx, fragment)
    for name, value in ({"area": (-1, -1, 1, 1)} | uniforms).items():
        program[name] = value
    before = ctx.blend_func
    ctx.blend_func = blend or before
    with ctx.enabled_only(*[ctx.BLEND] * bool(blend)):
        corners.render(program, vertices=4)
    ctx.blend_func = before


def tint_screen(ctx: Context, colour: tuple[float, float, float], opacity: float) -> None:
    if opacity > 0.004:
        run_pass(ctx, "tint.frag", OVER, colour=(*(each * opacity for each in colour), opacity))


def new_target(ctx: Context, size: tuple[int, int], **options: Any) -> Framebuffer:
    texture = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST), **options)
    return ctx.framebuffer(color_attachments=[texture])


def delete_target(target: Framebuffer) -> None:
    target.color_attachments[0].delete()
    target.delete()


@cache
def _prepared(ctx: Context, fragment: str) -> tuple[Program, Any]:
    program = ctx.program(
        vertex_shader=shader_source("pass.vert"),
        fragment_shader=shader_source("pass.glsl", fragment),
    )
    return program, ctx.geometry(mode=ctx.TRIANGLE_STRIP)
