"""Weighs the evidence for walls.

What a map states adds up. What is only doubtful is kept where nothing stronger speaks of the same
place, and beside stated walls only if it takes little ground from the player.
"""

from collections import defaultdict
from collections.abc import Mapping, Set

from rpg.level.depth import Depth
from rpg.level.guess import (
    plausibility,
    walkable_areas,
    wall_evidence,
    wall_exceptions,
    wall_hints,
    wall_rivals,
)
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.plausibility import Landmarks
from rpg.level.guess.trial_walls import TrialWalls
from rpg.level.reading import Certainty, WallMark
from rpg.space.arrays import Bools
from rpg.tiled.model import Layer, MapObject


class WallGuess:
    def __init__(
        self,
        layers: list[LayerFacts],
        depths: Mapping[int, Depth],
        sensors: Set[MapObject],
        trial: TrialWalls,
    ) -> None:
        self._trial, self._landmarks = trial, Landmarks(None, [], [], [])
        self._facts = {facts.layer: facts for facts in layers}
        self._grounded = [facts for facts in layers if depths[facts.layer.id] is not Depth.ABOVE]
        self._in_front: list[WallMark] = []
        self._doubted: list[WallMark] = []
        self.marks: list[WallMark] = []
        self.marker_layers: set[Layer] = set()  # they are there only to block, and are not drawn
        self.notes: dict[Layer, list[str]] = defaultdict(list)
        # In WorkAdventure only tiles block, whatever their layers are called.
        self._by_tiles = any(facts.holds_the_player for facts in layers) and any(
            facts.solid_cells.any() for facts in layers
        )
        # Where nothing else is solid, a "foreground" is where the game keeps its walls.
        self._fronts = [
            each for each in layers if not (each in self._grounded or wall_evidence.is_roof(each))
        ]
        front_marks: list[WallMark] = []
        for facts in layers:
            layer = facts.layer
            if why := wall_evidence.why_free(facts):
                self.notes[layer].append(why)
                continue
            mark = None if self._by_tiles else wall_evidence.layer_mark(facts, depths[layer.id])
            self.marks += [mark] if mark else []
            if facts.has_marker_tileset or (mark and wall_evidence.is_marker_layer(facts)):
                self.marker_layers.add(layer)
            if facts in self._grounded:
                self.marks += wall_evidence.part_marks(facts, sensors)
            elif wall_evidence.may_stand_in_front(facts):
                self._in_front += wall_evidence.part_marks(facts, sensors)
            elif facts in self._fronts:
                front_marks += wall_evidence.part_marks(facts, sensors)
        if not (self.marks or self._by_tiles):
            self.marks, self._in_front = front_marks + self._in_front, []

    def weigh(self, landmarks: Landmarks) -> None:
        self._landmarks = landmarks
        self._add_misnamed()
        self._drop_extents()
        self._drop_outweighed()
        self._drop_traced()
        self._doubt_strays()
        if not self._stated():
            self.marks += walkable_areas.marks_beyond(self._grounded, landmarks, self._trial)
        if not self._by_tiles:
            for mark in self._in_front:
                self._add_doubted(mark)
            self._add_hints()
        self._make_exceptions()
        had_marks, blocked = bool(self.marks), self._drop_sealing()
        if had_marks and not (self.marks or self._by_tiles):
            self._add_hints()
            blocked = self._drop_sealing()
        drawn = [
            facts
            for layer, facts in self._facts.items()
            if layer.visible and layer not in self.marker_layers
        ]
        if void := plausibility.void_mark(drawn, blocked, landmarks):
            self.marks.append(void)

    def _drop_sealing(self) -> Bools:
        """Returns the cells that then block."""
        blocked_by = self._trial.blocked_by
        kept, blocked = plausibility.without_sealing(self.marks, self._landmarks, blocked_by)
        for mark in [each for each in self.marks if each not in kept]:
            self._drop(mark, "that would leave no room to play")
        return blocked

    def _stated(self) -> list[WallMark]:
        return [mark for mark in self.marks if mark.certainty is Certainty.STATED]

    def _made_to_block(self) -> list[WallMark]:
        """The marks that the author drew apart from the scenery, only to be walls."""
        return [
            mark
            for mark in self.marks
            if mark.certainty > Certainty.HINTED
            and (mark.layer in self.marker_layers or (not mark.whole_layer and bool(mark.objects)))
        ]

    def _add_misnamed(self) -> None:
        """Beside a layer of walls, a layer "Walkable" is the exception to them."""
        mark = walkable_areas.two_marker_mark(self._grounded)
        if not (mark or any(m.whole_layer and m.certainty > Certainty.HINTED for m in self.marks)):
            mark = walkable_areas.misnamed_mark(self._grounded, self._landmarks)
        if mark:
            self.marks.append(mark)
            self.marker_layers.add(mark.layer)

    def _drop_extents(self) -> None:
        """A layer "bounds" may hold the rooms that the camera keeps to."""
        bounds = [mark for mark in self.marks if self._facts[mark.layer].means("boundary")]
        stated = [mark for mark in self._stated() if mark not in bounds]
        for mark in bounds if stated else ():
            if len(mark.objects) != 1 and (why := wall_rivals.engulfing(mark, stated, self._trial)):
                self._drop(mark, why)

    def _drop_outweighed(self) -> None:
        all_made, all_stated = self._made_to_block(), self._stated()
        for mark in [each for each in self.marks if each.whole_layer]:
            facts = self._facts[mark.layer]
            made = [each for each in all_made if each.layer is not mark.layer]
            if mark.certainty is Certainty.HINTED:
                stated = [each for each in all_stated if each.layer is not mark.layer]
                why = wall_rivals.outweighed_look(mark, facts, made, stated, self._trial)
            else:
                why = (
                    ""
                    if mark in all_made
                    else wall_rivals.outweighed(mark, facts, made, self._trial)
                )
            if why:
                self._drop(mark, why)

    def _drop_traced(self) -> None:
        shapes = [m for m in self.marks if m.whole_layer and self._facts[m.layer].is_bare]
        for mark in [m for m in self.marks if m.whole_layer and m.layer not in self.marker_layers]:
            if why := wall_rivals.traced(mark, self._facts[mark.layer], shapes, self._trial):
                self._drop(mark, why)

    def _doubt_strays(self) -> None:
        """Where a layer and its tiles both say that they block, a game may test only that layer."""
        chosen = [mark.layer for mark in self._stated() if mark.whole_layer]
        layers = [self._facts[layer] for layer in chosen]
        if deciding := [each for each in layers if each.tiles_decide and not each.has_few_tiles]:
            strays = [m for m in self._stated() if m.tiles and m.layer not in chosen]
            if any(facts.claim[0] for facts in deciding):
                for mark in strays:
                    self._drop(mark, "a property says which layers block, and it has none")
                return
            self.marks = [mark for mark in self.marks if mark not in strays]
            for mark in strays:
                self._add_doubted(mark)

    def _add_hints(self) -> None:
        """What no mark speaks of may still block: by its shape if nothing else does, or by name."""
        if not self.marks:
            self.marks += filter(None, map(wall_hints.loose_shapes_mark, self._unspoken()))
        elif not any(mark.whole_layer for mark in self.marks):
            layers = (facts for facts in self._grounded if facts.layer not in self.notes)
            self.marks += filter(None, map(wall_hints.blank_shapes_mark, layers))
        walls, are_sure = list(self.marks), bool(self._stated() or self._made_to_block())
        for facts in self._unspoken():
            mark = wall_hints.scenery_mark(facts, self._after(facts), only_clue=not walls)
            # Shapes picture nothing, so they are there to block.
            is_meant = not are_sure or (facts.is_bare and facts.means("bulky"))
            if mark and (not walls or (mark.objects and is_meant)):
                self.marks.append(mark)
            elif mark and not wall_rivals.is_left_to(walls, mark, self._trial):
                if are_sure and not mark.standing_objects:
                    self._add_doubted(mark)
                else:
                    self.marks.append(mark)
        if not walls:
            fronts = [
                facts for facts in self._fronts if not (self.marks or facts.layer in self.notes)
            ]
            unspoken = {facts.layer for facts in self._unspoken() + fronts}
            rims = wall_hints.rim_marks(self._grounded + fronts)
            self.marks += [mark for mark in rims if mark.layer in unspoken]

    def _add_doubted(self, mark: WallMark) -> None:
        """An author who marks walls may have left out a fence, but not a quarter of the map."""
        before = self._trial.blocked_by([m for m in self.marks if m not in self._doubted])
        after = before | self._trial.blocked_by([*map(self._bridged, [*self._doubted, mark])])
        if plausibility.takes_much(before, after, self._landmarks):
            note = f"{mark.why}, but the map has other walls, and they leave that ground open"
            self.notes[mark.layer].append(note)
        else:
            self.marks.append(mark)
            self._doubted.append(mark)

    def _make_exceptions(self) -> None:
        marks, trial, landmarks = list(self.marks), self._trial, self._landmarks
        self.marks = []
        for mark in marks:
            facts = self._facts[mark.layer]
            self.marks.append(
                wall_exceptions.hollowed(self._bridged(mark), facts, landmarks, trial)
            )
            self.marks += wall_exceptions.shut_exits(mark, facts, marks, landmarks, trial)

    def _bridged(self, mark: WallMark) -> WallMark:
        facts = self._facts[mark.layer]
        is_scenery = mark.layer not in self.marker_layers
        return wall_exceptions.bridged(mark, facts, self._after(facts)) if is_scenery else mark

    def _unspoken(self) -> list[LayerFacts]:
        spoken = {*self.notes, *(mark.layer for mark in self.marks)}
        return [facts for facts in self._grounded if facts.layer not in spoken]

    def _after(self, facts: LayerFacts) -> list[LayerFacts]:
        """The visible layers that lie on this one, and under the player."""
        later = self._grounded[self._grounded.index(facts) + 1 :] if facts in self._grounded else []
        return [f for f in later if f.layer.visible and f.layer not in self.marker_layers]

    def _drop(self, mark: WallMark, why: str) -> None:
        self.marks.remove(mark)
        self.notes[mark.layer].append(f"{mark.why}, but {why}")
        if mark.whole_layer and not self._facts[mark.layer].has_marker_tileset:
            self.marker_layers.discard(mark.layer)
