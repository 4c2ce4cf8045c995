"""Reads a map by exact spellings: Tilewalker's own, and the few others that it documents.

Maps written for Tilewalker are read this way, and so is every map of a replay from the first
release. Both must always give the same game, so new spellings go in `guess/vocabulary.toml`.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from rpg.level.counters import fold
from rpg.level.depth import Depth, layer_depths
from rpg.level.layer_conditions import LayerConditions
from rpg.level.placed_object import CLASSES, describe
from rpg.level.properties import did_you_mean
from rpg.level.reading import (
    UNMARKED_START,
    LayerReading,
    Reading,
    Solid,
    Start,
    Translation,
    WallMark,
    first_tile,
    objects_of,
    solid_part,
)
from rpg.tiled.errors import MapError
from rpg.tiled.model import Layer, MapData, MapObject, ObjectLayer, Properties, TileLayer

# A layer made only to block, which is never drawn in play.
_COLLISION_LAYER = r"(collisions?|colliders?)( ?layer)?[ _-]?\d*"
# A layer of scenery that blocks (Arcade's community RPG).
_BLOCKING_LAYER = r".*_blocking.*"
# Names that only suggest blocking: used when nothing better is there.
_SUGGESTIVE_LAYER = r"(walls?|obstacles?|solids?|blocked)[ _-]?\d*"
_BLOCKING_PROPERTIES = {"collides", "collision", "ge_collide"}
_BLOCKING_CLASSES = {"collision", "collision-line"}
_BLOCKING_NAMES = {"blocker", "wall"}
_START_NAMES = {"spawn", "spawn point", "start", "start point", "player", "player start"}


def read_exactly(
    source: MapData, conditions: LayerConditions, wall_layer: str | None, why: str
) -> Reading:
    """`wall_layer` names the layer that blocks. Raises MapError if there is no such layer."""
    blocking, hidden, other_marks_count = _wall_layers(source, wall_layer)
    walls, layers, depths = [], {}, layer_depths(source)
    for layer in source.layers:
        notes = ["it is only for collision, so it is not drawn"] * (layer in hidden)
        if depths[layer.id] in (Depth.SORTED, Depth.ABOVE):
            notes.append("its name, properties or place give its depth")
        drawn = conditions.can_show(layer) and layer not in hidden
        layers[layer.id] = LayerReading(depths[layer.id], drawn, tuple(notes))
        named = "--wall-layer names it" if wall_layer else "its name or class says that it blocks"
        marks = _marks(
            source, layer, named * (layer in blocking), layer in hidden, other_marks_count
        )
        walls += [*marks, *shape_marks(source, layer, conditions, layer in hidden)]
    translations = translate_all(source)
    return Reading(False, why, layers, walls, _start(source, translations), translations)


def own_wall_layers(source: MapData) -> list[Layer]:
    """The layers named `wall` just so, or of that class."""
    return [
        layer
        for layer in source.layers
        if fold(layer.class_name) == "wall"
        or (_can_block(layer) and any(each.name == "wall" for each in layer.lineage()))
    ]


def object_blocks(obj: MapObject) -> bool:
    named = fold(obj.class_name) in _BLOCKING_CLASSES or fold(obj.name) in _BLOCKING_NAMES
    return named or (bool(obj.properties) and _says_it_blocks(obj.properties))


def marks_start(obj: MapObject) -> bool:
    name = re.sub("[-_]", " ", fold(obj.name))
    return fold(obj.class_name) in ("start", "player") or name in _START_NAMES


def is_free_ground(source: MapData, gid: int) -> bool:
    """The Mana World paints walkable cells with the first tile of its collision tileset."""
    if not (found := source.find_tile(gid)):
        return False
    tileset, tile = found
    return fold(tileset.name) == "collision" and tile.id == 0 and tileset.tile_count > 1


def is_cut_scene(properties: Properties, test_names: str = r"cond\d") -> bool:
    """A Tuxemon event with no condition on where the player stands is no doorway."""
    tests = [str(value) for name, value in properties.items() if re.match(test_names, fold(name))]
    return bool(tests) and not any(re.search(r"(char|player)_(at|facing_tile)", t) for t in tests)


def translate_all(source: MapData) -> dict[int, Translation]:
    """The exits and monster areas of The Mana World and Tuxemon, by object id."""
    found = {}
    for _, obj in objects_of(source):
        if not obj.properties:
            continue
        properties = {fold(name): value for name, value in obj.properties.items()}
        tries = (reader(fold(obj.class_name), properties, source.path) for reader in _READERS)
        if translation := next(filter(None, tries), None):
            found[obj.id] = translation
    return found


def shape_marks(
    source: MapData, layer: Layer, conditions: LayerConditions, collision_only: bool = False
) -> Iterator[WallMark]:
    """Tiles block with their collision shapes on any layer that can be seen."""
    gids = layer.used.tolist() if isinstance(layer, TileLayer) else []
    objects = layer.objects if isinstance(layer, ObjectLayer) else []
    shaped = {
        gid
        for gid in {*gids, *(obj.gid for obj in objects)}
        if solid_part(source, gid) is Solid.SHAPES
    }
    tiles = {
        gid: Solid.SHAPES
        for gid in gids
        if gid in shaped and not (collision_only and is_free_ground(source, gid))
    }
    ids = {obj.id for obj in objects if obj.visible and obj.gid in shaped}
    if (tiles or ids) and conditions.can_show(layer):
        yield WallMark(layer, "its tiles have collision shapes", tiles=tiles, shaped_objects=ids)


def _wall_layers(source: MapData, chosen: str | None) -> tuple[list[Layer], list[Layer], bool]:
    """The layers that block, the layers not drawn, and whether other games' marks count too."""

    def named(pattern: str) -> list[Layer]:
        return [
            layer
            for layer in filter(_can_block, source.layers)
            if any(re.fullmatch(pattern, fold(each.name)) for each in layer.lineage())
        ]

    dedicated = named(_COLLISION_LAYER)
    if chosen is not None:
        if layers := named(re.escape(fold(chosen))):
            return layers, dedicated, False
        names = [layer.name for layer in source.layers]
        mend = did_you_mean(chosen, names) or f" Its layers are: {', '.join(names)}."
        raise MapError(source.path, f"there is no layer '{chosen}'.{mend}", "no-wall-layer")
    # Beside a collision layer, a capitalised "Wall" is another game's scenery.
    if own_wall_layers(source) or (named("wall") and not dedicated):
        return named("wall") + own_wall_layers(source), [], False
    blocking = dedicated + named(_BLOCKING_LAYER)
    tiles = (tile for tileset in source.tilesets for tile in tileset.described.values())
    marked = any(_says_it_blocks(tile.properties) for tile in tiles) or any(
        object_blocks(obj) for _, obj in objects_of(source)
    )
    return blocking or ([] if marked else named(_SUGGESTIVE_LAYER)), dedicated, True


