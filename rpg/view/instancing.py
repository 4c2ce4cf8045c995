"""Quads as rows of an array, and how those rows reach the GPU."""

from functools import cache
from typing import Any

import numpy as np
from arcade.gl import BufferDescription, Context, Program
from numpy.typing import NDArray

from rpg.space.grid import Box, Number
from rpg.view.atlas import Atlas
from rpg.view.gpu import shader_program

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


def box_round(rows: Rows) -> Box:
    centres, reach = rows[:, CENTRE], half_extents(rows)
    left, top = (centres - reach).min(axis=0).tolist()
    right, bottom = (centres + reach).max(axis=0).tolist()
    return left, top, right, bottom


def touching(rows: Rows, reach: Rows, box: Box) -> NDArray[np.bool_]:
    left, top, right, bottom = box
    across = np.abs(rows[:, X] - (left + right) / 2) - reach[:, 0] <= (right - left) / 2
    return across & (np.abs(rows[:, Y] - (top + bottom) / 2) - reach[:, 1] <= (bottom - top) / 2)


def quad_program(ctx: Context, fragment: str, zoom: float, *defines: str) -> Program:
    """The program keeps enlarged art crisp and makes shrunken art smooth."""
    return shader_program(ctx, "quad", fragment, *defines, *["SMOOTH"] * (zoom < 1))


def move(rows: Rows, dx: Number, dy: Number) -> Rows:
    """In place."""
    rows[:, X] += dx
    rows[:, Y] += dy
    rows[:, FOOT] += dy
    return rows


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
        self._geometry.render(program, vertices=4, instances=self._count)


buffer_of = cache(InstanceBuffer)
