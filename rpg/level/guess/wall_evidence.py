"""Gathers the evidence for what blocks, a layer at a time."""

from collections.abc import Iterator, Set
from dataclasses import replace

import numpy as np

from rpg.level.conventions import is_free_ground
from rpg.level.depth import Depth
from rpg.level.guess import claims
from rpg.level.guess.claims import BLOCKING, NOT_SOLID, WALL_WORDS
from rpg.level.guess.layer_facts import LayerFacts, is_marker_tileset
from rpg.level.guess.vocabulary import read_name
from rpg.level.reading import Certainty, Solid, WallMark, solid_part, whole_layer
from rpg.space.arrays import Bools
from rpg.tiled.model import MapObject, ObjectLayer, TileLayer

_FULL_SHARE = 0.97  # a layer painted so fully cannot all be walls
_LEAST_SHARE = 0.02  # a nameless layer painted less than this marks something else
_WALKABLE_SHARE = 0.2  # less that is called walkable is only an exception, such as a bridge


def layer_mark(facts: LayerFacts, depth: Depth) -> WallMark | None:
    """The mark that makes a whole layer block, if its properties, names or looks call for one."""
    why, certainty = _reason_to_block(facts, depth)
    if not why or not (facts.painted.any() or facts.shapes):
        return None
    mark = whole_layer(facts.source, facts.layer, why, certainty)
    free = _free_tiles(facts) if facts.has_marker_tileset or is_marker_layer(facts) else set()
    if not facts.passable_cells[facts.painted].all():
        free |= {gid for gid, (part, _) in facts.tile_claims.items() if not part}
    tiles = {gid: part for gid, part in mark.tiles.items() if gid not in free}
    # A tile that blocks on one edge does so on a layer of walls too.
    tiles |= {
        gid: part for gid, (part, _) in facts.tile_claims.items() if part and part != Solid.CELL
    }
    return replace(mark, tiles=tiles, objects={o.id for o in facts.shapes if not _is_open(o)})


def is_marker_layer(facts: LayerFacts) -> bool:
    """Of a layer that blocks: is it there only for that, with nothing that a player should see?"""
    if isinstance(facts.layer, ObjectLayer):
        return not any(obj.gid or obj.text for obj in facts.layer.objects)
    named = any(name.means_only("collision") for _, name in facts.names)
    return (facts.is_faded and not facts.means("water")) or (named and facts.has_few_tiles)


def denial(facts: LayerFacts) -> str:
    """The words that say that nothing on a layer blocks, if there are any."""
    if facts.claim[0] == NOT_SOLID:
        return f"its property {facts.claim[1]}"
    return next((words for words, name in facts.names if name.denied & {*WALL_WORDS}), "")


def is_solid_floor(facts: LayerFacts) -> bool:
    """Some games mark every tile as solid, and then only test some of the layers."""
    marked = facts.cells_with([gid for gid, (part, _) in facts.tile_claims.items() if part])
    solid = marked.sum() > _FULL_SHARE * facts.painted.sum()
    return bool(solid) and facts.names[0][1].means_only("floor", "bridge")


def part_marks(facts: LayerFacts, sensors: Set[MapObject]) -> Iterator[WallMark]:
    """The marks of single tiles and objects."""
    layer, source = facts.layer, facts.source
    by_words: dict[str, dict[int, Solid]] = {}
    for gid, (tileset, tile) in facts.tiles.items():
        part, words = facts.tile_claims.get(gid, (None, ""))
        if part:
            solid = solid_part(source, gid) if part == Solid.CELL else part
            by_words.setdefault(f"its tiles with {words} block", {})[gid] = solid
        elif part is None and is_marker_tileset(tileset) and not is_free_ground(source, gid):
            words = f"its tiles from the tileset '{tileset.name}' block"
            by_words.setdefault(words, {})[gid] = solid_part(source, gid)
        elif layer.visible and any(shape not in sensors for shape in tile.shapes):
            by_words.setdefault("its tiles' collision shapes block", {})[gid] = Solid.SHAPES
    for words, tiles in by_words.items():
        yield WallMark(layer, words, Certainty.STATED, tiles=tiles)
    if marked := {obj.id for obj in facts.shapes if _is_marked(obj)}:
        why = "some of its objects are named or marked as walls"
        yield WallMark(layer, why, Certainty.STATED, objects=marked)
    shaped = {
        obj.id
        for obj in facts.shapes
        if layer.visible and obj.visible and solid_part(source, obj.gid) is Solid.SHAPES
    }
    if shaped:
        why = "its tiles' collision shapes block"
        yield WallMark(layer, why, Certainty.STATED, shaped_objects=shaped)


