"""Labels the connected parts of a bitmap.

SciPy has this, but importing it takes longer than opening a map of a million cells.
"""

import math

import numpy as np

from rpg.space.arrays import Bools, Ints

_BLOCK = 1 << 17  # cells. Work goes by blocks that stay in the processor's cache.


class Regions:
    """1, 2... for each group of True cells that are joined by their sides; 0 for the others."""

    def __init__(self, free: Bools) -> None:
        # The rows lie end to end, with a blocked cell after each. A run is a stretch of free ones.
        self._shape = len(free), free.shape[1] + 1
        self._edges, self._numbers = _numbered_runs(free)

    def __getitem__(self, at: tuple[Ints, Ints]) -> Ints:
        """By rows and columns."""
        cells = (at[0] * self._shape[1] + at[1]).astype(np.int32, copy=False)
        edges_before = self._edges.searchsorted(cells, "right").astype(np.int32)
        return self._numbers.take((edges_before + 1) // 2 * (edges_before & 1))

    def whole(self) -> Ints:
        lengths = np.diff(self._edges, prepend=0, append=math.prod(self._shape))
        numbers = np.zeros(len(lengths), np.int32)
        numbers[1::2] = self._numbers[1:]
        return numbers.repeat(lengths).reshape(self._shape)[:, :-1]


def label(free: Bools) -> Ints:
    """The number in `Regions` of every cell."""
    return Regions(free).whole()


def windows(labels: Ints) -> dict[int, tuple[slice, slice]]:
    """For each number above 0, in order, the smallest window that holds all its cells."""
    is_end = np.ones(labels.shape, bool)  # is the cell at either end of a run?
    is_end[:, 1:-1] = (labels[:, 1:-1] != labels[:, :-2]) | (labels[:, 1:-1] != labels[:, 2:])
    ends = np.nonzero(is_end & (labels > 0))
    numbers, which = np.unique(labels[ends], return_inverse=True)
    first, last = np.full((2, len(numbers)), labels.size), np.zeros((2, len(numbers)), int)
    for axis in (0, 1):
        np.minimum.at(first[axis], which, ends[axis])
        np.maximum.at(last[axis], which, ends[axis] + 1)
    spans = zip(numbers.tolist(), first.T.tolist(), last.T.tolist(), strict=True)
    return {n: np.s_[top:bottom, left:right] for n, (top, left), (bottom, right) in spans}


def _numbered_runs(free: Bools) -> tuple[Ints, Ints]:
    """Where each run starts and ends; and a 0, then the number of each run's region.

    Each band of rows is split into parts by itself, and the parts are joined at the end.
    """
    edges, parts, joins = [np.zeros(0, np.int32)], [], [np.zeros((2, 0), np.int32)]
    shared: Ints = np.zeros(0, np.int32)  # the parts of the runs in a row that two bands share
    width, count = free.shape[1] + 1, 0
    for top in range(0, len(free), rows := 1 + _BLOCK // width):
        ends, pairs = _runs(free[top : top + rows + 1])
        part = _groups(len(ends) // 2, *pairs) + count
        own = int(ends.searchsorted(np.int32(rows * width))) // 2
        edges.append(ends[: 2 * own] + top * width)
        parts.append(part[:own])
        joins.append(np.stack([shared, part[: len(shared)]]))
        shared, count = part[own:], int(part.max(initial=count))
    numbers = _groups(count + 1, *np.concatenate(joins, axis=1)) - 1
    return np.concatenate(edges), numbers[np.concatenate([np.zeros(1, np.int32), *parts])]


def _runs(free: Bools) -> tuple[Ints, Ints]:
    """Where each run starts and ends, and (2, n): each two runs that lie against each other."""
    width = free.shape[1] + 1
    padded = np.zeros(len(free) * width + 1, bool)
    padded[1:].reshape(len(free), width)[:, :-1] = free
    cells, changes = padded[1:], padded[1:] != padded[:-1]
    # Two runs begin to lie against each other at the start of one of them.
    starts = changes & cells
    at = np.flatnonzero(starts[:-width] | starts[width:])
    runs = np.cumsum([starts[at], starts[width:][at]], 1) - 1
    runs[1] += np.count_nonzero(starts[:width])
    pairs = runs.compress(cells[at] & cells[width:][at], axis=1)
    return np.flatnonzero(changes).astype(np.int32), pairs


def _groups(count: int, one: Ints, other: Ints) -> Ints:
    """For each run, the number of the group that the pairs join it to."""
    root = np.arange(count)
    while len(one):
        np.minimum.at(root, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(above := root[root], root):
            root = above
        one, other = root[one], root[other]
        apart = np.flatnonzero(one != other)
        one, other = one[apart], other[apart]
    return np.cumsum(root == np.arange(count), dtype=np.int32)[root]
