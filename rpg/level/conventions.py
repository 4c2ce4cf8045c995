"""How other games mark walls, starts and exits, so that their maps play unedited."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rpg.level.counters import fold
from rpg.tiled.model import MapObject, Properties, Tile, Tileset

# A layer made only to block, which is never drawn in play.
COLLISION_LAYER = re.compile(r"(collisions?|colliders?)( ?layer)?[ _-]?\d*")
# A layer of scenery that blocks (Arcade's community RPG).
BLOCKING_LAYER = re.compile(r".*_blocking.*")
# Names that only suggest blocking: used when nothing better is there.
SUGGESTIVE_LAYER = re.compile(r"(walls?|obstacles?|solids?|blocked)[ _-]?\d*")
START_LAYER = "start"

_BLOCKING_PROPERTIES = {"collides", "collision", "ge_collide"}
_BLOCKING_CLASSES = {"collision", "collision-line"}
_BLOCKING_NAMES = {"blocker", "wall"}
_START_NAMES = {"spawn", "spawn point", "start", "start point", "player", "player start"}

Reading = tuple[str, Properties]  # one of our classes, and its properties


def says_it_blocks(properties: Properties) -> bool:
    return any(
        fold(name) in _BLOCKING_PROPERTIES and fold(str(value)) in ("true", "1")
        for name, value in properties.items()
    )


def object_blocks(obj: MapObject) -> bool:
    named = fold(obj.class_name) in _BLOCKING_CLASSES or fold(obj.name) in _BLOCKING_NAMES
    return named or says_it_blocks(obj.properties)


def marks_free_ground(tileset: Tileset, tile: Tile) -> bool:
    """The Mana World paints walkable cells with the first tile of its collision tileset."""
    return fold(tileset.name) == "collision" and tile.id == 0 and tileset.tile_count > 1


def marks_start(obj: MapObject) -> bool:
    name = re.sub("[-_]", " ", fold(obj.name))
    return fold(obj.class_name) in ("start", "player") or name in _START_NAMES


def translate(obj: MapObject, map_path: Path) -> Reading | None:
    """Another game's exit or monster area, as one of our objects."""
    properties = {fold(name): value for name, value in obj.properties.items()}
    readings = (reader(fold(obj.class_name), properties, map_path) for reader in _READERS)
    return next(filter(None, readings), None)


def _mana_warp(class_name: str, properties: Properties, map_path: Path) -> Reading | None:
    if class_name != "warp" or not properties.get("dest_map"):
        return None
    # The name is from the game's folder of maps, which may be any folder above this one.
    name = str(properties["dest_map"]).removesuffix(".tmx") + ".tmx"
    found = (folder / name for folder in map_path.parents if (folder / name).is_file())
    at = properties.get("dest_name", "")
    if "dest_x" in properties and "dest_y" in properties:
        at = f"{properties['dest_x']},{properties['dest_y']}"
    return "door", {"to": str(next(found, name)), "at": at}


def _mana_spawn(class_name: str, properties: Properties, map_path: Path) -> Reading | None:
    if class_name != "spawn" or not properties.keys() & {"monster_id", "max_beings"}:
        return None
    cap = properties.get("max_beings", 1)
    per_minute = _positive(properties.get("spawn_rate")) or 10
    return "spawner", {"kind": "slime", "cap": cap, "initial": cap, "interval": 60 / per_minute}


def _tuxemon_teleport(class_name: str, properties: Properties, map_path: Path) -> Reading | None:
    conditions = [str(value) for name, value in properties.items() if name.startswith("cond")]
    # Without a condition on where the player stands, it is part of a cut scene and no doorway.
    if conditions and not any(re.search(r"(char|player)_(at|facing_tile)", c) for c in conditions):
        return None
    for name, value in properties.items():
        action = f"{name} {value}" if name == "transition_teleport" else str(value)
        if match := re.match(r"transition_teleport +(?:player, *)?(.+?), *(\d+), *(\d+)", action):
            return "door", {"to": match[1], "at": f"{match[2]},{match[3]}"}
    return None


def _positive(value: Any) -> float:
    return float(value) if re.fullmatch(r"\d{1,6}(\.\d{1,3})?", str(value).strip()) else 0


_READERS: list[Callable[[str, Properties, Path], Reading | None]] = [
    _mana_warp,
    _mana_spawn,
    _tuxemon_teleport,
]
