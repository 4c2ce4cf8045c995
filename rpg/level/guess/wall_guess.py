"""Weighs the evidence for walls. It adds up, but for what only pictures another layer's walls."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from dataclasses import replace

import numpy as np

from rpg.level.depth import Depth
from rpg.level.guess import plausibility, wall_evidence
from rpg.level.guess.layer_facts import LayerFacts
from rpg.level.guess.plausibility import Landmarks
from rpg.level.reading import Certainty, WallMark
from rpg.space.arrays import Bools
from rpg.tiled.model import Layer, MapObject, TileLayer

_PICTURED_SHARE = 0.3  # scenery that is so far under other walls is only their picture
_UNTOUCHED_SHARE = 0.1  # an obstacle that is less under other walls was not left to them
_LEAST_OBSTACLE_CELLS = 12


class WallGuess:
    def __init__(
        self, layers: list[LayerFacts], depths: Mapping[int, Depth], sensors: Set[MapObject]
    ) -> None:
        self._facts = {facts.layer: facts for facts in layers}
        self._grounded = [facts for facts in layers if depths[facts.layer.id] is not Depth.ABOVE]
        self.marks: list[WallMark] = []
        self.marker_layers: set[Layer] = set()  # they are there only to block, and are not drawn
        self.notes: dict[Layer, list[str]] = defaultdict(list)
        # In WorkAdventure only tiles block, whatever their layers are called.
        self._by_tiles = any(facts.holds_the_player for facts in layers) and any(
            facts.solid_cells.any() for facts in layers
        )
        for facts in layers:
            layer = facts.layer
            if words := wall_evidence.denial(facts):
                self.notes[layer].append(f"{words} says that it does not block")
                continue
            if facts.tiles and facts.names[0][1].means_only("door"):
                self.notes[layer].append("it holds doors, which are always open")
                continue
            if wall_evidence.is_solid_floor(facts):
                self.notes[layer].append("all of its tiles say that they block, but it is a floor")
                continue
            mark = None if self._by_tiles else wall_evidence.layer_mark(facts, depths[layer.id])
            self.marks += [mark] if mark else []
            if facts.has_marker_tileset or (mark and wall_evidence.is_marker_layer(facts)):
                self.marker_layers.add(layer)
            if facts in self._grounded:
                self.marks += wall_evidence.part_marks(facts, sensors)

    def weigh(
        self,
        landmarks: Landmarks,
        touched_by: Callable[[list[WallMark]], Bools],
        blocked_by: Callable[[list[WallMark]], Bools],
    ) -> None:
        """The two functions give the cells of which marks cover any part, and the centre."""
        dedicated = [
            mark
            for mark in self.marks
            if mark.certainty > Certainty.HINTED
            and (mark.layer in self.marker_layers if mark.whole_layer else mark.objects)
        ]
        for mark in [each for each in self.marks if each.whole_layer and each not in dedicated]:
            if why := self._outweighed(mark, dedicated, touched_by):
                self._drop(mark, why)
        if all(mark.certainty < Certainty.STATED for mark in self.marks):
            self.marks += wall_evidence.walkable_area_mark(self._grounded)
        if not self._by_tiles:
            self._add_obstacles(touched_by)
        self.marks = [self._bridged(mark) for mark in self.marks]
        kept, blocked = plausibility.without_sealing(self.marks, landmarks, blocked_by)
        for mark in [each for each in self.marks if each not in kept]:
            self._drop(mark, "that would leave no room to play")
        drawn = [
            facts
            for layer, facts in self._facts.items()
            if layer.visible and layer not in self.marker_layers
        ]
        if void := plausibility.void_mark(drawn, blocked, landmarks):
            self.marks.append(void)

    def _outweighed(
        self,
        mark: WallMark,
        dedicated: list[WallMark],
        touched_by: Callable[[list[WallMark]], Bools],
    ) -> str:
        """Why a layer does not block as a whole after all, if it does not."""
        facts, layers = self._facts[mark.layer], [each for each in dedicated if each.whole_layer]
        stated = [each for each in layers if each.certainty is Certainty.STATED]
        if mark.certainty is Certainty.HINTED:
            return f"the layer '{layers[0].layer.name}' is made for that" if layers else ""
        is_ours = facts.layer.name == "wall"  # it blocks on any map
        if is_ours or not facts.tiles or facts.claim[0] or facts.means("solid"):
            return ""
        if mark.certainty is Certainty.LIKELY:
            # A collision layer with only a few cells adds to the walls.
            ample = stated and touched_by(stated).sum() > facts.painted.sum() * _PICTURED_SHARE
            if ample and not facts.means("boundary"):
                return f"the layer '{stated[0].layer.name}' is made for that"
            if _share(facts.painted, facts.solid_cells) > _PICTURED_SHARE:
                return "its tiles say which of them block"
        if dedicated and _share(facts.painted, touched_by(dedicated)) > _PICTURED_SHARE:
            return f"the layer '{dedicated[0].layer.name}' already has walls there"
        return ""

    def _add_obstacles(self, touched_by: Callable[[list[WallMark]], Bools]) -> None:
        """Many games block with water or trees by the layer's name, and mark nothing there."""
        marks = list(self.marks)
        for facts in self._grounded:
            if facts.layer in self.notes or any(mark.layer is facts.layer for mark in marks):
                continue
            mark = wall_evidence.obstacle_mark(facts, self._after(facts), only_clue=not marks)
            # Bare shapes picture nothing, so they are there to block.
            if mark and marks and not (mark.objects and facts.means("bulky") and facts.is_bare):
                cells = touched_by([mark])
                under_walls = _share(cells, touched_by(marks))
                limit = _UNTOUCHED_SHARE if facts.tiles else _PICTURED_SHARE
                if cells.sum() < _LEAST_OBSTACLE_CELLS or under_walls > limit:
                    continue
            self.marks += [mark] if mark else []

    def _bridged(self, mark: WallMark) -> WallMark:
        """Scenery does not block under a bridge, nor water under a tile that is called passable."""
        facts = self._facts[mark.layer]
        if (
            not (mark.tiles and isinstance(facts.layer, TileLayer))
            or mark.layer in self.marker_layers
        ):
            return mark
        spans = [
            (later.painted if later.means("bridge") else later.passable_cells) & ~later.solid_cells
            for later in self._after(facts)
            if later.means("bridge") or (facts.means("water") and not later.means("water"))
        ]
        return replace(mark, spared=np.any(spans, axis=0)) if spans else mark

    def _after(self, facts: LayerFacts) -> list[LayerFacts]:
        """The visible layers that lie on this one, and under the player."""
        later = self._grounded[self._grounded.index(facts) + 1 :] if facts in self._grounded else []
        return [f for f in later if f.layer.visible and f.layer not in self.marker_layers]

    def _drop(self, mark: WallMark, why: str) -> None:
        self.marks.remove(mark)
        self.notes[mark.layer].append(f"{mark.why}, but {why}")
        if mark.whole_layer and not self._facts[mark.layer].has_marker_tileset:
            self.marker_layers.discard(mark.layer)


def _share(cells: Bools, under: Bools) -> float:
    return float((cells & under).sum() / max(1, cells.sum()))
