"""What is wrong with a map on its face: files, values, doors and things in walls."""

from collections.abc import Iterator

from rpg.author.check.deals import own_hooks
from rpg.author.check.pieces import fixed_walls
from rpg.author.check.problems import Problem, Severity, at_object, at_thing, tile
from rpg.author.check.realm import Realm
from rpg.content.door import Door
from rpg.level.games import MAP_SUFFIXES
from rpg.level.level import Level
from rpg.level.placed import describe
from rpg.level.properties import did_you_mean
from rpg.sim.creature import Creature
from rpg.space.movement import box_at, nearest_free
from rpg.tiled.errors import MapError
from rpg.tiled.model import ObjectLayer, Point

_STANDING = ("spawn", "item", "goal", "monster", "npc")


def is_foreign(level: Level) -> bool:
    """Was it drawn for another game? Its properties may then mean something else."""
    return level.is_foreign


def unopened(error: MapError) -> Problem:
    return Problem("error", error.code, error.path, error.message)


def load_faults(level: Level) -> Iterator[Problem]:
    layers = (layer for layer in level.source.layers if isinstance(layer, ObjectLayer))
    objects = {obj.id: (layer, obj) for layer in layers for obj in layer.objects}
    for warning in dict.fromkeys(level.warnings):
        # Play does without a sprite or a tune, but a map without its tiles is not the map.
        if warning in level.source.warnings:
            grave = warning.code == "missing-file"
        else:
            grave = warning.code == "bad-value" and not is_foreign(level)
        severity: Severity = "error" if grave else "warning"
        if warning.object_id in objects and warning.path == level.path:
            layer, obj = objects[warning.object_id]
            fault = warning.message.removeprefix(f"{describe(obj)}, ")
            yield at_object(severity, warning.code, level, layer, obj, fault)
        else:
            yield Problem(severity, warning.code, warning.path, warning.message)


def wall_faults(realm: Realm, level: Level) -> Iterator[Problem]:
    """Only walls that are always there count: an item may well wait under one that goes."""
    if all(each.erases for each in level.walling.blockers) and level.setting.edges != "wrap":
        fault = (
            "nothing on this map blocks the player. Name a layer 'wall', give tiles collision"
            " shapes, or add objects of the class 'wall'."
        )
        yield Problem("warning", "no-walls", level.path, fault)
    walls, half = fixed_walls(level), realm.half_on(level)
    for thing in level.objects:
        point = thing.start if isinstance(thing, Creature) else thing.position
        if thing.class_name not in _STANDING or not walls.at(*point):
            continue
        free = nearest_free(walls, point, half)
        in_touch = free and thing.area.touches(box_at(free, half))
        if in_touch and thing.class_name == "goal":
            continue  # an area may well take in some wall
        # A creature is eased out, and an item may stick out. A spawn may end on the wrong side.
        mild = isinstance(thing, Creature) or (in_touch and thing.class_name == "item")
        mend = "Clear some ground for it."
        if free:
            mend = f"Move it to free ground, as at X {free[0]:.0f}, Y {free[1]:.0f}."
        severity: Severity = "warning" if mild or is_foreign(level) else "error"
        yield at_thing(severity, "in-wall", thing, f"it is {_obstacle(level, point)}. {mend}")


def door_faults(realm: Realm, level: Level) -> Iterator[Problem]:
    for door in level.objects:
        if isinstance(door, Door) and not own_hooks(door):
            yield from _door_faults(realm, door)


def _door_faults(realm: Realm, door: Door) -> Iterator[Problem]:
    if not door.to and not door.at:
        fault = "it leads nowhere. Choose a map as its 'to', or name a spawn as its 'at'."
        yield at_thing("warning" if is_foreign(door.level) else "error", "no-map", door, fault)
        return
    path = door.to or door.level.path
    if not path.is_file():
        beside = [each.name for each in path.parent.glob("*") if each.suffix in MAP_SUFFIXES]
        mend = "" if is_foreign(door.level) else did_you_mean(path.name, beside)
        fault = f"there is no map '{path.name}'.{mend or ' Add it, or point the door at another.'}"
        yield at_thing("error", "no-map", door, fault)
        return
    try:
        level = realm.level(path)
    except MapError:
        yield at_thing("error", "no-map", door, f"'{path.name}' does not open. Mend that file.")
        return
    try:
        point, marker = realm.arrival(level, door.at)
    except MapError as error:
        yield at_thing("error", "no-spawn", door, f"in {path.name}, {error.message}")
        return
    if marker is None and door.at and level.walls.at(*point) and fixed_walls(level).at(*point):
        fault = (
            f"it leads to {tile(level, point)} of {path.name}, which is {_obstacle(level, point)}."
        )
        yield at_thing("warning", "in-wall", door, f"{fault} Choose a free tile.")
    elif (
        marker is None and not door.at and not is_foreign(door.level) and not _has_start_tile(level)
    ):
        fault = f"{path.name} has no spawn, so the place of arrival is a guess. Add one."
        yield at_thing("warning", "no-spawn", door, fault)


def _has_start_tile(level: Level) -> bool:
    return any(layer.name.casefold() == "start" for layer in level.source.layers)


def _obstacle(level: Level, point: Point) -> str:
    left, top, right, bottom = level.grid.bounds
    if not (left <= point[0] < right and top <= point[1] < bottom):
        return "off the map"
    labels = level.walling.blame(*point, {})
    return f"in a wall ({labels[0]})" if labels else "in a wall"
