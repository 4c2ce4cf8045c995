"""What the class, name and properties of a tile, layer or object claim about it."""

from collections.abc import Iterator
from typing import Any

from rpg.level.guess.vocabulary import Name, read_name
from rpg.level.reading import Solid
from rpg.tiled.model import Classed, MapObject, Properties, Tile, Tileset

BLOCKING = ("collision", "solid")
WALL_WORDS = (*BLOCKING, "wall", "boundary")

SIDES = {"left": Solid.LEFT, "right": Solid.RIGHT, "up": Solid.TOP, "down": Solid.BOTTOM}
_ALL_SIDES = Solid.LEFT | Solid.RIGHT | Solid.TOP | Solid.BOTTOM
_TRUE = {"true", "yes", "on", "y", "t", "vrai", "oui", "si", "sim", "ja", "verdadero", "tak"}
_FALSE = {"false", "no", "off", "n", "f", "none", "faux", "non", "nao", "nein", "falso", "nie"}
NOT_SOLID = Solid(0)


def truth_of(value: Any) -> bool | None:
    """None for a value that is no flag. Some games set a property with no value as a flag."""
    text = str(value).strip().casefold()
    if isinstance(value, int | float) or text.isdecimal():
        return text not in ("false", "0", "0.0", "-1")
    return True if text in _TRUE or not text else False if text in _FALSE else None


def texts_of(properties: Properties) -> Iterator[tuple[str, Any]]:
    """Each name and value, with those inside a class-valued property too."""
    for name, value in properties.items():
        if isinstance(value, dict):
            yield from ((f"{name} {inner}", each) for inner, each in texts_of(value))
        elif value is not None:
            yield name, value


def ways_in(owner: Classed) -> Properties:
    """All of its properties if any may say where it leads, and else none."""
    leads = any(read_name(key).means("door", "target", "map") for key in owner.properties)
    return owner.properties if leads else {}


def is_about_others(name: Name) -> bool:
    """As are "enemy walls", "door collisions" and "camera bounds"."""
    return name.means("other", "sensor", "door", "spawn") and not name.means("player")


def denies_blocking(name: Name) -> bool:
    return not name.denied.isdisjoint(WALL_WORDS) or name.means("passable")


def names_a_wall(name: Name) -> bool:
    if "passable" in name.denied:
        return True
    if is_about_others(name) or denies_blocking(name):
        return False
    plainly = name.means_only("wall", "boundary", "bulky", "water", "high", "floor", *SIDES)
    return name.means(*BLOCKING) or (plainly and name.means("wall", "boundary"))


def is_sensor(name: str, class_name: str, properties: Properties) -> bool:
    """Is this shape meant to notice a body, and not to stop it?"""
    labels = _labels(class_name, properties)
    sensing = any(
        read_name(label).means_only("sensor", "collision") and read_name(label).means("sensor")
        for label in (name, *labels)
    )
    part = claimed_part("", properties)[0]
    # A thing can be both solid and interactive, but Box2D's word "sensor" leaves no doubt.
    is_named = any("sensor" in read_name(each).words for each in labels)
    return (sensing and (is_named or not part)) or part == NOT_SOLID


def is_entrance(obj: MapObject) -> bool:
    """Is it called or flagged just "entry" or the like?"""
    names = map(read_name, (obj.name, *_labels(obj.class_name, obj.properties)))
    return not obj.gid and any(n.means("entrance") and n.means_only("door") for n in names)


def is_opening(obj: MapObject) -> bool:
    """Of an object among walls: does it say that it is none?"""
    names = read_name(obj.name), read_name(obj.class_name)
    openings = ("door",) if obj.points else ("door", "spawn", "start", "player")
    if any(n.means(*openings) for n in names) and not any(n.means(*WALL_WORDS) for n in names):
        return True
    if "dynamic" in obj.properties.values():  # a physics body that is pushed aside
        return True
    return is_sensor(obj.name, obj.class_name, obj.properties)


def is_door_tile(tile: Tile) -> bool:
    return any(
        read_name(label).means_only("door", "open")
        for label in _labels(tile.class_name, tile.properties)
    )


def _labels(class_name: str, properties: Properties) -> list[str]:
    """The class, the names of the flags that are set, and the values that are words."""
    labels = [class_name]
    for key, value in texts_of(properties):
        labels += {True: [key], False: [], None: [str(value)]}[truth_of(value)]
    return labels


