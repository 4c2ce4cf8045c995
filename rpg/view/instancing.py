"""Quads as rows of an array, and how those rows reach the GPU."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from arcade.gl import BufferDescription, Context, Program
from numpy.typing import NDArray

from rpg.space.grid import Box
from rpg.view.atlas import Atlas

Rows = NDArray[np.float64]

# The columns of a row. A negative width or height mirrors the image.
X, Y, WIDTH, HEIGHT, ROTATION, FLASH, FOOT, COLUMNS = 0, 1, 2, 3, 4, 13, 14, 15
CENTRE, SIZE, REGION, COLOUR = slice(0, 2), slice(2, 4), slice(5, 9), slice(9, 13)

# Feet of scenery that never covers an actor, and that always does.
FLAT, OVERHEAD = -1e30, 1e30

_LAYOUT = "2f 2f 1f 4i 4f 1f 1f"
_NAMES = ["in_centre", "in_size", "in_rotation", "in_region", "in_colour", "in_flash", "in_foot"]


def half_extents(rows: Rows) -> Rows:
    """Half the width and height of the upright box round each quad."""
    angle = np.radians(rows[:, ROTATION, None])
    half = np.abs(rows[:, SIZE]) / 2
    return half * np.abs(np.cos(angle)) + half[:, ::-1] * np.abs(np.sin(angle))


def touching(rows: Rows, reach: Rows, box: Box) -> NDArray[np.bool_]:
    left, top, right, bottom = box
    across = np.abs(rows[:, X] - (left + right) / 2) - reach[:, 0] <= (right - left) / 2
    return across & (np.abs(rows[:, Y] - (top + bottom) / 2) - reach[:, 1] <= (bottom - top) / 2)


def shader_source(*names: str, defines: tuple[str, ...] = ()) -> str:
    texts = [(Path(__file__).parent / "shaders" / name).read_text("utf-8") for name in names]
    return "\n".join(["#version 330 core", *(f"#define {name}" for name in defines), *texts])


def filtering(zoom: float) -> tuple[str, ...]:
    """The defines for `quad_program` that keep enlarged art crisp and make shrunken art smooth."""
    return ("SMOOTH",) if zoom < 1 else ()


@cache
def quad_program(ctx: Context, fragment: str, *defines: str) -> Program:
    return ctx.program(
        vertex_shader=shader_source("quad.vert", defines=defines),
        fragment_shader=shader_source("quad.glsl", fragment, defines=defines),
    )


@contextmanager
def blending(ctx: Context, *, add: bool = False) -> Iterator[None]:
    """Blend premultiplied colours, then give Arcade its own setting back."""
    before = ctx.blend_func
    ctx.blend_func = ctx.ONE, ctx.ONE if add else ctx.ONE_MINUS_SRC_ALPHA
    with ctx.enabled(ctx.BLEND):
        yield
    ctx.blend_func = before


class InstanceBuffer:
    """The one vertex buffer of a context that all quads pass through."""

    def __init__(self, ctx: Context) -> None:
        self._buffer = ctx.buffer(reserve=4 * COLUMNS, usage="stream")
        content = BufferDescription(self._buffer, _LAYOUT, _NAMES, instanced=True)
        self._geometry: Any = ctx.geometry([content], mode=ctx.TRIANGLE_STRIP)
        self._count = 0

    def load(self, rows: Rows, origin_x: float, origin_y: float) -> None:
        """Send rows, measured from a canvas point nearby: 32 bits are too few for a large map."""
        packed = rows.astype(np.float32)
        packed[:, CENTRE] = rows[:, CENTRE] - (origin_x, origin_y)
        packed.view(np.int32)[:, REGION] = rows[:, REGION]
        self._buffer.orphan(packed.nbytes)
        self._buffer.write(packed.tobytes())
        self._count = len(rows)

    def draw(self, program: Program, atlas: Atlas) -> None:
        atlas.use(0)
        program["page_bits"] = atlas.page_bits
        self._geometry.render(program, vertices=4, instances=self._count)


@cache
def buffer_of(ctx: Context) -> InstanceBuffer:
    return InstanceBuffer(ctx)
