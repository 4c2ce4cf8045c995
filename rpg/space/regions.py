"""Labels the connected parts of a bitmap.

SciPy has this, but importing it takes longer than opening a map of a million cells.
"""

import numpy as np

from rpg.space.arrays import Bools, Ints


def label(free: Bools) -> Ints:
    """1, 2... for each group of True cells that are joined by their sides; 0 for the others."""
    # The rows are laid end to end, with a blocked cell after each. A run is a stretch of free ones.
    width = free.shape[1] + 1
    edges = np.flatnonzero(np.diff(free, axis=1, prepend=False, append=False)).astype(np.int32)
    starts, ends = edges[::2], edges[1::2]
    # Two runs that lie against each other begin to do so at the start of one of them.
    pairs = [_runs_at(starts + step, starts, ends) for step in (width, -width)]
    numbers = np.zeros(len(edges) + 1, np.int32)
    numbers[1::2] = _groups(len(starts), np.concatenate(pairs, axis=1))
    lengths = np.diff(edges, prepend=0, append=len(free) * width)
    return numbers.repeat(lengths).reshape(len(free), width)[:, :-1]


def _runs_at(cells: Ints, starts: Ints, ends: Ints) -> Ints:
    """(2, n): the index of each cell that is in a run, and that run."""
    runs = starts.searchsorted(cells, "right") - 1
    inside = np.flatnonzero((runs >= 0) & (cells < ends[runs]))
    return np.array([inside, runs[inside]], np.int32)


def _groups(count: int, pairs: Ints) -> Ints:
    """For each run, the number of the group that the pairs join it to."""
    root, (one, other) = np.arange(count, dtype=np.int32), pairs
    while len(one):
        np.minimum.at(root, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(above := root[root], root):
            root = above
        one, other = root[one], root[other]
        one, other = one[one != other], other[one != other]
    return np.cumsum(root == np.arange(count), dtype=np.int32)[root]
