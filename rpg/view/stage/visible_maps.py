"""The maps in view: their scenery, and the things that stand on them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from rpg.content.monster import Monster
from rpg.content.npc import Npc
from rpg.level.level import Level
from rpg.level.library import Neighbour
from rpg.level.looks import facing_of, heading_of
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.figure import Figure
from rpg.sim.game import Game
from rpg.sim.thing import Memory, Thing
from rpg.space.grid import Box, grown, overlap
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point
from rpg.view.scenery import PlacedScenery, Scenery

_IDLE_MAPS_KEPT = 2  # so that stepping out of a house and back in loads nothing
_MARGIN_TILES = 4  # tall tiles and lamps reach past the edge of their map


class DrawableMap:
    """One map, ready to be shown in any state of the game."""

    def __init__(self, level: Level, scenery: Scenery | None) -> None:
        self.level, self.scenery = level, scenery
        things = [each for each in level.objects if isinstance(each, Thing)]
        self._tiles = {thing.id: thing for thing in things if thing.source.gid}
        self._never_tiles = {each.id for each in self._tiles.values() if not each.shows_tile({})}
        self._never_tiles |= level.reading.markers
        self._conditional = [each for each in level.objects if each.conditional]
        # Hidden in Tiled, a thing is a secret: it works, unseen. Creatures are always seen.
        self._pictured = [
            thing
            for thing in things
            if isinstance(thing, Npc | Monster)
            or (
                (thing.sprite_look or type(thing).figures is not Thing.figures)
                and thing.source.visible
                and level.can_show(thing.layer)
            )
        ]
        self._boxes = np.reshape([self._reach(each) for each in self._pictured], (-1, 4)).T
        self._counters: Mapping[str, int] | None = None
        self.absent: set[int] = set()

    def review(self, counters: Mapping[str, int]) -> None:
        if counters != self._counters:
            self._counters = counters
            self._layers = self.level.shown_layers(counters)
            self.absent = {each.id for each in self._conditional if not each.exists(counters)}

    def showing(self, offset: Point, memories: Mapping[int, Memory]) -> list[PlacedScenery]:
        if not self.scenery:
            return []
        hidden = self._never_tiles.difference(memories) | self.absent
        hidden.update(
            thing_id
            for thing_id, memory in memories.items()
            if thing_id in self._tiles and not self._tiles[thing_id].shows_tile(memory)
        )
        return [PlacedScenery(self.scenery, offset, self._layers, hidden)]

    def figures(self, box: Box, memories: Mapping[int, Memory], *, waiting: bool) -> list[Figure]:
        """Those in a box of its canvas; with `waiting`, creatures too, where they will start."""
        left, top, right, bottom = self._boxes
        found = []
        for index in np.flatnonzero(overlap((left, top, right, bottom), box)):
            thing = self._pictured[index]
            if thing.id in self.absent:
                continue
            memory = memories.get(thing.id, {})
            found += thing.figures(memory)
            if waiting and isinstance(thing, Npc | Monster) and not memory.get("gone"):
                way = FACINGS[thing.facing]
                facing, heading = int(facing_of(*way)), float(heading_of(*way))
                found.append(Figure(thing.breed.look, thing.start, facing, 0, heading))
        return found

    def _reach(self, thing: Thing) -> Box:
        looks = [figure.look for figure in thing.figures({})]
        looks += [thing.breed.look] if isinstance(thing, Npc | Monster) else []
        room = max([2 * self.level.grid.unit, *(max(look.size) for look in looks)])
        return grown(self.level.grid.box_to_canvas(thing.area.box), room)


class VisibleMap(NamedTuple):
    drawable: DrawableMap
    offset: Point  # of its canvas, on that of the player's map
    memories: Mapping[int, Memory]


class MapCache:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.errors: list[MapError] = []
        self._kept: dict[Level, DrawableMap] = {}  # the least recently shown first

    def __len__(self) -> int:
        return len(self._kept)

    def prepare(self, level: Level) -> DrawableMap:
        """A map whose images do not decode is shown bare, and `errors` says why."""
        drawable = self._kept.pop(level, None)
        if not drawable:
            try:
                drawable = DrawableMap(level, Scenery(self.ctx, level.source, level.reading.depths))
            except MapError as error:
                self.errors.append(error)
                drawable = DrawableMap(level, None)
        self._kept[level] = drawable
        return drawable

    def in_view(self, game: Game, box: Box) -> list[VisibleMap]:
        level, counters = game.level, game.counters
        near = [Neighbour(level, (0, 0), (0, 0))]
        if level.setting.edges != "wrap":
            near += game.library.neighbours(level, grown(box, _MARGIN_TILES * level.grid.unit))
        # The same order from whichever map they are seen: the lower over the higher.
        near.sort(key=lambda each: each.canvas_offset[::-1])
        shown = []
        for each in near:
            drawable = self.prepare(each.level)
            drawable.review(counters)
            memories = game.place.memories
            if each.level is not level:
                memories = game.memories.get(game.library.key(each.level.path), {})
            shown.append(VisibleMap(drawable, each.canvas_offset, memories))
        self._kept = dict(list(self._kept.items())[-len(shown) - _IDLE_MAPS_KEPT :])
        return shown
