"""Gathers what a map says of its walls, a layer at a time."""

from collections.abc import Iterator, Set
from dataclasses import replace

from rpg.level.conventions import is_free_ground
from rpg.level.depth import Depth
from rpg.level.guess import claims
from rpg.level.guess.claims import BLOCKING, NOT_SOLID, WALL_WORDS, is_about_others
from rpg.level.guess.layer_facts import FULL_SHARE, LayerFacts, is_marker_tileset, is_red
from rpg.level.guess.vocabulary import Name, meanings_of, read_name
from rpg.level.guess.wall_hints import inner_marker, marker_look
from rpg.level.reading import Certainty, Solid, WallMark, solid_part, whole_layer
from rpg.tiled.model import MapObject, ObjectLayer, Tile


def layer_mark(facts: LayerFacts, depth: Depth) -> WallMark | None:
    """The mark that makes a whole layer block, if its properties, names or looks call for one."""
    why, certainty = _reason_to_block(facts, depth)
    if not why or not (facts.painted.any() or facts.shapes):
        return None
    mark = whole_layer(facts.source, facts.layer, why, certainty)
    free = _free_tiles(facts) if facts.has_marker_tileset or is_marker_layer(facts) else set()
    if not facts.passable_cells[facts.painted].all():
        free |= facts.passable_tiles
    tiles = {gid: part for gid, part in mark.tiles.items() if gid not in free}
    # A tile that blocks on one edge does so on a layer of walls too.
    tiles |= {
        gid: part for gid, (part, _) in facts.tile_claims.items() if part and part != Solid.CELL
    }
    shapes = [obj for obj in facts.shapes if not claims.is_opening(obj)]
    # Where most shapes say what they are, such as "wall" or "zombie", the name of each decides.
    marked = [obj for obj in shapes if _is_marked(obj, facts)]
    if len(marked) + sum(read_name(obj.name).means("other") for obj in shapes) > len(shapes) / 2:
        unsaid = [obj for obj in shapes if _says_nothing(obj) or _names_an_obstacle(obj)]
        shapes = marked + unsaid
    return replace(mark, tiles=tiles, objects={obj.id for obj in shapes})


def is_marker_layer(facts: LayerFacts) -> bool:
    """Of a layer that blocks: is it there only for that, with nothing that a player should see?"""
    if isinstance(facts.layer, ObjectLayer):
        return not any(obj.gid or obj.text for obj in facts.layer.objects)
    named = any(name.means_only("collision") for _, name in facts.names)
    is_unseen = facts.is_faded and not facts.means("water")
    may_be_flat = not facts.means("wall", "water", "bulky")
    return is_unseen or (named and facts.has_few_tiles) or (may_be_flat and facts.has_flat_tiles)


def why_free(facts: LayerFacts) -> str:
    """Why nothing on a layer blocks, whatever its tiles say. Empty if something may."""
    name = facts.names[0][1]
    denials = [words for words, each in facts.names if each.denied & {*WALL_WORDS}]
    is_outvoted = name.means_only(*BLOCKING) and facts.marked_cells.any()
    if denials or (facts.claim[0] == NOT_SOLID and not is_outvoted):
        words = denials[0] if denials else f"its property {facts.claim[1]}"
        return f"{words} says that it does not block"
    if facts.tiles and name.means("door") and name.means_only("door", "open"):
        return "it holds doors, which are always open"
    # Some games mark every tile as solid, and then only test some of the layers.
    is_solid = facts.marked_cells.sum() > FULL_SHARE * facts.painted.sum()
    if is_solid and name.means_only("floor", "bridge") and not facts.passable_tiles:
        return "all of its tiles say that they block, but it is a floor"
    return ""


def is_roof(facts: LayerFacts) -> bool:
    """Of an overhead layer: is it sure not to stand on the ground, as a "foreground" may?"""
    return facts.means("player", "character") or (facts.means("above") and not facts.means("front"))


def may_stand_in_front(facts: LayerFacts) -> bool:
    """Is it overhead only to cover the player, as pillars are whose feet alone are solid?"""
    return not is_roof(facts) and bool(facts.solid_cells.sum() < 0.9 * facts.painted.sum())


