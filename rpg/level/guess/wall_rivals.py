"""Says when stronger evidence for walls shows that weaker evidence means something else."""

from rpg.level.conventions import own_wall_layers
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.trial_walls import TrialWalls
from rpg.level.guess.vocabulary import read_name
from rpg.level.guess.wall_hints import edge_of
from rpg.level.reading import Certainty, WallMark
from rpg.space.arrays import Bools

_PICTURED_SHARE = 0.3  # scenery that is so far under other walls is only their picture
_UNTOUCHED_SHARE = 0.1  # an obstacle that is less under other walls was not left to them
_ENGULFED_SHARE = 0.6
_LEAST_OBSTACLE_CELLS = 12
_RIM_SHAPES = 4
_BY_TILES = "its tiles say which of them block"


def outweighed(mark: WallMark, facts: LayerFacts, made: list[WallMark], trial: TrialWalls) -> str:
    """Why a layer that is named for walls does not block as a whole, if it does not.

    `made` are the marks on other layers that the author drew only to be walls.
    """
    if _is_beyond_doubt(mark, facts):
        return ""
    if facts.tiles_decide:
        return _BY_TILES
    if facts.means("solid"):
        return ""
    made = [each for each in made if not _is_the_rim(each)]
    if mark.certainty is Certainty.LIKELY:
        sure = [each for each in made if each.certainty is Certainty.STATED or each.objects]
        # A collision layer with only a few cells adds to the walls.
        is_ample = _rivals(sure, edge_of(facts.painted), trial)
        if is_ample and not facts.means("boundary"):
            return f"the layer '{sure[0].layer.name}' is made for that"
        if _share(facts.painted, facts.solid_cells) > _PICTURED_SHARE:
            return _BY_TILES
    if made and _share(facts.painted, trial.touched_by(made)) > _PICTURED_SHARE:
        return f"the layer '{made[0].layer.name}' already has walls there"
    return ""


def outweighed_look(
    mark: WallMark,
    facts: LayerFacts,
    made: list[WallMark],
    stated: list[WallMark],
    trial: TrialWalls,
) -> str:
    """The same for a layer that only looks like walls, as markers of tall grass or triggers do."""
    if facts.tiles_decide and not facts.has_few_tiles:
        return _BY_TILES
    if layers := [each for each in made if each.whole_layer]:
        return f"the layer '{layers[0].layer.name}' is made for that"
    others = stated if facts.tiles else made
    if others and _rivals(others, trial.touched_by([mark]), trial):
        return f"the layer '{others[0].layer.name}' says what blocks"
    return ""


def engulfing(mark: WallMark, stated: list[WallMark], trial: TrialWalls) -> str:
    """What lies over a map's stated walls and the ground between them marks its extent."""
    walls, cells = trial.touched_by(stated), trial.touched_by([mark])
    is_wide = (trial.blocked_by([mark]) & ~walls).sum() > walls.sum() * _PICTURED_SHARE
    if is_wide and _share(walls, cells) > _ENGULFED_SHARE:
        return f"it lies over the walls of '{stated[0].layer.name}' and the ground between them"
    return ""


def traced(mark: WallMark, facts: LayerFacts, shapes: list[WallMark], trial: TrialWalls) -> str:
    """Shapes that were drawn over a layer of scenery say better than it does where it blocks."""
    if not shapes or _is_beyond_doubt(mark, facts):
        return ""
    cells = trial.touched_by(shapes)
    if _share(facts.painted, cells) > _PICTURED_SHARE and _share(cells, facts.painted) > 0.5:
        return f"the layer '{shapes[0].layer.name}' already has walls there"
    return ""


def is_left_to(walls: list[WallMark], scenery: WallMark, trial: TrialWalls) -> bool:
    """Do the walls that the map marks already say where this scenery blocks?"""
    cells = trial.touched_by([scenery])
    limit = _PICTURED_SHARE if scenery.objects or scenery.standing_objects else _UNTOUCHED_SHARE
    is_slight = cells.sum() < _LEAST_OBSTACLE_CELLS
    return bool(is_slight or _share(cells, trial.touched_by(walls)) > limit)


def _is_beyond_doubt(mark: WallMark, facts: LayerFacts) -> bool:
    """Only a layer of tiles that blocks by its name may be a mere picture of other walls."""
    return not facts.tiles or bool(facts.claim[0]) or mark.layer in own_wall_layers(facts.source)


def _is_the_rim(mark: WallMark) -> bool:
    """A few shapes called "map bounds" say nothing of the walls inside."""
    is_few = 0 < len(mark.objects) <= _RIM_SHAPES
    return is_few and read_name(mark.layer.name).means_only("boundary")


def _rivals(marks: list[WallMark], cells: Bools, trial: TrialWalls) -> bool:
    return bool(marks and trial.touched_by(marks).sum() > cells.sum() * _PICTURED_SHARE)


def _share(cells: Bools, under: Bools) -> float:
    return float((cells & under).sum() / max(1, cells.sum()))
