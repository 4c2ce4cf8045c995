"""Finds the game that a map belongs to, when that map is played by its own path."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rpg.level.games import titled_maps_in
from rpg.level.level import Level, load_level
from rpg.level.library import Library
from rpg.sim.effects import Travel
from rpg.sim.thing import Thing
from rpg.tiled.errors import MapError

_FOLDERS_UP = 3  # the map's own, and two above it


def find_game_start(level: Level) -> Path | None:
    """The nearest map with a title from which doors and worlds lead to this one, if it has none."""
    folders = () if level.setting.title else level.path.parents[:_FOLDERS_UP]
    starts = (start for folder in folders for start in titled_maps_in(folder))
    return next((start for start in starts if level.path in _maps_reached_from(start)), None)


def _maps_next_to(level: Level) -> list[Path]:
    """The maps of a level's world, and those to which its things lead."""
    world = Library(level).world_of(level)
    things = (each for each in level.objects if isinstance(each, Thing))
    doors = (effect.to for thing in things for effect in thing.effects_of_kind(Travel))
    return [*(part.path for part in (world.parts if world else ())), *filter(None, doors)]


def _maps_reached_from(start: Path) -> Iterator[Path]:
    """Each is yielded before it is opened, so that the search can stop early."""
    found = [start]
    for path in found:
        with suppress(MapError):
            level = load_level(path)
            for other in _maps_next_to(level):
                if other not in found:
                    found.append(other)
                    yield other