def _can_block(layer: Layer) -> bool:
    return isinstance(layer, TileLayer | ObjectLayer)


def _marks(
    source: MapData, layer: Layer, whole: str, collision_only: bool, other_marks_count: bool
) -> Iterator[WallMark]:
    """`whole` is the reason why all of the layer blocks, if it does."""

    def is_marked(gid: int) -> bool:
        tile = found[1] if (found := source.find_tile(gid)) else None
        return tile is not None and (
            fold(tile.class_name) == "wall"
            or (other_marks_count and _says_it_blocks(tile.properties))
        )

    tiles = {
        gid: solid_part(source, gid)
        for gid in (layer.used.tolist() if isinstance(layer, TileLayer) else [])
        if (whole or is_marked(gid)) and not (collision_only and is_free_ground(source, gid))
    }
    ids = {
        obj.id
        for obj in (layer.objects if isinstance(layer, ObjectLayer) else [])
        if whole or (other_marks_count and object_blocks(obj))
    }
    if whole or tiles or ids:
        why = whole or f"some of its {'tiles' if tiles else 'objects'} are marked as walls"
        yield WallMark(layer, why, whole_layer=bool(whole), tiles=tiles, objects=ids)


def _says_it_blocks(properties: Properties) -> bool:
    return any(
        fold(name) in _BLOCKING_PROPERTIES and fold(str(value)) in ("true", "1")
        for name, value in properties.items()
    )


def _start(source: MapData, translations: dict[int, Translation]) -> Start:
    """A spawn named as the start, or else a nameless one, or else the first."""
    objects = [each for each in objects_of(source) if each[1].id not in translations]
    if spawns := [each for each in objects if fold(each[1].class_name) == "spawn"]:
        best = min(spawns, key=lambda each: (not marks_start(each[1]), bool(each[1].name)))
        return Start(f"{describe(best[1])} is the map's main spawn", best)
    for layer, obj in objects:
        cls = CLASSES.get(fold(obj.class_name))
        if marks_start(obj) and (not cls or cls.newer):
            return Start(f"{describe(obj)} is named as the start", (layer, obj))
    for each in source.layers:
        if fold(each.name) == "start" and isinstance(each, TileLayer) and len(each.used):
            return Start(
                f"layer '{each.name}' has a tile there", tile=first_tile(source, each.gids > 0)
            )
    return UNMARKED_START


def _mana_warp(class_name: str, properties: Properties, map_path: Path) -> Translation | None:
    if class_name != "warp" or not properties.get("dest_map"):
        return None
    # The name is from the game's folder of maps, which may be any folder above this one.
    name = str(properties["dest_map"]).removesuffix(".tmx") + ".tmx"
    found = (folder / name for folder in map_path.parents if (folder / name).is_file())
    at = properties.get("dest_name", "")
    if "dest_x" in properties and "dest_y" in properties:
        at = f"{properties['dest_x']},{properties['dest_y']}"
    values = {"to": str(next(found, name)), "at": at}
    return Translation("door", values, "it is a WARP with a DEST_MAP")


def _mana_spawn(class_name: str, properties: Properties, map_path: Path) -> Translation | None:
    if class_name != "spawn" or not properties.keys() & {"monster_id", "max_beings"}:
        return None
    cap = properties.get("max_beings", 1)
    per_minute = _positive(properties.get("spawn_rate")) or 10
    values = {"kind": "slime", "cap": cap, "initial": cap, "interval": 60 / per_minute}
    return Translation("spawner", values, "it is a SPAWN of monsters")


def _tuxemon_teleport(
    class_name: str, properties: Properties, map_path: Path
) -> Translation | None:
    if is_cut_scene(properties, "cond"):
        return None
    for name, value in properties.items():
        action = f"{name} {value}" if name == "transition_teleport" else str(value)
        if match := re.match(r"transition_teleport +(?:player, *)?(.+?), *(\d+), *(\d+)", action):
            values = {"to": match[1], "at": f"{match[2]},{match[3]}"}
            return Translation("door", values, "it has a transition_teleport")
    return None


def _positive(value: Any) -> float:
    return float(value) if re.fullmatch(r"\d{1,6}(\.\d{1,3})?", str(value).strip()) else 0


_READERS: list[Callable[[str, Properties, Path], Translation | None]] = [
    _mana_warp,
    _mana_spawn,
    _tuxemon_teleport,
]
