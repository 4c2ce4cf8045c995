"""The ground in squares of one tile, for pieces that keep to the grid however they were drawn."""

import math
from collections.abc import Iterable

import numpy as np

from rpg.space.grid import Box, Grid
from rpg.space.outline import Outline

Cell = tuple[int, int]  # counted in `Grid.room` from pixel (0, 0)


def cell_box(grid: Grid, cell: Cell) -> Box:
    (column, row), (width, height) = cell, grid.room
    return column * width, row * height, (column + 1) * width, (row + 1) * height


def snapped(grid: Grid, box: Box) -> Box:
    """The box of whole cells that is most like this one."""
    sides = []
    for low, high, size in zip(box[:2], box[2:], grid.room, strict=True):
        count = max(1, round((high - low) / size))
        first = math.floor((low + high) / 2 / size - count / 2 + 0.5)
        sides.append((first * size, (first + count) * size))
    (left, right), (top, bottom) = sides
    return left, top, right, bottom


def cells_in(grid: Grid, area: Outline) -> set[Cell]:
    """The cells of the map whose centres are in the area."""
    (width, height), bounds = grid.room, grid.bounds
    left, top = map(max, area.box[:2], bounds[:2])
    right, bottom = map(min, area.box[2:], bounds[2:])
    columns = np.arange(math.floor(left / width), math.ceil(right / width))
    rows = np.arange(math.floor(top / height), math.ceil(bottom / height))
    column, row = (each.ravel() for each in np.meshgrid(columns, rows))
    inside = np.asarray(area.contains((column + 0.5) * width, (row + 0.5) * height), bool)
    return set(zip(column[inside].tolist(), row[inside].tolist(), strict=True))


def cells_around(cells: Iterable[Cell]) -> list[Cell]:
    """The other cells that touch these at a side or a corner."""
    inside, steps = set(cells), (-1, 0, 1)
    return sorted({(x + dx, y + dy) for x, y in inside for dx in steps for dy in steps} - inside)
