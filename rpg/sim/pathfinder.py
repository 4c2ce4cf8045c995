"""The flow fields of one map, for as long as its walls stay as they are."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np

from rpg.space.arrays import Bools, Floats
from rpg.space.flow_field import UNREACHED, FlowField, NavGrid, Node
from rpg.space.grid import Grid
from rpg.space.walls import Walls
from rpg.tiled.model import Point

_DETOUR_TILES = 5  # how far beyond its sight a monster's path may go
_NEAR_TILES = 16  # a field up to this radius is searched within one tick
_FAR_TILES = (32, 64, 128, 256)
_RINGS_A_TICK = 12
_STALE_STEPS = 16  # a wide field will do until its goal has gone this far
_DIRECT_STEPS = 2  # this near, a body goes straight for its goal


@dataclass
class _WideSearch:
    """The last finished wide field to one player, and the search that is to replace it."""

    done: FlowField | None = None
    pending: FlowField | None = None


class Pathfinder:
    def __init__(self, grid: Grid, walls: Walls) -> None:
        self._tile = grid.unit
        self._nav_grid = cache(lambda half: NavGrid(grid, walls, half))
        self._field = lru_cache(64)(self._search)
        self._far: dict[tuple[Point, int, int], _WideSearch] = {}

    def lead(
        self, position: Floats, half: Point, goal: Point, radius_tiles: float
    ) -> tuple[Floats, Bools]:
        """For bodies (2, n): the point that each should head for, and whether it has a way."""
        aim = np.array(goal)[:, None]
        node = self._nav_grid(half).node_for(goal, 2 * self._tile + max(half))
        if node is None:
            return np.repeat(aim, position.shape[1], axis=1), np.zeros(position.shape[1], bool)
        points, steps = self._field(half, node, radius_tiles).lead(position)
        return np.where(steps <= _DIRECT_STEPS, aim, points), steps != UNREACHED

    def pursue(
        self, position: Floats, half: Point, goal: Point, sight: float, player_index: int
    ) -> tuple[Floats, Bools]:
        """`lead` to a moving player at any distance."""
        radius_tiles = sight / self._tile + _DETOUR_TILES
        if radius_tiles <= _NEAR_TILES:
            return self.lead(position, half, goal, radius_tiles)
        far_tiles = next((each for each in _FAR_TILES if each >= radius_tiles), _FAR_TILES[-1])
        if field := self._far_field(half, goal, far_tiles, player_index):
            points, steps = field.lead(position)
            found = steps != UNREACHED
        else:
            points = np.repeat(np.array(goal)[:, None], position.shape[1], axis=1)
            found = np.ones(position.shape[1], bool)
        # The wide field leads to where the goal was, which matters only close by.
        apart = np.abs(position - np.array(goal)[:, None])
        close = np.flatnonzero(np.maximum(apart[0], apart[1]) < _NEAR_TILES * self._tile)
        if len(close):
            fresh, has_way = self.lead(position[:, close], half, goal, _NEAR_TILES)
            points[:, close[has_way]], found[close[has_way]] = fresh[:, has_way], True
        return points, found

    def work(self) -> None:
        """Do one tick's share of the wide searches."""
        for far in self._far.values():
            if far.pending:
                far.pending.search(_RINGS_A_TICK)
                if far.pending.finished:
                    far.done, far.pending = far.pending, None

    def progress(self) -> list[Any]:
        """How far the wide searches have got, as plain data."""
        return [
            [*key, [each and [each.goal, each.rings] for each in (far.done, far.pending)]]
            for key, far in self._far.items()
        ]

    def resume(self, progress: list[Any]) -> None:
        for size, far_tiles, player_index, searches in progress:
            half = float(size[0]), float(size[1])
            nav_grid, fields = self._nav_grid(half), list[FlowField | None]([None, None])
            for index, search in enumerate(searches):
                if search and nav_grid.is_free(goal := (search[0][0], search[0][1])):
                    fields[index] = field = FlowField(nav_grid, goal, far_tiles * self._tile)
                    field.search(search[1])
            self._far[half, far_tiles, player_index] = _WideSearch(fields[0], fields[1])

    def _search(self, half: Point, node: Node, radius_tiles: float) -> FlowField:
        return FlowField(self._nav_grid(half), node, radius_tiles * self._tile).search_all()

    def _far_field(
        self, half: Point, goal: Point, far_tiles: int, player_index: int
    ) -> FlowField | None:
        far = self._far.setdefault((half, far_tiles, player_index), _WideSearch())
        if not far.pending:
            nav_grid = self._nav_grid(half)
            node = nav_grid.node_for(goal, 2 * self._tile + max(half))
            if node and not (far.done and far.done.steps_at(node) <= _STALE_STEPS):
                far.pending = FlowField(nav_grid, node, far_tiles * self._tile)
        return far.done
