"""The weak evidence for walls: how a layer looks, and what a walker would expect of its name."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rpg.level.guess.claims import is_opening
from rpg.level.guess.layer_facts import FULL_SHARE, LayerFacts
from rpg.level.guess.vocabulary import Name, read_name
from rpg.level.reading import Certainty, WallMark, whole_layer
from rpg.space.arrays import Bools
from rpg.tiled.model import MapObject

_LEAST_SHARE = 0.02  # a nameless layer painted less than this marks something else
_RIM_SHARE = 0.6  # a layer on so much of the ground's edge fences it in
_MOST_MASK_KINDS = 16  # some engines call a layer of scenery "Mask"
_LEAST_SHAPES = 4
_OBSTACLES = ("bulky", "water", "low")
_NO_OBSTACLES = ("shade", "bridge", "sensor", "door", "passable", "other", "spawn", "start")


def marker_look(facts: LayerFacts) -> str:
    """Why a layer looks as if it were made to block, whatever it is called."""
    if not facts.is_unexplained:
        return ""
    if facts.is_bare:
        return "it is made of nameless shapes"
    # A tile with collision shapes is a piece of scenery, and no marker.
    if not facts.tiles or any(tile.shapes for _, tile in facts.tiles.values()):
        return ""
    partly = _LEAST_SHARE < facts.painted.mean() < FULL_SHARE
    if facts.has_few_tiles and facts.is_faded and (partly or len(facts.tiles) > 1):
        return "it is hidden or faint, and painted with markers"
    if facts.has_few_tiles and partly and facts.is_buried:
        return "it lies under the floor, and is painted with markers"
    if partly and facts.has_flat_tiles:
        return "it is painted with markers of one flat colour"
    if partly and facts.names[0][1].means_only("mask") and len(facts.tiles) <= _MOST_MASK_KINDS:
        return f"{facts.names[0][0]} suggests markers"
    return ""


def inner_marker(facts: LayerFacts) -> int:
    """Of markers that fill a layer, the one for free ground: it keeps most off the map's edge."""
    rim = edge_of(np.ones_like(facts.painted))
    cells = {gid: facts.cells_with([gid]) for gid in facts.tiles}
    return max(cells, key=lambda gid: cells[gid].mean() - cells[gid][rim].mean())


def scenery_mark(facts: LayerFacts, later: list[LayerFacts], only_clue: bool) -> WallMark | None:
    """For a layer named for what a walker would expect to be stopped by.

    `later` are the layers that lie on it. With `only_clue`, the map marks no walls at all.
    """
    layer, (words, name) = facts.layer, facts.names[0]
    if name.means("floor", "high", *_NO_OBSTACLES) or (facts.tiles and not layer.visible):
        return None
    if name.means("decoration") and not (only_clue and name.means("bulky")):
        return None
    why = f"{words} suggests an obstacle"
    if name.means("water") and facts.tiles:
        # Water is often laid first, under all the land.
        land = [each.painted for each in later if not each.means("water", "shade")]
        cells = facts.painted & ~np.any([facts.passable_cells, *land], axis=0)
        return WallMark(layer, why, Certainty.HINTED, True, cells=cells) if cells.any() else None
    # What the player can pick up or talk to has a name, a class or properties.
    props = [o for o in facts.shapes if o.gid and not (o.name or o.class_name or o.properties)]
    things = name.means("things") and (
        (only_clue and bool(facts.tiles) and not facts.is_full)
        or len(props) > len(facts.shapes) / 2
    )
    if not (name.means(*_OBSTACLES) or things) or not (facts.tiles or facts.shapes):
        return None
    mark = whole_layer(facts.source, layer, why, Certainty.HINTED)
    tiles = {gid: part for gid, part in mark.tiles.items() if gid not in facts.passable_tiles}
    pictures = {obj.id for obj in facts.shapes if obj.gid}
    return replace(mark, tiles=tiles, objects=mark.objects - pictures, standing_objects=pictures)


def loose_shapes_mark(facts: LayerFacts) -> WallMark | None:
    """For shapes that lie among other objects, on a map that marks no walls.

    Walls are drawn in many sizes and have no properties, unlike the markers of people and items.
    """
    if facts.means(*_NO_OBSTACLES, "above"):
        return None
    kinds: dict[str, list[MapObject]] = defaultdict(list)
    for obj in facts.shapes:
        if not (obj.gid or obj.properties or is_opening(obj)):
            kinds[f"{obj.name} {obj.class_name}".strip("0123456789 ")].append(obj)
    found = {
        label: shapes for label, shapes in kinds.items() if _are_walls(read_name(label), shapes)
    }
    if not found:
        return None
    if facts.means("bulky"):
        return scenery_mark(facts, [], only_clue=True)
    labels = " and ".join(
        f"shapes called '{e}'" if e else "nameless shapes" for e in list(found)[:3]
    )
    why = f"nothing else marks walls, and its {labels} look like them"
    ids = {obj.id for shapes in found.values() for obj in shapes}
    return WallMark(facts.layer, why, Certainty.HINTED, objects=ids)


def blank_shapes_mark(facts: LayerFacts) -> WallMark | None:
    """For many shapes that say nothing, beside other objects or tiles that are marked as walls."""
    blank = facts.blank_shapes
    is_most = len(blank) > len(facts.objects) / 2
    is_open = facts.is_unexplained or facts.names[0][1].means_only("player", "character")
    if not (is_most and is_open and _are_walls(read_name(""), blank)):
        return None
    why = "its nameless shapes look like walls"
    return WallMark(facts.layer, why, Certainty.HINTED, objects={obj.id for obj in blank})


def rim_marks(layers: list[LayerFacts]) -> Iterator[WallMark]:
    """For a layer that runs round the edge of the ground, on a map that marks no walls."""
    shown = [facts for facts in layers if facts.tiles and facts.layer.visible]
    if len(shown) < 2:
        return
    ground = np.any([facts.painted for facts in shown], axis=0)
    rim = edge_of(ground)
    inner = _shrunk(_shrunk(ground))
    for facts in shown[1:]:
        if facts.means("floor", "decoration", "water", *_NO_OBSTACLES) or not inner.any():
            continue
        if facts.painted[rim].mean() > _RIM_SHARE and facts.painted[inner].mean() < 2 / 3:
            why = "nothing else marks walls, and it runs round the edge of the ground"
            yield whole_layer(facts.source, facts.layer, why, Certainty.HINTED)


def _are_walls(name: Name, shapes: list[MapObject]) -> bool:
    if name.means(*_NO_OBSTACLES, "player", "character", "floor"):
        return False
    sizes = {(round(obj.width / 8), round(obj.height / 8), obj.points) for obj in shapes}
    is_varied = len(sizes) >= (2 * _LEAST_SHAPES if name.unknown else _LEAST_SHAPES)
    return is_varied or (name.means(*_OBSTACLES) and len(shapes) >= _LEAST_SHAPES)


def edge_of(cells: Bools) -> Bools:
    return cells & ~_shrunk(cells)


def _shrunk(cells: Bools) -> Bools:
    around = np.pad(cells, 1)
    return cells & around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[1:-1, 2:]
