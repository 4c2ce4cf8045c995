"""Shapes as strips of pixels, and the positions at which a body meets them."""

import math
from dataclasses import dataclass

import numpy as np

from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.grid import Box
from rpg.space.outline import IntBox, Outline
from rpg.space.walls import Walls
from rpg.tiled.model import Point

Window = tuple[slice, slice]


@dataclass(frozen=True, eq=False)
class Mask:
    xs: Floats  # the edges of its columns
    ys: Floats
    bits: Bools  # [row, column]

    @classmethod
    def of_box(cls, box: Box) -> "Mask":
        return cls(np.array(box[::2], float), np.array(box[1::2], float), np.ones((1, 1), bool))

    @classmethod
    def of_outline(cls, outline: Outline, bounds: IntBox) -> "Mask":
        left, top = map(max, outline.pixel_box[:2], bounds[:2])
        right, bottom = map(min, outline.pixel_box[2:], bounds[2:])
        thin = outline.box[0] == outline.box[2] or outline.box[1] == outline.box[3]
        if outline.is_box or thin or left >= right or top >= bottom:
            return cls.of_box(outline.box)
        bits = outline.bitmap((left, top, right, bottom))
        return cls.merged(np.arange(left, right + 1), np.arange(top, bottom + 1), bits)

    @classmethod
    def merged(cls, xs: Ints, ys: Ints, bits: Bools) -> "Mask":
        """Strips that are alike become one, which keeps the lattice small."""
        across = np.r_[True, np.diff(bits, axis=1).any(axis=0), True]
        down = np.r_[True, np.diff(bits, axis=0).any(axis=1), True]
        bits = bits[down[:-1]][:, across[:-1]]
        return cls(xs[across].astype(float), ys[down].astype(float), bits)

    def lines(self, axis: int, half: float, *, flush: bool) -> Floats:
        """The centres along an axis at which meeting it can begin or end, and its middle."""
        edges = (self.xs, self.ys)[axis]
        lines = [edges - half, edges + half, (edges[:1] + edges[-1:]) // 2]
        if flush:
            # Standing flush is touching, so a way past needs a position just clear of that.
            lines += [np.ceil(edges) - 1 - half, np.floor(edges) + 1 + half]
        return np.concatenate(lines)

    def met(self, xs: Floats, ys: Floats, half: Point, *, flush: bool) -> tuple[Window, Bools]:
        """The part of a lattice near it, and there the centres at which a body meets it."""
        columns, left, right = _strips(self.xs, xs, half[0], flush)
        rows, top, bottom = _strips(self.ys, ys, half[1], flush)
        sums = np.pad(self.bits.cumsum(0, np.int32).cumsum(1, np.int32), ((1, 0), (1, 0)))
        band = sums[bottom] - sums[top]
        return (rows, columns), band[:, right] != band[:, left]


def _strips(edges: Floats, centres: Floats, half: float, flush: bool) -> tuple[slice, Ints, Ints]:
    """The centres in range, and for each the first strip under the body and the one past it."""
    reach = half + math.copysign(1e-6, flush - 0.5)
    near = slice(*np.searchsorted(centres, (edges[0] - reach, edges[-1] + reach)).tolist())
    first = np.searchsorted(edges, centres[near] - reach) - 1
    past = np.searchsorted(edges, centres[near] + reach)
    return near, np.maximum(first, 0), np.minimum(past, len(edges) - 1)


def strip_edges(walls: Walls, others: list[Walls]) -> tuple[Ints, Ints] | None:
    """Edges between which `walls` and `others` are uniform, over all that `walls` covers."""
    row, column = np.nonzero(walls.cells)
    if not len(row):
        return None
    masks = np.concatenate([each.masks for each in (walls, *others)])
    edges = []
    for axis, cells in enumerate((column, row)):
        changes = np.diff(masks, axis=2 - axis).any(axis=(0, 1 + axis))
        starts = walls.bounds[axis] + np.arange(cells.min(), cells.max() + 2) * walls.pitch[axis]
        within = starts[:-1, None] + np.r_[0, np.flatnonzero(changes) + 1]
        edges.append(np.r_[within.ravel(), starts[-1]])
    return edges[0], edges[1]
