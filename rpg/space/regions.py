"""Labels the connected parts of a bitmap.

SciPy has this, but importing it takes longer than opening a map of a million cells.
"""

import numpy as np

from rpg.space.arrays import Bools, Ints

_BAND_CELLS = 1 << 18  # at a time, to bound the temporary arrays


def label(free: Bools) -> Ints:
    """1, 2... for each group of True cells that are joined by their sides; 0 for the others."""
    runs = np.zeros(free.shape, np.int32)  # each stretch of a row has a number of its own
    count = 0
    pairs: list[Ints] = [np.zeros((2, 0), np.int32)]
    rows = max(1, _BAND_CELLS // max(1, free.shape[1]))
    bands = [slice(top, top + rows) for top in range(0, len(free), rows)]
    for band in bands:
        starts = free[band].copy()
        starts[:, 1:] &= ~free[band, :-1]
        runs[band] = (np.cumsum(starts, dtype=np.int32).reshape(starts.shape) + count) * free[band]
        count += int(np.count_nonzero(starts))
        pairs.append(_touching(runs[max(0, band.start - 1) : band.stop]))
    numbers = _groups(count, np.concatenate(pairs, axis=1))
    for band in bands:
        runs[band] = numbers.take(runs[band])
    return runs


def _touching(runs: Ints) -> Ints:
    """(2, n): the runs that lie against each other in these rows, each pair once."""
    upper, lower = runs[:-1], runs[1:]
    meets = (upper != 0) & (lower != 0)
    meets[:, 1:] &= ~meets[:, :-1]
    return np.array([upper[meets], lower[meets]])


def _groups(count: int, pairs: Ints) -> Ints:
    """For 0 and for each run, the number of the group that the pairs join it to."""
    root, (upper, lower) = np.arange(count + 1, dtype=np.int32), pairs
    while len(upper):
        np.minimum.at(root, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(above := root[root], root):
            root = above
        upper, lower = root[upper], root[lower]
        upper, lower = upper[upper != lower], lower[upper != lower]
    return (np.cumsum(root == np.arange(count + 1), dtype=np.int32) - 1)[root]
