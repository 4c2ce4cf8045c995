"""The ground that the player has been near. Its cost follows that, not the size of the maps."""

from collections import defaultdict
from itertools import product

import numpy as np

from rpg.level.level import Level
from rpg.sim.game import Game
from rpg.space.arrays import Bools
from rpg.space.grid import Box
from rpg.store.files import Document
from rpg.tiled.model import Point

CHUNK = 16  # cells a side. A cell is a tile's width and height of the canvas, in any orientation.
_SIGHT_CELLS = 12

Chunks = dict[tuple[int, int], Bools]


def cell_of(level: Level, x: float, y: float) -> Point:
    """From a level's canvas to cells."""
    return x / level.grid.tile_width, y / level.grid.tile_height


def map_cells(level: Level) -> Box:
    bounds = level.grid.canvas_bounds
    return *cell_of(level, *bounds[:2]), *cell_of(level, *bounds[2:])


class Explored:
    def __init__(self, stored: Document | None = None) -> None:
        """`stored` is from `as_document`."""
        self.maps: defaultdict[str, Chunks] = defaultdict(dict)  # by the library's key
        self._last: tuple[object, ...] = ()
        for key, chunks in (stored or {}).items():
            for column, row, digits in chunks:
                bits = np.unpackbits(np.frombuffer(bytes.fromhex(digits), np.uint8))
                self.maps[key][int(column), int(row)] = bits.reshape(CHUNK, CHUNK).astype(bool)

    def as_document(self) -> Document:
        return {
            key: [[*at, np.packbits(seen).tobytes().hex()] for at, seen in chunks.items()]
            for key, chunks in self.maps.items()
        }

    def has(self, key: str, cell: Point) -> bool:
        (column, x), (row, y) = (divmod(int(each // 1), CHUNK) for each in cell)
        seen = self.maps[key].get((column, row))
        return seen is not None and bool(seen[y, x])

    def look_round(self, game: Game) -> None:
        level, grid = game.level, game.level.grid
        x, y = grid.pixel_to_canvas(*game.player.position)
        here = level, x // grid.tile_width, y // grid.tile_height
        if here == self._last:
            return
        self._last = here
        self._reveal(game.library.key(level.path), level, x, y)
        across, down = _SIGHT_CELLS * grid.tile_width, _SIGHT_CELLS * grid.tile_height
        for each in game.library.neighbours(level, (x - across, y - down, x + across, y + down)):
            dx, dy = each.canvas_offset
            self._reveal(game.library.key(each.level.path), each.level, x - dx, y - dy)

    def _reveal(self, key: str, level: Level, canvas_x: float, canvas_y: float) -> None:
        x, y = cell_of(level, canvas_x, canvas_y)
        left, top, right, bottom = map_cells(level)
        for column, row in product(_chunks_near(x, left, right), _chunks_near(y, top, bottom)):
            xs = np.arange(CHUNK) + column * CHUNK + 0.5
            ys = np.arange(CHUNK)[:, None] + row * CHUNK + 0.5
            on_map = (xs >= left) & (xs <= right) & (ys >= top) & (ys <= bottom)
            seen = on_map & (np.hypot(xs - x, ys - y) <= _SIGHT_CELLS)
            before = self.maps[key].get((column, row), False)
            # A chunk that changes is a new array, which is how the map knows to repaint it.
            if (seen > before).any():
                self.maps[key][column, row] = seen | before


def _chunks_near(cell: float, first: float, last: float) -> range:
    low, high = max(cell - _SIGHT_CELLS, first), min(cell + _SIGHT_CELLS, last)
    return range(int(low // CHUNK), int(high // CHUNK) + 1)
