"""Where the player is put on a map."""

import re
from typing import Any

import numpy as np

from rpg.level.counters import fold
from rpg.level.depth import Depth
from rpg.level.guess.arrival import ArrivalSearch
from rpg.level.guess.clues import ArrivalClues
from rpg.level.guess.vocabulary import read_name
from rpg.level.level import Level
from rpg.level.properties import did_you_mean
from rpg.level.reading import objects_of
from rpg.level.shapes import object_outline
from rpg.space.arrays import Bools, Ints
from rpg.space.free_space import FreeSpace
from rpg.space.regions import Regions
from rpg.space.walls import Walls
from rpg.tiled.errors import MapError
from rpg.tiled.model import Layer, MapObject, Point, TileLayer

_EXACT_CELLS = 256 * 256  # on a larger map, regions are judged by whole free cells
_CANDIDATES = 50_000
_WORTH_TILES = 16  # how much further from the middle a clear spot may be, and still be chosen
_WORTH_OF_A_DOOR = 10  # a region with a door or a person counts as so many times as large
_WORTH_OF_A_ROOM = 2  # the same for a region inside land that lies all round the map
_MOST_DOORS = 50


def find_start(level: Level, walls: Walls, half: Point, at: str = "") -> tuple[Point, int | None]:
    """The place, and the id of the object that marks it. It may be in a wall.

    `at` is an object's name or id, or `COL,ROW`. Raises MapError if there is no such place.
    """
    if clues := ArrivalClues.from_text(at):
        search = ArrivalSearch(level.source, level.grid, level.reading, walls, half)
        point = search.find(clues)
        return (point, None) if point else find_start(level, walls, half)
    if tile := parse_tile(at):
        if not level.grid.has_tile(*tile):
            size = f"{level.columns} by {level.rows} tiles"
            raise MapError(level.path, f"tile {at} is off the map, which is {size}", "no-spawn")
        return level.tile_to_pixel(*tile), None
    if marker := _named(level, fold(at)) if at.strip() else level.reading.start.marker:
        layer, obj = marker
        if placed := level.by_id.get(obj.id):
            return placed.position, obj.id
        return object_outline(level.source, level.grid, layer, obj).centre, obj.id
    if tile := level.reading.start.tile:
        return level.tile_to_pixel(*tile), None
    return _open_ground(level, walls, half), None


def parse_tile(text: str) -> tuple[int, int] | None:
    """None unless the text is `COL,ROW`."""
    match = re.fullmatch(r"\s*(-?\d{1,9})\s*,\s*(-?\d{1,9})\s*", text)
    return (int(match[1]), int(match[2])) if match else None


def _named(level: Level, name: str) -> tuple[Layer, MapObject]:
    spawns = [(each.layer, each.source) for each in level.objects if each.marks_start]
    candidates = spawns + objects_of(level.source)
    by_name = (each for each in candidates if fold(each[1].name) == name)
    by_id = (each for each in candidates if str(each[1].id) == name)
    if found := next(by_name, None) or next(by_id, None):
        return found
    names = sorted({fold(obj.name) for _, obj in spawns} - {""})
    mend = did_you_mean(name, {fold(obj.name) for _, obj in candidates}) or (
        f" Its spawns are: {', '.join(names)}." if names else " Add a spawn with that name."
    )
    raise MapError(level.path, f"there is no spawn named '{name}'.{mend}", "no-spawn")


def _open_ground(level: Level, walls: Walls, half: Point) -> Point:
    """Near the middle of the largest walkable region; if it can be, clear of walls and roofs."""
    rows, columns = level.rows, level.columns
    if rows * columns <= _EXACT_CELLS:
        centres = _centres(level, np.arange(columns), np.arange(rows)[:, None])
        regions = FreeSpace(walls, half).region_at(*centres)
        free = regions > 0
    else:
        regions = Regions(free := walls.empty_cells()[:rows, :columns])
    stride = 1 + int((rows * columns / _CANDIDATES) ** 0.5 / 2)
    tried = np.s_[::stride, ::stride]
    # Unpainted cells can be walked on, but they are no place to begin.
    ground = _painted(level, tried, *Depth) & free[tried]
    if not (ground.any() or (_painted(level, ..., *Depth) & free).any()):
        ground = free[tried]
    if level.reading.guessed and (dry := ground & ~_under_water(level)[tried]).any():
        ground = dry
    cells = np.flatnonzero(ground).astype(np.int32)
    row, column = (each * stride for each in np.divmod(cells, ground.shape[1]))
    if not len(row):
        return _centres(level, columns // 2, rows // 2)
    region = regions[row, column]
    sizes = np.bincount(region)
    if level.reading.guessed:
        # In another game's map, the land outside the fence may be larger than that inside.
        doors = [level.pixel_to_tile(*each.position) for each in level.objects[:_MOST_DOORS]]
        x, y = (np.reshape(doors, (-1, 2)) - (level.grid.first_column, level.grid.first_row)).T
        at_a_door = np.any(np.hypot(row[:, None] - y, column[:, None] - x) < 2, axis=1)
        sizes[region[at_a_door]] *= _WORTH_OF_A_DOOR
        corners = regions[np.array([0, 0, rows - 1, rows - 1]), np.array([0, columns - 1] * 2)]
        # A map with no objects may be one of ours, whose start must stay where it was.
        if objects_of(level.source) and (corners == corners[0]).all():
            sizes[np.arange(len(sizes)) != corners[0]] *= _WORTH_OF_A_ROOM
    largest = region == sizes.argmax()
    row, column = row[largest], column[largest]
    down, across = row - row.mean(), column - column.mean()
    squared = down * down + across * across  # far quicker than `hypot` of them all
    near = np.flatnonzero(squared <= (squared.min() ** 0.5 + _WORTH_TILES + 1) ** 2)
    row, column, remoteness = row[near], column[near], np.hypot(down[near], across[near])
    around = [
        (np.clip(row + dy, 0, rows - 1), np.clip(column + dx, 0, columns - 1))
        for dy in (-1, 0, 1)
        for dx in (-1, 0, 1)
    ]
    roofs = Depth.SORTED, Depth.ABOVE
    crowded = np.any([~free[at] | _painted(level, at, *roofs) for at in around], axis=0)
    best = (remoteness + crowded * _WORTH_TILES).argmin()
    return _centres(level, int(column[best]), int(row[best]))


def _under_water(level: Level) -> Bools:
    """Another game may let the player onto its water, or keep them off it in code."""
    wet, shown = np.zeros((level.rows, level.columns), bool), level.shown_layers({})
    for layer in level.source.layers:
        if isinstance(layer, TileLayer) and layer.id in shown:
            wet[layer.gids != 0] = read_name(layer.name).means_only("water")
    return wet


def _centres(level: Level, column: Ints | int, row: Ints | int) -> Point:
    return level.grid.tile_to_pixel(column + level.grid.first_column, row + level.grid.first_row)


def _painted(level: Level, cells: Any, *depths: Depth) -> Bools:
    """Which of some cells have a tile on any layer that is drawn at one of these depths."""
    depth_of, shown = level.reading.depths, level.shown_layers({})
    painted = np.broadcast_to(False, (level.rows, level.columns))[cells].copy()
    for layer in level.source.layers:
        if isinstance(layer, TileLayer) and layer.id in shown and depth_of[layer.id] in depths:
            painted |= layer.gids[cells] != 0
    return painted
