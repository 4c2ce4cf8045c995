"""For the maps that mark where one may walk, and not where one may not."""

from collections.abc import Iterator

import numpy as np

from rpg.level.guess.claims import claimed_by_tile
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.plausibility import Landmarks
from rpg.level.guess.trial_walls import TrialWalls
from rpg.level.guess.vocabulary import Name, read_name
from rpg.level.guess.wall_hints import edge_of, inner_marker
from rpg.level.reading import Certainty, WallMark, whole_layer
from rpg.space.arrays import Bools
from rpg.space.regions import label

_WALKABLE_SHARE = 0.2  # less that is called walkable is only an exception, such as a bridge
_MOST_SHARE = 0.7


def two_marker_mark(layers: list[LayerFacts]) -> WallMark | None:
    """A layer "Walkable" may be filled with one marker for yes and one for no."""
    for facts in layers:
        words, name = facts.names[0]
        if len(facts.tiles) == 2 and facts.is_full and facts.is_faded and _says_walkable(name):
            why = f"{words} is about walking, and the outer of its two markers blocks"
            cells = facts.painted & ~facts.cells_with([inner_marker(facts)])
            return WallMark(facts.layer, why, Certainty.STATED, True, cells=cells)
    return None


def misnamed_mark(layers: list[LayerFacts], landmarks: Landmarks) -> WallMark | None:
    """A layer of markers called "Walkable" may well be painted where one may not walk."""
    facts = next((f for f in layers if f.tiles and _says_walkable(f.names[0][1])), None)
    if not facts or not (facts.is_faded or facts.has_few_tiles):
        return None
    painted = facts.painted
    # Ground is of one piece, and the houses and rocks that stand on it are not.
    if _largest_share(painted) > _MOST_SHARE and _largest_share(~painted) <= 0.5:
        return None
    rim = painted[edge_of(np.ones_like(painted))].mean()
    if groups := [cells for cells in (landmarks.doors, landmarks.places) if cells]:
        on_paint = min(np.mean([painted[cell] for cell in cells]) for cells in groups)
        is_walls = rim > painted.mean() / 2 and on_paint < _MOST_SHARE
        why = "the map's doors and objects stand where it is not painted"
    else:
        is_walls = rim > _MOST_SHARE > painted.mean()
        why = "it runs round the edge of the map"
    why = f"{facts.names[0][0]} is about walking, and {why}, so it blocks"
    return whole_layer(facts.source, facts.layer, why, Certainty.STATED) if is_walls else None


def marks_beyond(
    layers: list[LayerFacts], landmarks: Landmarks, trial: TrialWalls
) -> Iterator[WallMark]:
    """Blocks all but the tiles or the shapes that are called walkable."""
    areas = [(facts, cells) for facts in layers if (cells := _walkable_cells(facts)).any()]
    walkable = np.zeros((), bool)
    for facts, cells in areas:
        walkable = np.where(facts.painted, cells, walkable)
    if walkable.mean() > _WALKABLE_SHARE:
        why = "it marks where one may walk, so all else blocks"
        yield WallMark(areas[0][0].layer, why, Certainty.LIKELY, cells=~walkable)
    else:
        yield from _marks_beyond_shapes(layers, landmarks, trial)


def _marks_beyond_shapes(
    layers: list[LayerFacts], landmarks: Landmarks, trial: TrialWalls
) -> Iterator[WallMark]:
    areas = [WallMark(f.layer, "", objects=ids) for f in layers if (ids := _walkable_shapes(f))]
    floors = [facts for facts in layers if facts.tiles]
    if not (areas and floors):
        return
    walkable = trial.blocked_by(areas).copy()
    ground = np.any([facts.painted for facts in floors], axis=0)
    has_the_start = bool(landmarks.start and walkable[landmarks.start])
    if has_the_start or walkable[ground].mean() > _WALKABLE_SHARE:
        for cell in landmarks.doors:
            walkable[cell] = True
        why = f"layer '{areas[0].layer.name}' has shapes where one may walk, so all else blocks"
        yield WallMark(floors[0].layer, why, Certainty.LIKELY, cells=~walkable)


def _largest_share(cells: Bools) -> float:
    """How many of the cells lie in their largest patch."""
    return float(np.bincount(label(cells)[cells]).max(initial=0) / max(1, cells.sum()))


def _walkable_cells(facts: LayerFacts) -> Bools:
    if _says_walkable(facts.names[0][1]):
        return facts.painted
    # With `solid` = false here and `solid` = true nowhere, the game takes the rest to be solid.
    sets = {tileset for tileset, _ in facts.tiles.values()} if facts.passable_tiles else ()
    if not any(claimed_by_tile(each, t)[0] for each in sets for t in each.described.values()):
        return facts.passable_cells
    claimed = facts.tile_claims.items()
    return facts.cells_with(
        [gid for gid, (_, words) in claimed if read_name(words).means("passable")]
    )


def _walkable_shapes(facts: LayerFacts) -> set[int]:
    return {
        obj.id
        for obj in facts.shapes
        if not obj.gid and obj.shape != "polyline"
        if any(map(_says_walkable, map(read_name, (facts.layer.name, obj.name, obj.class_name))))
    }


def _says_walkable(name: Name) -> bool:
    return name.means("passable") and name.means_only("passable", "sensor", "floor")
