"""The maps in view: their scenery, and the things that stand on them."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from arcade.gl import Context

from rpg.content.light import Light
from rpg.content.monster import Monster
from rpg.content.npc import Npc
from rpg.level.level import Level
from rpg.level.library import Neighbour
from rpg.level.looks import facing_of, heading_of
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.figure import Figure
from rpg.sim.game import Game
from rpg.sim.obstacles import Block
from rpg.sim.thing import Memory, Thing, opened_in
from rpg.sim.thing_index import Boxes, index_of
from rpg.space.grid import Box, grown
from rpg.space.walls import Walls
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point
from rpg.view.scenery import PlacedScenery, Scenery
from rpg.view.viewport import Viewport

_IDLE_MAPS_KEPT = 2  # so that stepping out of a house and back in loads nothing
_MARGIN_TILES = 4  # tall tiles and lamps reach past the edge of their map


class DrawableMap:
    """One map, ready to be shown in any state of the game."""

    def __init__(self, level: Level, scenery: Scenery | None) -> None:
        self.level, self.scenery = level, scenery
        things = index_of(level).things
        self._tiles = {thing.id: thing for thing in things if thing.source.gid}
        self._never_tiles = {each.id for each in self._tiles.values() if not each.shows_tile({})}
        self._never_tiles |= level.reading.markers
        # Hidden in Tiled, a thing is a secret: it works, unseen. Creatures are always seen.
        pictured = [
            thing
            for thing in things
            if isinstance(thing, Npc | Monster)
            or (
                (thing.sprite_look or type(thing).figures is not Thing.figures)
                and thing.source.visible
                and level.conditions.can_show(thing.layer)
            )
        ]
        self._pictured = Boxes(pictured, self._reach)
        self.lights = Boxes((each for each in things if isinstance(each, Light)), self._reach)
        self._counters: Mapping[str, int] | None = None
        self.absent: set[int] = set()

    def review(self, counters: Mapping[str, int]) -> None:
        if counters != self._counters:
            self._counters = counters
            self._layers = self.level.shown_layers(counters)
            conditional = index_of(self.level).conditional
            self.absent = {each.id for each in conditional if not each.exists(counters)}

    def showing(self, offset: Point, memories: Mapping[int, Memory]) -> list[PlacedScenery]:
        if not self.scenery:
            return []
        hidden = self._never_tiles.difference(memories) | self.absent
        hidden.update(
            thing_id
            for thing_id, memory in memories.items()
            if thing_id in self._tiles and not self._tiles[thing_id].shows_tile(memory)
        )
        return [PlacedScenery(self.scenery, offset, self._layers, frozenset(hidden))]

    def figures(
        self,
        box: Box,
        memories: Mapping[int, Memory],
        *,
        waiting: bool,
        with_player: Collection[int] = (),
    ) -> list[Figure]:
        """Those in a box of its canvas; with `waiting`, creatures too, where they will start."""
        found: list[Figure] = []
        traps = index_of(self.level).traps if waiting else ()
        away = {*with_player, *(e.id for trap in traps for e in trap.hidden_prey(memories))}
        for thing in self._pictured.near(box):
            memory, is_absent = memories.get(thing.id, {}), thing.id in self.absent
            own = thing.figures_when_absent() if is_absent else thing.figures(memory)
            if (
                waiting
                and isinstance(thing, Npc | Monster)
                and not (is_absent or memory.get("gone") or thing.id in away)
            ):
                way = FACINGS[thing.facing]
                facing, heading = int(facing_of(*way)), float(heading_of(*way))
                own = [
                    *own,
                    Figure(thing.breed.look, thing.whereabouts(memory), facing, 0, heading),
                ]
            floor = thing.floor_number
            found += [replace(each, floor=floor) for each in own] if floor else own
        return found

    def _reach(self, thing: Thing) -> Box:
        grid = self.level.grid
        if isinstance(thing, Light):
            return grid.circle_to_canvas(thing.position, thing.radius * grid.unit)
        if isinstance(thing, Block):
            return grid.canvas_bounds
        looks = [figure.look for figure in thing.figures({})]
        looks += [thing.breed.look] if isinstance(thing, Npc | Monster) else []
        room = max([2 * grid.unit, *(max(look.size) for look in looks)])
        return grown(grid.box_to_canvas(thing.area.box), room)


class VisibleMap(NamedTuple):
    drawable: DrawableMap
    offset: Point  # of its canvas, on that of the player's map
    memories: Mapping[int, Memory]

    def own_view(self, view: Viewport) -> Viewport:
        return view.moved(-self.offset[0], -self.offset[1])

    def walls(self, game: Game) -> Walls:
        if self.drawable.level is game.level:
            return game.place.walls_on(0) if game.level.floors else game.walls
        return self.drawable.level.wall_builder.walls(game.counters, opened_in(self.memories))


class MapCache:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.errors: list[MapError] = []
        self._kept: dict[Level, DrawableMap] = {}  # the least recently shown first

    def prepare(self, level: Level) -> DrawableMap:
        """A map whose images do not decode is shown bare, and `errors` says why."""
        drawable = self._kept.pop(level, None)
        if not drawable:
            of_objects = {each.id: each.floor_number for each in level.objects}
            floors = (level.layer_floors, of_objects) if level.floors else None
            try:
                drawable = DrawableMap(
                    level, Scenery(self.ctx, level.source, level.reading.depths, floors=floors)
                )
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