def obstacle_mark(facts: LayerFacts, later: list[LayerFacts], only_clue: bool) -> WallMark | None:
    """For a layer named for what a walker would expect to be stopped by.

    `later` are the layers that lie on it. With `only_clue`, the map marks no walls at all.
    """
    layer, (words, name) = facts.layer, facts.names[0]
    if name.means("floor", "shade", "bridge", "sensor", "door", "passable", "high"):
        return None
    if name.means("decoration") and not (only_clue and name.means("bulky")):
        return None
    if facts.tiles and not layer.visible:
        return None
    why = f"{words} suggests an obstacle"
    if name.means("water") and facts.tiles:
        # Water is often laid first, under all the land.
        land = [each.painted for each in later if not each.means("water", "shade")]
        cells = facts.painted & ~np.any([np.zeros_like(facts.painted), *land], axis=0)
        return WallMark(layer, why, Certainty.HINTED, True, cells=cells) if cells.any() else None
    # What the player can pick up or talk to has a name, a class or properties.
    props = [o for o in facts.shapes if o.gid and not (o.name or o.class_name or o.properties)]
    things = name.means("things") and (
        (only_clue and bool(facts.tiles) and not _is_full(facts))
        or len(props) > len(facts.shapes) / 2
    )
    if not (name.means("bulky", "water") or things) or not (facts.tiles or facts.shapes):
        return None
    mark = whole_layer(facts.source, layer, why, Certainty.HINTED)
    pictures = {obj.id for obj in facts.shapes if obj.gid}
    return replace(mark, objects=mark.objects - pictures, standing_objects=pictures)


def walkable_area_mark(layers: list[LayerFacts]) -> Iterator[WallMark]:
    """For a map that marks where one may walk, and not where one may not."""
    areas = [(facts, cells) for facts in layers if (cells := _walkable_cells(facts)).any()]
    walkable = np.zeros((), bool)
    for facts, cells in areas:
        walkable = np.where(facts.painted, cells, walkable)
    if walkable.mean() > _WALKABLE_SHARE:
        why = "it marks where one may walk, so all else blocks"
        yield WallMark(areas[0][0].layer, why, Certainty.LIKELY, cells=~walkable)


def _walkable_cells(facts: LayerFacts) -> Bools:
    if facts.names[0][1].means_only("passable", "sensor", "floor") and facts.means("passable"):
        return facts.painted
    claimed = facts.tile_claims.items()
    return facts.cells_with(
        [gid for gid, (_, words) in claimed if read_name(words).means("passable")]
    )


def _reason_to_block(facts: LayerFacts, depth: Depth) -> tuple[str, Certainty]:
    if facts.claim[0]:
        return f"its property {facts.claim[1]} says that it blocks", Certainty.STATED
    for words, name in facts.names:
        if "passable" in name.denied or (name.means(*BLOCKING) and claims.names_a_wall(name)):
            return f"{words} says that it blocks", Certainty.STATED
        if claims.is_about_others(name) or claims.denies_blocking(name):
            break
        if depth is Depth.ABOVE or name.means("shade", "decoration"):
            break
        if name.means("wall", "boundary") and not (name.means("floor") and _is_full(facts)):
            return f"{words} suggests walls", Certainty.LIKELY
    # A tile with collision shapes is a piece of scenery, and no marker.
    shaped = any(tile.shapes for _, tile in facts.tiles.values())
    if facts.is_unexplained and facts.has_few_tiles and not shaped:
        partly = _LEAST_SHARE < facts.painted.mean() < _FULL_SHARE
        if (facts.is_faded and (partly or len(facts.tiles) > 1)) or (partly and facts.is_buried):
            return "it is hidden or faint, and painted with markers", Certainty.HINTED
    if facts.is_unexplained and facts.is_bare:
        return "it is made of nameless shapes", Certainty.HINTED
    return "", Certainty.HINTED


def _is_full(facts: LayerFacts) -> bool:
    return bool(facts.painted.mean() > _FULL_SHARE)


def _free_tiles(facts: LayerFacts) -> set[int]:
    """Some games paint free ground too, with a second marker."""
    free = {gid for gid in facts.tiles if is_free_ground(facts.source, gid)}
    free |= {gid for gid, (part, _) in facts.tile_claims.items() if not part}
    if (
        free
        or len(facts.tiles) < 2
        or not isinstance(facts.layer, TileLayer)
        or not _is_full(facts)
    ):
        return free
    if facts.tile_claims:
        return set(facts.tiles) - set(facts.tile_claims)
    gids = facts.layer.gids
    rim = np.concatenate([gids[0], gids[-1], gids[:, 0], gids[:, -1]])
    return {max(facts.tiles, key=lambda gid: (gids == gid).mean() - (rim == gid).mean())}


def _is_open(obj: MapObject) -> bool:
    """Of an object on a layer of walls: does it say that it is none?"""
    names = read_name(obj.name), read_name(obj.class_name)
    openings = ("door",) if obj.points else ("door", "spawn", "start")
    if any(name.means(*openings) and not name.means(*WALL_WORDS) for name in names):
        return True
    return claims.is_sensor(obj.name, obj.class_name, obj.properties)


def _is_marked(obj: MapObject) -> bool:
    part, _ = claims.claimed_part(obj.class_name, obj.properties)
    named = part is None and claims.names_a_wall(read_name(obj.name))
    return (bool(part) or named) and not _is_open(obj)
