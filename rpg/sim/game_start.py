"""Finds the game that a map belongs to, when that map is played by its own path."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from weakref import WeakKeyDictionary

from rpg.level.games import start_of, titled_maps_in
from rpg.level.level import Level, load_level
from rpg.level.library import Library
from rpg.sim.effects import Travel
from rpg.sim.story import Story, scripts_in, story_of
from rpg.sim.thing_index import index_of
from rpg.tiled.errors import MapError

_FOLDERS_UP = 3  # the map's own, and two above it
_FOUND: WeakKeyDictionary[Level, Path | None] = WeakKeyDictionary()


def find_game_start(level: Level) -> Path | None:
    """The nearest titled map that leads to this one, or else its world's first map.

    None if the level is itself where a game starts.
    """
    if level not in _FOUND and not level.setting.title:
        folders = level.path.parents[:_FOLDERS_UP]
        titled = (start for folder in folders for start in titled_maps_in(folder))
        start = next((each for each in titled if _leads_to(each, level.path)), None)
        if not start and (world := Library(level).world_of(level)):
            start = start_of(world)
        _FOUND[level] = None if start == level.path else start
    return _FOUND.get(level)


def way_between(starts: list[Path], goal: Path) -> list[Path]:
    """The maps from one of these to the goal, by doors and worlds, whatever their locks."""
    ways = [[each] for each in starts]
    found = set(starts)
    for way in ways:
        with suppress(MapError, OSError):
            others = [] if way[-1] == goal else _maps_next_to(way[-1], way[-1].stat().st_mtime_ns)
            if goal in (way[-1], *others):
                return way if way[-1] == goal else [*way, goal]
            ways += [[*way, each] for each in others if each not in found]
            found.update(others)
    return []


def _leads_to(start: Path, goal: Path) -> bool:
    return bool(way_between([start, *Story(start, scripts_in(start.parent)).maps], goal))


@lru_cache(maxsize=1024)
def _maps_next_to(path: Path, _saved_at: int) -> list[Path]:
    level = load_level(path)
    return maps_next_to(Library(level), level)


def maps_next_to(library: Library, level: Level) -> list[Path]:
    """The maps that a level's doors or scripts may lead to, and the others of its world."""
    world, things = library.world_of(level), index_of(level).things
    doors = (each.to for thing in things for each in thing.effects_of_kind(Travel) if each.to)
    scripted = story_of(library).maps if any("node" in each.stated for each in things) else []
    parts = (part.path for part in (world.parts if world else ()))
    return list(dict.fromkeys([*doors, *scripted, *parts]))