def claimed_part(class_name: str, properties: Properties) -> tuple[Solid | None, str]:
    """What blocks, and the words that say so. NOT_SOLID if they say that nothing does."""
    claims = [(_claim(name, value), f"'{name}'") for name, value in texts_of(properties)]
    # Beside "passable", "ship_passable" speaks of something other than the walker.
    if any(part == NOT_SOLID and not read_name(words).unknown for part, words in claims):
        claims = [
            each for each in claims if each[0] != Solid.CELL or not read_name(each[1]).unknown
        ]
    is_denied = any(part == NOT_SOLID for part, _ in claims)
    if _lists_a_wall(class_name) and not is_denied:
        claims.append((Solid.CELL, f"the class '{class_name}'"))
    elif read_name(class_name).means_only("passable", "floor") and denies_blocking(
        read_name(class_name)
    ):
        claims.append((NOT_SOLID, f"the class '{class_name}'"))
    said = [(part, words) for part, words in claims if part is not None]
    if not said:
        sides = [f"'{key}'" for key, value in texts_of(properties) if _is_free_side(key, value)]
        return (NOT_SOLID, sides[0]) if len(sides) == len(SIDES) else (None, "")
    solid = [(part, words) for part, words in said if part]
    # Beside "collides", a list of sides says on which.
    solid = [each for each in solid if each[0] != Solid.CELL] or solid
    part = Solid(sum({side.value for part, _ in solid for side in part}))
    return Solid.CELL if _ALL_SIDES in part else part, (solid or said)[0][1]


def claimed_by_tile(tileset: Tileset, tile: Tile) -> tuple[Solid | None, str]:
    """In a tileset of walls, flags such as `left` and `top` say which edges block."""
    properties = tile.properties
    if read_name(tileset.name).means_only(*WALL_WORDS):
        properties = {key + " solid" * _is_a_side(key): value for key, value in properties.items()}
    part, words = claimed_part(tile.class_name, properties)
    return part, words if words.strip("'") in tile.properties else words.replace(" solid'", "'")


def _lists_a_wall(class_name: str) -> bool:
    """Some games give an object several classes, as in "trigger,solid"."""
    return any(names_a_wall(read_name(each)) for each in class_name.split(","))


def _is_a_side(key: str) -> bool:
    """The words "top" and "bottom" also mean high and floor."""
    name = read_name(key)
    return name.means(*SIDES) and name.means_only(*SIDES, "high", "floor")


def _is_a_count(value: Any) -> bool:
    if isinstance(value, str):
        return value.isdecimal() and value.lstrip("0") not in ("", "1")
    return isinstance(value, int | float) and value > 1


def _is_free_side(key: str, value: Any) -> bool:
    name = read_name(key)
    return name.means(*BLOCKING) and name.means(*SIDES) and truth_of(value) is False


def _claim(key: str, value: Any) -> Solid | None:
    name, truth = read_name(key), truth_of(value)
    said = read_name(str(value)) if truth is None else None
    sides = [
        side for word, side in SIDES.items() if name.means(word) or (said and said.means(word))
    ]
    if is_about_others(name):
        return None
    if name.words == ("c",):  # BrowserQuest and its many descendants
        return Solid.CELL if truth else None
    if name.means(*WALL_WORDS) or "passable" in name.denied:
        # "collision_group = 2", "wall_height = 3" or "limit = 10" is a setting, and no claim.
        plain = name.unknown <= name.means(*BLOCKING) and not name.means("shade", "decoration")
        plain &= name.means(*BLOCKING) or not _is_a_count(value)
        if not plain or (said and not (sides or said.means(*WALL_WORDS) or name.means(*BLOCKING))):
            return None
        blocks = truth is not False and not (
            said and len(said.words) < 3 and said.means("no", "passable", "sensor")
        )
    elif denies_blocking(name) and truth is not None and name.unknown <= 1:
        blocks = not truth
        if not blocks and sides:
            return None
    elif said and name.means_only("filler", "floor"):
        return Solid.CELL if names_a_wall(said) and not said.means("boundary") else None
    elif said and name.unknown <= 1 and not name.means("media", "target", "map"):
        return Solid.CELL if said.means_only(*BLOCKING) else None
    else:
        return None
    if not blocks:
        return None if sides else NOT_SOLID
    return Solid(sum(side.value for side in sides)) or Solid.CELL
