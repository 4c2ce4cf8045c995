"""Where on the map to mark a quest: its place, or else the door that leads towards it."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from rpg.level.level import Level
from rpg.level.library import Library
from rpg.sim.effects import Travel
from rpg.sim.game import Game
from rpg.sim.game_start import way_between
from rpg.sim.scene_effects import Quest
from rpg.sim.staging import find_named, position_of
from rpg.sim.thing import Thing
from rpg.sim.thing_index import index_of
from rpg.store.explored import cell_of
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point


def open_quests(game: Game) -> list[Quest]:
    """The one that changed last comes first."""
    return [each for each in reversed(game.quests.values()) if not each.done]


def quest_cell(game: Game, quest: Quest) -> Point | None:
    """In the cells of the player's map."""
    level = game.level
    if quest.map == level.path:
        position = position_of(game, quest.place)
        return position and cell_of(level, *level.grid.pixel_to_canvas(*position))
    return _cell_towards(game.library, level, quest.map, quest.place) if quest.map else None


@lru_cache(maxsize=32)
def _cell_towards(library: Library, level: Level, goal: Path, place: str) -> Point | None:
    corners = library.corners_from(level)
    way = [level.path, goal] if goal in corners else way_between([level.path], goal)
    # The maps of one world are all on the picture, so the mark is on the last of those on the way.
    while len(way) > 1 and way[1] in corners:
        del way[0]
    with suppress(MapError):
        last = library.level(way[0]) if way else level
        if found := way and (_door_to(last, way[1]) if way[1:] else find_named(last, place)):
            position = found.position if isinstance(found, Thing) else found
            x, y = last.grid.pixel_to_canvas(*position)
            dx, dy = corners[last.path]
            return cell_of(level, x + dx, y + dy)
    return None


def _door_to(level: Level, goal: Path) -> Thing | None:
    for door in index_of(level).doors_on_canvas.things:
        if any(each.to == goal for each in door.effects_of_kind(Travel)):
            return door
    return None
