"""Builds `Walls` from shapes and from tile layers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from rpg.space.arrays import Bools, Ints
from rpg.space.grid import Grid
from rpg.space.outline import IntBox, Outline
from rpg.space.walls import EMPTY, FULL, Walls

_BLOCK_PIXELS = 512 * 512  # a larger piece of a shape is split, so that its inside costs nothing
_BAND_CELLS = 1 << 18  # of a tile layer at a time, to bound the temporary arrays


class WallPainter:
    def __init__(self, grid: Grid, bounds: IntBox | None = None) -> None:
        """`bounds`, which must start on the grid's lattice, limits the work to part of the map."""
        self._grid = grid
        self._bounds = left, top, right, bottom = bounds or grid.bounds
        width, height = grid.pitch
        shape = -((top - bottom) // height), -((left - right) // width)
        self._cells = np.zeros(shape, np.int32)
        self._masks = [np.zeros((height, width), bool), np.ones((height, width), bool)]
        self._index = {mask.tobytes(): index for index, mask in enumerate(self._masks)}
        self._merged: dict[tuple[int, int, bool], int] = {}

    def copy(self) -> "WallPainter":
        twin = WallPainter(self._grid, self._bounds)
        twin._cells[:] = self._cells
        twin._masks, twin._index = list(self._masks), dict(self._index)
        return twin

    def walls(self) -> Walls:
        return Walls(self._bounds, self._grid.pitch, self._cells, np.stack(self._masks))

    def paint_shape(self, outline: Outline, erase: bool = False) -> None:
        left, top, right, bottom = self._cells_under(outline.pixel_box)
        rows, columns = self._cells.shape
        blocks = [(max(left, 0), max(top, 0), min(right, columns), min(bottom, rows))]
        while blocks:
            left, top, right, bottom = block = blocks.pop()
            across, down = right - left, bottom - top
            if across <= 0 or down <= 0:
                continue
            if across * down == 1 or across * down * self._masks[0].size <= _BLOCK_PIXELS:
                for column, row, mask in self._cut(outline, block):
                    self._cells[row, column] = self._merge(
                        self._cells.item(row, column), mask, erase
                    )
            elif not outline.crosses(rect := self._pixels_of(block)):
                if outline.contains(rect[0], rect[1]):
                    self._cells[top:bottom, left:right] = EMPTY if erase else FULL
            elif across > down:
                middle = left + across // 2
                blocks += [(left, top, middle, bottom), (middle, top, right, bottom)]
            else:
                middle = top + down // 2
                blocks += [(left, top, right, middle), (left, middle, right, bottom)]

    def paint_tiles(
        self, gids: Ints, shapes: Mapping[int, Sequence[Outline]], erase: bool = False
    ) -> None:
        """Paint a layer. `shapes` has what each gid blocks, measured from its cell's centre."""
        known = np.array(sorted(shapes), np.uint32)
        if not len(known):
            return
        # Staggered rows or columns sit differently on the lattice, so each parity is cut anew.
        stride = 1 if self._grid.room == self._grid.pitch else 2
        for first_row, first_column in np.ndindex(stride, stride):
            tables = self._pieces([shapes[gid] for gid in known.tolist()], first_column, first_row)
            part = gids[first_row::stride, first_column::stride]
            band = max(1, _BAND_CELLS // max(1, part.shape[1]))
            for top in range(0, len(part), band):
                row, column = np.nonzero(np.isin(part[top : top + band], known))
                which = np.searchsorted(known, part[row + top, column])
                for (dx, dy), table in tables.items():
                    self._put(column * stride + dx, (row + top) * stride + dy, table[which], erase)

    def _pieces(
        self, shapes: list[Sequence[Outline]], column: int, row: int
    ) -> dict[tuple[int, int], Ints]:
        """For tiles at this place in the layer: the lattice cells they reach, and each's mask."""
        grid = self._grid
        centre = grid.tile_to_pixel(column + grid.first_column, row + grid.first_row)
        tables: dict[tuple[int, int], Ints] = defaultdict(lambda: np.zeros(len(shapes), np.int32))
        for index, outlines in enumerate(shapes):
            for outline in outlines:
                placed = outline.placed(*centre)
                for x, y, mask in self._cut(placed, self._cells_under(placed.pixel_box)):
                    tables[x, y][index] = self._merge(tables[x, y].item(index), mask, False)
        return tables

    def _put(self, column: Ints, row: Ints, masks: Ints, erase: bool) -> None:
        rows, columns = self._cells.shape
        keep = (masks != EMPTY) & (column >= 0) & (row >= 0) & (column < columns) & (row < rows)
        column, row, count = column[keep], row[keep], len(self._masks)
        pairs = self._cells[row, column].astype(np.int64) * count + masks[keep]
        distinct, which = np.unique(pairs, return_inverse=True)
        merged = [self._merge(pair // count, pair % count, erase) for pair in distinct.tolist()]
        self._cells[row, column] = np.array(merged, np.int32)[which]

    def _cut(self, outline: Outline, block: IntBox) -> Iterator[tuple[int, int, int]]:
        left, top, right, bottom = block
        width, height = self._grid.pitch
        bits = outline.bitmap(self._pixels_of(block))
        pieces = bits.reshape(bottom - top, height, right - left, width).swapaxes(1, 2)
        for row, column in np.argwhere(pieces.any(axis=(2, 3))).tolist():
            yield left + column, top + row, self._intern(pieces[row, column])

    def _merge(self, old: int, new: int, erase: bool) -> int:
        if (old, new, erase) not in self._merged:
            under, over = self._masks[old], self._masks[new]
            self._merged[old, new, erase] = self._intern(under & ~over if erase else under | over)
        return self._merged[old, new, erase]

    def _intern(self, mask: Bools) -> int:
        index = self._index.setdefault(mask.tobytes(), len(self._masks))
        if index == len(self._masks):
            self._masks.append(mask.copy())
        return index

    def _cells_under(self, rect: IntBox) -> IntBox:
        (x, y), (width, height) = self._bounds[:2], self._grid.pitch
        left, top, right, bottom = rect
        return (
            (left - x) // width,
            (top - y) // height,
            -((x - right) // width),
            -((y - bottom) // height),
        )

    def _pixels_of(self, block: IntBox) -> IntBox:
        (x, y), (width, height) = self._bounds[:2], self._grid.pitch
        left, top, right, bottom = block
        return x + left * width, y + top * height, x + right * width, y + bottom * height
