"""What blocks, to the pixel.

Whole tiles, collision shapes and object shapes are one thing here: each cell of a lattice holds an
index into a table of distinct pixel masks, and a summed-area table of each mask answers "does this
box overlap?" in four look-ups. Cells are painted a chunk at a time, when first asked about.
"""

import enum
import math
from collections.abc import Callable

import numpy as np

from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.grid import Number
from rpg.space.mask_table import EMPTY, FULL, MaskTable
from rpg.space.outline import IntBox, split

_CHUNK = 16  # cells a side
_MOST_AT_ONCE = 512  # cells a side, to bound the temporary arrays
# What is known of a cell at a glance. Each is more than four of the one before.
_UNSURE, _CLEAR, _SOLID = 0, 1, 5
_FEW_BOXES = 12  # for no more than these, setting up arrays costs more than it saves
_SIGHT_STRIDE = 4  # pixels


class Passage(enum.Enum):
    PASS = "pass"
    MAP_LIMIT = "map limit"
    WALL = "wall"


class Walls:
    def __init__(
        self,
        bounds: IntBox,
        pitch: tuple[int, int],
        table: MaskTable,
        paint: Callable[[Ints, IntBox], None],
    ) -> None:
        """`paint` fills an empty array with the masks of a box of cells."""
        self.bounds, self.pitch, self._table, self._paint = bounds, pitch, table, paint
        left, top, right, bottom = bounds
        self.shape = rows, columns = -((top - bottom) // pitch[1]), -((left - right) // pitch[0])
        self._cells = np.zeros(self.shape, np.int32)
        self._kinds = np.zeros(self.shape, np.uint8)
        self._unpainted = np.ones((-(-rows // _CHUNK), -(-columns // _CHUNK)), bool)

    @property
    def cells(self) -> Ints:
        """[row, column] from the top-left of `bounds`: indexes into `masks`. Paints them all."""
        return self.cells_in((0, 0, self.shape[1], self.shape[0]))

    @property
    def masks(self) -> Bools:
        """[index, y, x], for all the `cells`."""
        self._paint_chunks(*self._unpainted.nonzero())
        return self._table.masks[: len(self._table)]

    def cells_in(self, block: IntBox) -> Ints:
        """A box of the `cells`, and only those need be painted."""
        left, top, right, bottom = block
        column, row = left // _CHUNK, top // _CHUNK
        rows, columns = self._unpainted[
            row : -(-bottom // _CHUNK), column : -(-right // _CHUNK)
        ].nonzero()
        self._paint_chunks(rows + row, columns + column)
        return self._cells[top:bottom, left:right]

    def empty_cells(self) -> Bools:
        """Which of the `cells` hold no wall at all. What is painted to find out is not kept."""
        empty = np.empty(self.shape, bool)
        for block in split((0, 0, self.shape[1], self.shape[0]), _MOST_AT_ONCE // 2):
            left, top, right, bottom = block
            self._paint(cells := np.full((bottom - top, right - left), EMPTY, np.int32), block)
            empty[top:bottom, left:right] = cells == EMPTY
        return empty

    def masks_of(self, indexes: Ints) -> Bools:
        return self._table.masks[indexes]

    def at(self, x: float, y: float) -> bool:
        """Is this point blocked? All that is off the map is."""
        x, y = math.floor(x), math.floor(y)
        return self.check(x, y, x + 1, y + 1) is not Passage.PASS

    def check(self, left: float, top: float, right: float, bottom: float) -> Passage:
        """May a box be here? Only the cells under it are asked."""
        map_left, map_top, map_right, map_bottom = self.bounds
        if left < map_left or top < map_top or right > map_right or bottom > map_bottom:
            return Passage.MAP_LIMIT
        width, height = self.pitch
        x0, x1 = math.floor(left) - map_left, math.ceil(right) - map_left
        y0, y1 = math.floor(top) - map_top, math.ceil(bottom) - map_top
        kind_at = self._kinds.item
        for row in range(y0 // height, (y1 - 1) // height + 1):
            for column in range(x0 // width, (x1 - 1) // width + 1):
                if (kind := kind_at(row, column)) == _CLEAR:
                    continue
                mask = self._cells.item(row, column)
                if kind == _UNSURE and mask == EMPTY:
                    mask = self.cells_in((column, row, column + 1, row + 1)).item()
                if mask == FULL:
                    return Passage.WALL
                if mask != EMPTY:
                    total = self._table.sums.item
                    u0, u1 = max(x0 - column * width, 0), min(x1 - column * width, width)
                    v0, v1 = max(y0 - row * height, 0), min(y1 - row * height, height)
                    lower = total(mask, v1, u1) - total(mask, v1, u0)
                    if lower != total(mask, v0, u1) - total(mask, v0, u0):
                        return Passage.WALL
        return Passage.PASS

    def blocked(self, left: Floats, top: Floats, right: Floats, bottom: Floats) -> Bools:
        """`check` for flat arrays of boxes: True for a wall and for the map limit."""
        if len(left) <= _FEW_BOXES:
            boxes = zip(left.tolist(), top.tolist(), right.tolist(), bottom.tolist(), strict=True)
            return np.array([self.check(*box) is not Passage.PASS for box in boxes], bool)
        map_left, map_top, map_right, map_bottom = self.bounds
        width, height = self.pitch
        outside = (left < map_left) | (top < map_top) | (right > map_right) | (bottom > map_bottom)
        x0, y0 = _whole(np.floor(left), map_left), _whole(np.floor(top), map_top)
        x1, y1 = _whole(np.ceil(right), map_left), _whole(np.ceil(bottom), map_top)
        column, row = x0 // width, y0 // height
        across, down = (x1 - 1) // width - column, (y1 - 1) // height - row
        # Most boxes are settled by the cells under their four corners.
        upper = (row * self.shape[1] + column).astype(np.intp)
        lower = upper + down * self.shape[1]
        found = self._kinds.take(upper, mode="clip")
        for corner in (upper + across, lower, lower + across):
            found += self._kinds.take(corner, mode="clip")
        result = outside | (found >= _SOLID)
        (unsure,) = (((found != 4 * _CLEAR) | ((across | down) > 1)) & ~result).nonzero()
        if len(unsure):
            result[unsure] = self._overlap(x0[unsure], y0[unsure], x1[unsure], y1[unsure])
        return result

    def sees(self, x: Floats, y: Floats, to_x: Number, to_y: Number) -> Bools:
        """Is the straight line from each point free of walls?"""
        dx, dy = to_x - x, to_y - y
        longest = max(np.abs(dx).max(initial=0), np.abs(dy).max(initial=0))
        along = np.linspace(0, 1, int(longest / _SIGHT_STRIDE) + 2)[:, None]
        xs, ys = np.floor(x + dx * along), np.floor(y + dy * along)
        hit = self.blocked(
            np.minimum(xs[:-1], xs[1:]).ravel(),
            np.minimum(ys[:-1], ys[1:]).ravel(),
            np.maximum(xs[:-1], xs[1:]).ravel() + 1,
            np.maximum(ys[:-1], ys[1:]).ravel() + 1,
        )
        return ~np.logical_or.reduce(hit.reshape(len(along) - 1, len(x)))

    def sample(self, xs: Ints, ys: Ints) -> Bools:
        """Which pixels at the crossings of `xs` and `ys` are walls, as [y, x]. None off the map."""
        left, top, right, bottom = self.bounds
        column, u = np.divmod(np.clip(xs, left, right - 1) - left, self.pitch[0])
        row, v = np.divmod(np.clip(ys, top, bottom - 1) - top, self.pitch[1])
        if len(column) and len(row):
            self.cells_in((column.min(), row.min(), column.max() + 1, row.max() + 1))
        bits = self._table.masks[self._cells[row[:, None], column], v[:, None], u]
        return bits & ((xs >= left) & (xs < right)) & ((ys >= top) & (ys < bottom))[:, None]

    def bitmap(self, left: int, top: int, right: int, bottom: int) -> Bools:
        """The blocked pixels of a box, as [y, x]."""
        return self.sample(np.arange(left, right), np.arange(top, bottom))

    def _paint_chunks(self, rows: Ints, columns: Ints) -> None:
        if not len(rows):
            return
        left, top, right, bottom = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
        # One large block is far quicker than many small ones, unless most of it is not wanted.
        boxes = [(left, top, right, bottom)]
        if (right - left) * (bottom - top) > 4 * len(rows):
            boxes = [(x, y, x + 1, y + 1) for x, y in zip(columns, rows, strict=True)]
        for x0, y0, x1, y1 in np.multiply(boxes, _CHUNK).tolist():
            whole = x0, y0, min(x1, self.shape[1]), min(y1, self.shape[0])
            for block in split(whole, _MOST_AT_ONCE):
                at = slice(block[1], block[3]), slice(block[0], block[2])
                cells = self._cells[at]
                cells[:] = EMPTY
                self._paint(cells, block)
                self._kinds[at] = (cells == EMPTY) * np.uint8(_CLEAR) + (cells == FULL) * np.uint8(
                    _SOLID
                )
            self._unpainted[y0 // _CHUNK : y1 // _CHUNK, x0 // _CHUNK : x1 // _CHUNK] = False

    def _overlap(self, x0: Ints, y0: Ints, x1: Ints, y1: Ints) -> Bools:
        width, height = self.pitch
        across = ((x1 - 1) // width - x0 // width).max() + 1
        down = ((y1 - 1) // height - y0 // height).max() + 1
        column = np.minimum(x0 // width + np.arange(across)[:, None], (x1 - 1) // width)
        row = np.minimum(y0 // height + np.arange(down)[:, None, None], (y1 - 1) // height)
        u0, u1 = np.maximum(x0 - column * width, 0), np.minimum(x1 - column * width, width)
        v0, v1 = np.maximum(y0 - row * height, 0), np.minimum(y1 - row * height, height)
        if (lacking := self._unpainted[row // _CHUNK, column // _CHUNK]).any():
            chunks = (row // _CHUNK * self._unpainted.shape[1] + column // _CHUNK)[lacking]
            self._paint_chunks(*np.divmod(list(set(chunks.tolist())), self._unpainted.shape[1]))
        table = self._cells[row, column].astype(np.intp) * (height + 1)
        upper, lower = (table + v0) * (width + 1), (table + v1) * (width + 1)
        total = self._table.sums.take
        count = total(lower + u1) - total(lower + u0) - total(upper + u1) + total(upper + u0)
        return count.any(axis=(0, 1))


def _whole(values: Floats, origin: int) -> Ints:
    whole = values.astype(np.int32)
    return whole - origin if origin else whole
