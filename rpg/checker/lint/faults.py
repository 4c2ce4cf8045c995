"""What is wrong with a map on its face: files, values, doors and things in walls."""

from collections.abc import Iterator
from pathlib import Path

from rpg.checker.game_maps import GameMaps, floors_of, things_on
from rpg.checker.geometry.barriers import fixed_walls
from rpg.checker.geometry.creatures import is_scattered
from rpg.checker.problems import Problem, Severity, at_object, at_thing, tile
from rpg.level.games import MAP_SUFFIXES
from rpg.level.level import Level
from rpg.level.placed_object import describe
from rpg.level.properties import did_you_mean
from rpg.level.reading import objects_of
from rpg.sim.creature import Creature
from rpg.sim.effects import Travel, Win
from rpg.sim.rulebook import GONE, Mark
from rpg.sim.thing import Thing
from rpg.space.movement import box_at, nearest_free
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point
from rpg.tiled.worlds import read_world


def unopened(error: MapError) -> Problem:
    return Problem("error", error.code, error.path, error.message)


def load_faults(level: Level) -> Iterator[Problem]:
    objects = {obj.id: (layer, obj) for layer, obj in objects_of(level.source)}
    for warning in dict.fromkeys(level.warnings):
        # Play does without a sprite or a tune, but a map without its tiles is not the map.
        if warning in level.source.warnings:
            grave = warning.code == "missing-file"
        else:
            grave = warning.code == "bad-value" and not level.is_foreign
        severity: Severity = "error" if grave else "warning"
        if warning.object_id in objects and warning.path == level.path:
            layer, obj = objects[warning.object_id]
            fault = warning.message.removeprefix(f"{describe(obj)}, ")
            yield at_object(severity, warning.code, level, layer, obj, fault)
        else:
            yield Problem(severity, warning.code, warning.path, warning.message)


def wall_faults(maps: GameMaps, level: Level) -> Iterator[Problem]:
    """Only walls that are always there count: an item may well wait under one that goes."""
    if all(each.erases for each in level.wall_builder.blockers) and level.setting.edges != "wrap":
        fault = (
            "nothing on this map blocks the player. Name a layer 'wall', give tiles collision"
            " shapes, or add objects of the class 'wall'."
        )
        yield Problem("warning", "no-walls", level.path, fault)
    by_floor, half = {n: fixed_walls(level, n) for n in floors_of(level)}, maps.half_on(level)
    for thing in things_on(level):
        walls = by_floor[thing.floor_number]
        is_goal = thing.effects_of_kind(Win)
        is_pickup = not thing.blocks and Mark(GONE) in thing.effects_of_kind(Mark)
        point, stands = thing.position, is_goal or is_pickup or thing.marks_start
        if isinstance(thing, Creature):
            point, stands = (
                thing.start,
                not is_scattered(thing) and not thing.stated.get("offstage"),
            )
        if not stands or not walls.at(*point) or thing.id in level.reading.translations:
            continue
        free = nearest_free(walls, point, half)
        in_touch = free and thing.area.touches(box_at(free, half))
        if in_touch and is_goal:
            continue  # an area may well take in some wall
        # A creature is eased out, and an item may stick out. A spawn may end on the wrong side.
        mild = isinstance(thing, Creature) or (in_touch and is_pickup)
        mend = "Clear some ground for it."
        if free:
            mend = f"Move it to free ground, as at X {free[0]:.0f}, Y {free[1]:.0f}."
        severity: Severity = "warning" if mild or level.is_foreign else "error"
        yield at_thing(severity, "in-wall", thing, f"it is {_obstacle(level, point)}. {mend}")


def door_faults(maps: GameMaps, level: Level) -> Iterator[Problem]:
    for thing in (each for each in things_on(level) if not each.hooked_triggers):
        if not (travels := thing.effects_of_kind(Travel)) and thing.find_property("to"):
            fault = "it leads nowhere. Choose a map as its 'to', or name a spawn as its 'at'."
            yield at_thing("warning" if level.is_foreign else "error", "no-map", thing, fault)
        for travel in dict.fromkeys(travels):
            yield from _travel_faults(maps, thing, travel)


def world_faults(path: Path) -> Iterator[Problem]:
    try:
        parts = read_world(path).parts if path.suffix.casefold() == ".world" else []
    except MapError as error:
        yield unopened(error)
        return
    for name in (part.path.name for part in parts if not part.path.is_file()):
        fault = f"there is no map '{name}'. Add it, or take it out of the world in Tiled."
        yield Problem("error", "no-map", path, fault)


def _travel_faults(maps: GameMaps, door: Thing, travel: Travel) -> Iterator[Problem]:
    path = travel.to or door.level.path
    if path not in maps.levels and not path.is_file():
        beside = [each.name for each in path.parent.glob("*") if each.suffix in MAP_SUFFIXES]
        mend = "" if door.level.is_foreign else did_you_mean(path.name, beside)
        fault = f"there is no map '{path.name}'.{mend or ' Add it, or point the door at another.'}"
        yield at_thing("error", "no-map", door, fault)
        return
    if not (level := maps.levels.get(path)):
        yield at_thing("error", "no-map", door, f"'{path.name}' does not open. Mend that file.")
        return
    try:
        point, marker = maps.arrival(level, travel.at)
    except MapError as error:
        yield at_thing("error", "no-spawn", door, f"in {path.name}, {error.message}")
        return
    if marker is not None or door.id in door.level.reading.translations:
        return
    if travel.at and level.walls.at(*point) and fixed_walls(level, 0).at(*point):
        fault = f"it leads to {tile(level, point)} of {path.name}, which is"
        fault += f" {_obstacle(level, point)}. Choose a free tile."
        yield at_thing("warning", "in-wall", door, fault)
    has_start_tile = any(layer.name.casefold() == "start" for layer in level.source.layers)
    if not (travel.at or door.level.is_foreign or has_start_tile):
        fault = f"{path.name} has no spawn, so the place of arrival is a guess. Add one."
        yield at_thing("warning", "no-spawn", door, fault)


def _obstacle(level: Level, point: Point) -> str:
    left, top, right, bottom = level.grid.bounds
    if not (left <= point[0] < right and top <= point[1] < bottom):
        return "off the map"
    labels = level.wall_builder.blame(*point, {})
    return f"in a wall ({labels[0]})" if labels else "in a wall"