def part_marks(facts: LayerFacts, sensors: Set[MapObject]) -> Iterator[WallMark]:
    """The marks of single tiles and objects."""
    layer, source = facts.layer, facts.source
    marks_others = is_about_others(facts.names[0][1])  # as "Battle Zones" does
    by_words: dict[str, dict[int, Solid]] = {}
    for gid, (tileset, tile) in facts.tiles.items():
        part, words = facts.tile_claims.get(gid, (None, ""))
        if part:
            solid = solid_part(source, gid) if part == Solid.CELL else part
            by_words.setdefault(f"its tiles with {words} block", {})[gid] = solid
        elif (
            part is None
            and is_marker_tileset(tileset)
            and not marks_others
            and not _is_free_marker(facts, gid)
        ):
            words = f"its tiles from the tileset '{tileset.name}' block"
            by_words.setdefault(words, {})[gid] = solid_part(source, gid)
        elif layer.visible and _has_solid_shapes(tile, sensors):
            by_words.setdefault("its tiles' collision shapes block", {})[gid] = Solid.SHAPES
    for words, tiles in by_words.items():
        yield WallMark(layer, words, Certainty.STATED, tiles=tiles)
    if marked := {obj.id for obj in facts.shapes if _is_marked(obj, facts)}:
        why = "some of its objects are named or marked as walls"
        yield WallMark(layer, why, Certainty.STATED, objects=marked)
        if scenery := {o.id for o in facts.shapes if _is_scenery(o) and not o.gid} - marked:
            why = "others are named for obstacles"
            yield WallMark(layer, why, Certainty.HINTED, objects=scenery)
    shaped = {
        obj.id
        for obj in facts.shapes
        if layer.visible and obj.visible and solid_part(source, obj.gid) is Solid.SHAPES
        # The shape on the player's own picture is its body.
        if not any(read_name(each).means_only("player") for each in (obj.name, obj.class_name))
    }
    if shaped:
        why = "its tiles' collision shapes block"
        yield WallMark(layer, why, Certainty.STATED, shaped_objects=shaped)


def _reason_to_block(facts: LayerFacts, depth: Depth) -> tuple[str, Certainty]:
    if facts.claim[0]:
        return f"its property {facts.claim[1]} says that it blocks", Certainty.STATED
    for words, name in facts.names:
        name = _first_listed(name)
        if "passable" in name.denied or (name.means(*BLOCKING) and claims.names_a_wall(name)):
            return f"{words} says that it blocks", Certainty.STATED
        if is_about_others(name) or claims.denies_blocking(name):
            break
        if depth is Depth.ABOVE or name.means("shade", "decoration"):
            break
        if name.means("wall", "boundary") and not (name.means("floor") and facts.is_full):
            return f"{words} suggests walls", Certainty.LIKELY
    return marker_look(facts), Certainty.HINTED


def _first_listed(name: Name) -> Name:
    """A layer "Walls and doors" is one of walls."""
    ends = (index for index, word in enumerate(name.words) if "and" in meanings_of(word))
    first = read_name(" ".join(name.words[: next(ends, 0)]))
    return first if claims.names_a_wall(first) else name


def _free_tiles(facts: LayerFacts) -> set[int]:
    """Some games paint free ground too, with a second marker."""
    free = {gid for gid in facts.tiles if _is_free_marker(facts, gid)}
    free |= facts.passable_tiles
    if free or len(facts.tiles) < 2 or not facts.is_full:
        return free
    if facts.tile_claims:
        return set(facts.tiles) - set(facts.tile_claims)
    return {inner_marker(facts)}


def _is_free_marker(facts: LayerFacts, gid: int) -> bool:
    """A marker that is red or has a collision shape is meant to block, even if it comes first."""
    tile = facts.tiles[gid][1]
    return is_free_ground(facts.source, gid) and not (tile.shapes or is_red(tile))


def _has_solid_shapes(tile: Tile, sensors: Set[MapObject]) -> bool:
    """The shape on a door tile is there to be touched."""
    return any(s not in sensors for s in tile.shapes) and not claims.is_door_tile(tile)


def _says_nothing(obj: MapObject) -> bool:
    label = obj.name + obj.class_name
    return not label or (read_name(label).means_only("things", "filler") and not obj.properties)


def _is_scenery(obj: MapObject) -> bool:
    """Is it called only "tree", "water" or the like, and does it say nothing more?"""
    name = read_name(obj.class_name or obj.name)
    return name.means_only("bulky", "water") and not (obj.properties or claims.is_opening(obj))


def _names_an_obstacle(obj: MapObject) -> bool:
    """As "tree" and "shop_building" do."""
    name = read_name(obj.class_name or obj.name)
    return name.means("bulky", "water") and not (obj.properties or is_about_others(name))


def _is_marked(obj: MapObject, facts: LayerFacts) -> bool:
    part, _ = claims.claimed_part(obj.class_name, obj.properties)
    name = read_name(obj.name)
    # Among triggers, "bridge_block_2" is the name of an event.
    named = (
        part is None and claims.names_a_wall(name) and not (name.unknown and facts.means("sensor"))
    )
    named &= not facts.holds_doors
    return (bool(part) or named) and not claims.is_opening(obj)
