"""The parts of a layer of walls that are not like the rest: bridges, fences round all, doors."""

from dataclasses import replace

import numpy as np

from rpg.level.guess import plausibility
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.plausibility import Landmarks
from rpg.level.guess.trial_walls import TrialWalls
from rpg.level.guess.vocabulary import read_name
from rpg.level.reading import WallMark
from rpg.tiled.model import MapObject

_FENCED_SHARE = 0.25  # of the map; a smaller shape is not drawn round the game
_ROOM_TILES = 25  # a polygon of this size round the start is a room
_MOST_TRIED = 20  # shapes of a layer, as each is painted by itself


def bridged(mark: WallMark, facts: LayerFacts, later: list[LayerFacts]) -> WallMark:
    """Scenery does not block under a bridge, nor water under a tile that is called passable."""
    spans = [
        (each.painted if each.means("bridge") else each.passable_cells) & ~each.solid_cells
        for each in later
        if each.means("bridge") or (facts.means("water") and not each.means("water"))
    ]
    return replace(mark, spared=np.any(spans, axis=0)) if spans and mark.tiles else mark


def hollowed(
    mark: WallMark, facts: LayerFacts, landmarks: Landmarks, trial: TrialWalls
) -> WallMark:
    """A shape that is drawn round the whole game is a fence, and not a block."""
    source = facts.source
    least = source.columns * source.tile_width * source.rows * source.tile_height * _FENCED_SHARE
    room = min(least, source.tile_width * source.tile_height * _ROOM_TILES)
    large = [
        obj.id
        for obj in facts.shapes
        if obj.id in mark.objects
        and _box_area(obj) > (room if obj.points and landmarks.start else least)
    ]
    fences = {
        each
        for each in large[:_MOST_TRIED]
        if plausibility.covers_the_game(
            trial.blocked_by([replace(mark, objects={each})]), landmarks
        )
    }
    if not fences:
        return mark
    why = f"{mark.why}; a shape that lies round the player blocks along its edge only"
    return replace(mark, why=why, objects=mark.objects - fences, outlined_objects=fences)


def shut_exits(
    mark: WallMark,
    facts: LayerFacts,
    walls: list[WallMark],
    landmarks: Landmarks,
    trial: TrialWalls,
) -> list[WallMark]:
    """A door among a layer's walls is open, unless it would let the player out of the world."""
    why = "a door in it is solid, as there is nothing behind it"
    exits = [
        WallMark(mark.layer, why, mark.certainty, objects={obj.id})
        for obj in (facts.shapes if mark.whole_layer and mark.objects else ())
        if obj.id not in mark.objects and read_name(obj.name).means("door")
    ][:_MOST_TRIED]
    if not exits:
        return []
    beyond = plausibility.outside(trial.touched_by(walls + exits), landmarks)
    return [each for each in exits if (trial.touched_by([each]) & beyond).any()]


def _box_area(obj: MapObject) -> float:
    if obj.gid or obj.shape == "polyline":
        return 0
    return float(np.ptp(obj.points, axis=0).prod()) if obj.points else obj.width * obj.height
