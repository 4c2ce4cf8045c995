"""Exactly where a box of one size can stand, and which of those places are joined.

Whether a box fits changes only where one of its sides lines up with the edge of a wall. Keeping
just those positions gives a small, uneven lattice on which neighbouring free nodes are always
joined by a straight move, and which misses no gap, however tight.
"""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.grid import Box, Number
from rpg.space.outline import IntBox
from rpg.space.regions import label
from rpg.space.walls import Walls
from rpg.tiled.model import Point


class FreeSpace:
    def __init__(
        self, walls: Walls, half: Point, window: Box | None = None, obstacles: Sequence[IntBox] = ()
    ) -> None:
        """`window` limits the work to part of the map; the body stays wholly inside it."""
        self.half = half
        window = window or walls.bounds
        low = [max(walls.bounds[axis], math.floor(window[axis])) for axis in (0, 1)]
        high = [min(walls.bounds[axis + 2], math.ceil(window[axis + 2])) for axis in (0, 1)]
        if high[0] - low[0] < 2 * half[0] or high[1] - low[1] < 2 * half[1]:
            self.xs = self.ys = np.zeros(0)
            self.free: Bools = np.zeros((0, 0), bool)
            return
        sides = np.clip(np.reshape(obstacles, (-1, 2)), low, high).astype(int)
        edges = [_merged(wall_edges(walls, n, low, high), sides[:, n]) for n in (0, 1)]
        solid = walls.sample(edges[0][:-1], edges[1][:-1])
        self.xs, solid = _spread(solid, edges[0], half[0], 1)
        self.ys, solid = _spread(solid, edges[1], half[1], 0)
        for left, top, right, bottom in obstacles:
            solid |= ((self.xs + half[0] > left) & (self.xs - half[0] < right)) & (
                (self.ys + half[1] > top) & (self.ys - half[1] < bottom)
            )[:, None]
        self.free = ~solid  # [y, x], for a body centred on (xs[x], ys[y])

    @cached_property
    def regions(self) -> Ints:
        """A number for each group of joined nodes; 0 where the body does not fit."""
        return label(self.free)

    def region_at(self, x: Number, y: Number) -> Number:
        """The region of a body centred on each point; 0 where it does not fit."""
        if not self.free.size:
            return np.zeros(np.broadcast(x, y).shape, int)
        (left, right, along), (top, bottom, down) = between(self.xs, x), between(self.ys, y)
        fits = along & down & self.free[top, right] & self.free[bottom, left]
        return self.regions[top, left] * (fits & self.free[bottom, right])

    def node_near(self, position: Point) -> tuple[int, int]:
        """The (row, column) of a node that a body standing free at `position` can move to."""
        x, y = position
        return int(np.abs(self.ys - y).argmin()), int(np.abs(self.xs - x).argmin())

    def nearest(self, position: Point, region: int | None = None) -> Point | None:
        """The nearest place where the body fits, within one region if that is given."""
        allowed = self.free if region is None else self.regions == region
        if not allowed.any():
            return None
        # The nearest spot may lie between nodes, straight across from the position.
        xs, allowed = _insert(self.xs, position[0], allowed, 1)
        ys, allowed = _insert(self.ys, position[1], allowed, 0)
        row, column = np.nonzero(allowed)
        best = np.hypot(xs[column] - position[0], ys[row] - position[1]).argmin()
        return float(xs[column[best]]), float(ys[row[best]])


def wall_edges(walls: Walls, axis: int, low: Sequence[int], high: Sequence[int]) -> Ints:
    """The places along one axis where any wall in the window begins or ends."""
    first = [(low[each] - walls.bounds[each]) // walls.pitch[each] for each in (0, 1)]
    last = [(high[each] - 1 - walls.bounds[each]) // walls.pitch[each] for each in (0, 1)]
    cells = walls.cells_in((first[0], first[1], last[0] + 1, last[1] + 1))
    partial = np.nonzero(cells > 1)
    used, which = np.unique(cells[partial], return_inverse=True)
    changes = np.zeros((cells.shape[1 - axis], walls.pitch[axis]), bool)
    changes[:, 0] = True
    inner = np.logical_or.reduce(np.diff(walls.masks_of(used), axis=2 - axis), axis=1 + axis)
    np.logical_or.at(changes[:, 1:], partial[1 - axis], inner[which])
    edges = np.flatnonzero(changes) + walls.bounds[axis] + first[axis] * walls.pitch[axis]
    return _merged([low[axis], high[axis]], edges[(edges > low[axis]) & (edges < high[axis])])


def _merged(first: ArrayLike, second: ArrayLike) -> Ints:
    """As `np.union1d`, whose first call imports `numpy.ma` and so holds up the first frame."""
    return np.unique(np.r_[first, second], return_counts=True)[0]


def _spread(solid: Bools, edges: Ints, half: float, axis: int) -> tuple[Floats, Bools]:
    """From the strips between edges to the centres that matter, each with what its body covers."""
    centres = _merged(edges + half, edges - half).astype(float)
    centres = centres[(centres - half >= edges[0]) & (centres + half <= edges[-1])]
    first = np.searchsorted(edges, centres - half, "right") - 1
    last = np.searchsorted(edges, centres + half, "left") - 1
    covered = solid.take(last, axis)
    for offset in range(int((last - first).max())):
        covered |= solid.take(np.minimum(first + offset, last), axis)
    return centres, covered


def between(nodes: Floats, value: Number) -> tuple[Number, Number, Number]:
    """The nodes on either side (the same one twice when on it), and whether there are such."""
    before, after = np.searchsorted(nodes, value, "right") - 1, np.searchsorted(nodes, value)
    return (
        np.maximum(before, 0),
        np.minimum(after, len(nodes) - 1),
        (before >= 0) & (after < len(nodes)),
    )


def _insert(nodes: Floats, value: float, allowed: Bools, axis: int) -> tuple[Floats, Bools]:
    before, after, within = between(nodes, value)
    line = allowed.take([before], axis) & allowed.take([after], axis) & within
    at = int(np.searchsorted(nodes, value))
    return np.insert(nodes, at, value), np.insert(allowed, [at], line, axis)
