"""A map's walls for any state of its gates and layers."""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from itertools import takewhile

from rpg.level.blockers import Blocker
from rpg.level.counters import Terms
from rpg.level.layer_conditions import LayerConditions
from rpg.space.grid import Grid
from rpg.space.wall_painter import WallPainter
from rpg.space.walls import Walls

_CACHED_CELLS = 1 << 22


class WallBuilder:
    def __init__(
        self, grid: Grid, conditions: LayerConditions, blockers: Iterable[Blocker]
    ) -> None:
        self._grid, self._conditions = grid, conditions
        self.blockers = sorted(blockers, key=self._rank)
        # What never changes is painted once.
        self._base = WallPainter(grid)
        fixed = list(takewhile(lambda blocker: not self._changes(blocker), self.blockers))
        for blocker in fixed:
            blocker.paint(self._base)
        self._rest = self.blockers[len(fixed) :]
        kept = min(32, max(2, _CACHED_CELLS // max(1, grid.columns * grid.rows)))
        self._painted = lru_cache(kept)(self._paint)

    def standing(self, counters: Mapping[str, int], opened: Container[int]) -> tuple[Blocker, ...]:
        """Of the blockers that can come and go, those that are there."""
        return tuple(each for each in self._rest if self._stands(each, counters, opened))

    def walls(self, counters: Mapping[str, int], opened: Container[int] = ()) -> Walls:
        """`opened` has the ids of the gates that are open."""
        return self._painted(self.standing(counters, opened))

    def blame(
        self, x: float, y: float, counters: Mapping[str, int], opened: Container[int] = ()
    ) -> list[str]:
        """The layers and objects that block a pixel."""
        if not self.walls(counters, opened).at(x, y):
            return []
        grid = self._grid
        width, height = grid.pitch
        left, top = int(x // width) * width, int(y // height) * height
        labels = []
        for blocker in self.blockers:
            near = blocker.tiles or any(
                outline.touches((x - 1, y - 1, x + 1, y + 1)) for outline in blocker.outlines
            )
            if near and not blocker.erases and self._stands(blocker, counters, opened):
                blocker.paint(painter := WallPainter(grid, (left, top, left + width, top + height)))
                if painter.walls().at(x, y):
                    labels.append(blocker.label)
        return list(dict.fromkeys(labels))

    def _paint(self, blockers: tuple[Blocker, ...]) -> Walls:
        painter = self._base.copy() if blockers else self._base
        for blocker in blockers:
            blocker.paint(painter)
        return painter.walls()

    def _rank(self, blocker: Blocker) -> tuple[int, bool]:
        """A walkable layer clears the walls beneath it, but not its own rails, nor a gate."""
        if blocker.erases:
            return 1, self._changes(blocker)
        on_top = self._conditions.is_walkable(blocker.layer) or _can_open(blocker)
        return 2 if on_top else 0, self._changes(blocker)

    def _terms(self, blocker: Blocker) -> Terms:
        owner = blocker.owner
        return owner.presence_terms if owner else self._conditions.terms[blocker.layer.id]

    def _changes(self, blocker: Blocker) -> bool:
        return self._terms(blocker).conditional or _can_open(blocker)

    def _stands(
        self, blocker: Blocker, counters: Mapping[str, int], opened: Container[int]
    ) -> bool:
        is_open = blocker.owner and blocker.owner.id in opened
        return not is_open and self._terms(blocker).applies(counters)


def _can_open(blocker: Blocker) -> bool:
    return blocker.owner is not None and blocker.owner.can_open
