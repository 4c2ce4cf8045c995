"""Any shape as a few boxes that cover it."""

import numpy as np

from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.outline import IntBox, Outline
from rpg.space.raster import bitmap

Boxes = Floats  # a row for each box: left, top, right, bottom


def boxes_over(outline: Outline, bounds: IntBox) -> Boxes:
    """A rectangle or a straight line as it is, and else the pixels within `bounds`."""
    left, top = map(max, outline.pixel_box[:2], bounds[:2])
    right, bottom = map(min, outline.pixel_box[2:], bounds[2:])
    thin = outline.box[0] == outline.box[2] or outline.box[1] == outline.box[3]
    if outline.is_box or thin or left >= right or top >= bottom:
        return np.array([outline.box])
    bits = bitmap([outline], (left, top, right, bottom))
    return boxes_of_cells(np.arange(left, right + 1), np.arange(top, bottom + 1), bits)


def boxes_of_cells(xs: Ints, ys: Ints, bits: Bools) -> Boxes:
    """One box for each run of set cells between those edges. Rows that are alike share theirs."""
    differs = np.r_[True, np.diff(bits, axis=0).any(axis=1), True]
    ys, bits = ys[differs], bits[differs[:-1]]
    row, column = np.nonzero(np.diff(bits, axis=1, prepend=False, append=False))
    sides = xs[column[::2]], ys[row[::2]], xs[column[1::2]], ys[row[::2] + 1]
    return np.column_stack(sides).astype(float)
