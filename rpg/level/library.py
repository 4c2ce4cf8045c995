"""The maps of one game: loaded when they are wanted, and dropped when they are far behind."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from rpg import shipped
from rpg.level.clock import CLOCK_COUNTERS
from rpg.level.counters import fold
from rpg.level.item_catalogue import ItemCatalogue
from rpg.level.level import Level
from rpg.level.map_properties import PlayerRules
from rpg.level.survey import Survey
from rpg.space.grid import Box, bounding, overlap, shifted
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point, World, WorldPart
from rpg.tiled.paths import resolved
from rpg.tiled.worlds import read_world

_SHIPPED = "shipped:"
_LEVELS_KEPT = 12  # a map, its eight neighbours and a few interiors


class Neighbour(NamedTuple):
    level: Level
    canvas_offset: Point  # add to its canvas to get ours
    offset: Point  # the same for pixel space


class Library:
    def __init__(self, start: Level, rules_from: Path | str | None = None) -> None:
        """`rules_from` is the game's own start map, if play starts on another of its maps."""
        self.start = start
        self.rules_from = self.path(str(rules_from)) if rules_from else None
        self._load = lru_cache(_LEVELS_KEPT)(start.open_other)
        self._added: list[Path] = []
        self._worlds: dict[Path, World | None] = {}
        self._extents: dict[Path, Box | None] = {}  # None for a map that does not open

    def level(self, path: Path) -> Level:
        """Raises MapError."""
        return self.start if path == self.start.path else self._load(path)

    def rules_on(self, level: Level) -> PlayerRules:
        """The player's rules: those of the game's start map, with the level's own on top."""
        return self._first.rules.overridden(level.rules.stated)

    @cached_property
    def items(self) -> ItemCatalogue:
        rules = self._first.rules
        return ItemCatalogue(self._survey, self.level, fold(rules.currency), bool(rules.health))

    def add_maps(self, paths: list[Path]) -> None:
        """Count as part of the game some maps that no door leads to."""
        if paths:
            self._added += paths
            vars(self).pop("_survey", None)
            vars(self).pop("items", None)

    def day_length(self, level: Level) -> float:
        """The clock runs on indoors, at the pace of the start map."""
        return level.setting.day_length or self._first.setting.day_length

    def clock_names(self, level: Level) -> list[str]:
        """The counters that the clock keeps there. One that the game gives is the game's own."""
        runs = self.day_length(level) and self.start.reads_newer
        return [name for name in CLOCK_COUNTERS if runs and not self._survey.gives(name)]

    @cached_property
    def _first(self) -> Level:
        if self.rules_from:
            with suppress(MapError):
                return self.level(self.rules_from)
        return self.start

    @cached_property
    def _survey(self) -> Survey:
        def in_world_with(path: Path) -> list[Path]:
            world = self._world_with(path)
            return [part.path for part in world.parts] if world else []

        starts = [self._first.source, self.start.source] if self.start.reads_newer else []
        return Survey(starts, self._added if starts else [], in_world_with)

    def key(self, path: Path) -> str:
        """A name for a file that still holds when the game's folder has moved."""
        if path.is_relative_to(shipped.SPRITES):
            return _SHIPPED + path.relative_to(shipped.SPRITES).as_posix()
        try:
            return Path(os.path.relpath(path, self.start.path.parent)).as_posix()
        except ValueError:  # on another drive
            return path.as_posix()

    def path(self, key: str) -> Path:
        if key.startswith(_SHIPPED):
            return shipped.SPRITES / key.removeprefix(_SHIPPED)
        return resolved(self.start.path.parent / key)

    def world_of(self, level: Level) -> World | None:
        """The world that was opened, or else one beside or just above the map, that lists it."""
        return self._world_with(level.path)

    def adjoins_start(self, level: Level) -> bool:
        """Is it the start map, or out under the same sky in the start map's world?"""
        world = self.world_of(self.start)
        return level is self.start or bool(world and _part_of(world, level.path))

    def extent(self, level: Level) -> Box:
        """The box round the level's whole world, on the level's canvas."""
        return bounding([level.grid.canvas_bounds, *(box for _, _, box in self._others(level))])

    def neighbours(self, level: Level, view: Box) -> Iterator[Neighbour]:
        """The other maps of the level's world that reach into a box of its canvas."""
        for part, (dx, dy), box in self._others(level):
            if overlap(box, view):
                try:
                    other = self.level(part.path)
                except MapError:
                    self._extents[part.path] = None
                    continue
                x, y = other.grid.pixel_to_canvas(0, 0)
                yield Neighbour(other, (dx, dy), level.grid.canvas_to_pixel(x + dx, y + dy))

    def _world_with(self, path: Path) -> World | None:
        if path not in self._worlds:
            holders = (each for each in self._candidates(path) if _part_of(each, path))
            self._worlds[path] = next(holders, None)
        return self._worlds[path]

    def _candidates(self, path: Path) -> Iterator[World]:
        if self.start.world:
            yield self.start.world
        for folder in path.parents[:2]:
            for file in sorted(folder.glob("*.world")):
                with suppress(MapError):
                    yield read_world(file)

    def _others(self, level: Level) -> Iterator[tuple[WorldPart, Point, Box]]:
        world = self.world_of(level)
        home = _part_of(world, level.path) if world else None
        for part in world.parts if world else ():
            if home and part is not home and (extent := self._extent_of(part)):
                dx, dy = part.x - home.x, part.y - home.y
                yield part, (dx, dy), shifted(extent, dx, dy)

    def _extent_of(self, part: WorldPart) -> Box | None:
        if part.path not in self._extents:
            self._extents[part.path] = None
            if part.width and part.height and part.path.is_file():
                self._extents[part.path] = (0, 0, part.width, part.height)
            else:
                with suppress(MapError):
                    self._extents[part.path] = self.level(part.path).grid.canvas_bounds
        return self._extents[part.path]


def _part_of(world: World, path: Path) -> WorldPart | None:
    return next((part for part in world.parts if part.path == path), None)
