"""Numbers the joined parts of a bitmap.

SciPy has this, but importing it takes longer than opening a map of a million cells.
"""

import numpy as np

from rpg.space.arrays import Bools, Ints


def label(free: Bools) -> Ints:
    """1, 2... for each group of True cells that are joined by their sides; 0 for the others."""
    starts = free.copy()
    starts[:, 1:] &= ~free[:, :-1]
    runs = np.cumsum(starts, dtype=np.int32).reshape(free.shape)
    # Two runs that lie against each other do so where one of them starts.
    meets = free[:-1] & free[1:] & (starts[:-1] | starts[1:])
    upper, lower = runs[:-1][meets], runs[1:][meets]
    root = np.arange(np.count_nonzero(starts) + 1, dtype=np.int32)
    while len(upper):
        np.minimum.at(root, np.maximum(upper, lower), np.minimum(upper, lower))
        while not np.array_equal(above := root[root], root):
            root = above
        upper, lower = root[upper], root[lower]
        upper, lower = upper[upper != lower], lower[upper != lower]
    numbers = np.cumsum(root == np.arange(len(root)), dtype=np.int32) - 1
    runs *= free
    return numbers[root][runs]
