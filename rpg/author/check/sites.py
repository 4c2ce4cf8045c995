"""A game's maps as the search sees them: plots, actors, and the leaps from plot to plot."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import numpy as np

from rpg.author.check.deals import HOSTILE, TALKERS, TOUCHED, Actor, Casting, own_hooks
from rpg.author.check.ground import Ground, TooLargeError, middles
from rpg.author.check.patches import Patch
from rpg.author.check.pieces import fixed_walls, pieces_of
from rpg.author.check.realm import Realm
from rpg.content.door import Door
from rpg.content.fixture import Fixture
from rpg.content.ledge import Ledge
from rpg.content.talker import Talker
from rpg.level.level import Level
from rpg.level.sheets import FACINGS
from rpg.sim.creature import Creature
from rpg.space.grid import Box, grown
from rpg.space.movement import box_at, nearest_free
from rpg.space.outline import Outline
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point


class Landing(NamedTuple):
    site: Site
    plot: int
    point: Point  # as the map gives it, which may be in a wall
    spawn: Actor | None = None


class Leap(NamedTuple):
    """A hop down a ledge, or a step over the map's edge."""

    stand: Point
    toward: Point
    to: Landing
    ledge: Actor | None


class Site:
    def __init__(self, realm: Realm, level: Level, casting: Casting, index: int) -> None:
        self.level, self.index, self.half = level, index, realm.half_on(level)
        rules = realm.rules_on(level)
        cast = (casting.actor(thing, rules) for thing in level.objects)
        self.actors = [actor for actor in cast if actor]
        self.strangers = [thing for thing in level.objects if own_hooks(thing)]
        self.fixed = fixed_walls(level)
        gates = {each.thing.id: each.spent for each in self.actors if each.kind == "gate"}
        self.pieces = pieces_of(level, gates)
        zoned = [each for each in self.actors if each.kind not in ("spawn", "ledge")]
        furniture = [Patch.of_box(box) for each in zoned if (box := self._furniture(each))]
        patches = [piece.patch for piece in self.pieces]
        try:
            self.ground = Ground(
                self.fixed, self.half, patches, [*map(self._zone, zoned)], furniture
            )
        except TooLargeError:
            raise MapError(level.path, "it is too large to search", "too-large") from None
        # By plot: the actors that the player touches or can get at from there.
        self.met = [[zoned[each] for each in zones] for zones in self.ground.zones]
        self.plots_of: dict[Actor, list[int]] = {actor: [] for actor in self.actors}
        for plot, actors in enumerate(self.met):
            for actor in actors:
                self.plots_of[actor].append(plot)
        self.leaps: dict[int, list[Leap]] = {}
        self.doors: dict[Actor, Landing] = {}  # those that lead somewhere

    @cached_property
    def touched(self) -> list[list[Actor]]:
        """By plot, those that act on touch and matter."""
        return [[each for each in met if each.matters and each.kind in TOUCHED] for met in self.met]

    def landing(self, point: Point, marker: int | None = None) -> Landing:
        spawns = (each for each in self.actors if each.kind == "spawn" and each.thing.id == marker)
        free = nearest_free(self.fixed, point, self.half) or point
        return Landing(self, int(self.ground.plot_at(*free)), point, next(spawns, None))

    def body(self, creature: Creature) -> Box:
        """Where it begins."""
        half = creature.breed.half
        return box_at(nearest_free(self.fixed, creature.start, half) or creature.start, half)

    def _furniture(self, actor: Actor) -> Box | None:
        thing = actor.thing
        if isinstance(thing, Fixture) and (thing.look or thing.source.gid):
            width, height = (each * thing.point_tiles / 2 for each in self.level.grid.room)
            return Outline.of_box(box_at(thing.position, (width, height))).pixel_box
        if actor.kind == "npc" and isinstance(thing, Creature):
            return Outline.of_box(self.body(thing)).pixel_box
        return None

    def _zone(self, actor: Actor) -> Patch:
        thing = actor.thing
        box = self.body(thing) if isinstance(thing, Creature) else thing.area.box
        if actor.kind in TALKERS and isinstance(thing, Talker):
            # The reach is strict, while a zone counts standing flush.
            return Patch.of_box(grown(box, thing.reach * self.level.grid.unit - 0.01))
        if actor.kind in HOSTILE and (actor.kind == "monster" or not self._is_roomy(thing.area)):
            return Patch.of_box(box)
        if actor.kind == "gate" and thing.area.is_box:
            return Patch.of_box(thing.area.pixel_box)
        return Patch.of_outline(thing.area, self.fixed.bounds)

    def _is_roomy(self, area: Outline) -> bool:
        left, top, right, bottom = area.box
        return max(right - left, bottom - top) > self.level.grid.unit


def sites_of(realm: Realm) -> list[Site]:
    """The start comes first. Raises MapError if a map is too large."""
    casting = Casting()
    sites = {
        path: Site(realm, level, casting, index)
        for index, (path, level) in enumerate(realm.levels.items())
    }
    for site in sites.values():
        for actor in site.actors:
            thing = actor.thing
            if isinstance(thing, Door) and actor.kind == "door" and (thing.to or thing.at):
                with suppress(MapError):
                    if to := sites.get(thing.to or site.level.path):
                        site.doors[actor] = to.landing(*realm.arrival(to.level, thing.at))
            elif isinstance(thing, Ledge):
                _add_hops(site, actor, thing)
        for level, offset in _neighbours(realm, site.level):
            _add_crossings(site, sites[level.path], offset)
    return list(sites.values())


def _neighbours(realm: Realm, level: Level) -> Iterator[tuple[Level, Point]]:
    left, top, right, bottom = level.grid.bounds
    if level.setting.edges == "wrap":
        for dx, dy in FACINGS.values():
            yield level, (dx * (right - left), dy * (bottom - top))
        return
    around = level.grid.box_to_canvas(grown(level.grid.bounds, 1))
    yield from ((each.level, each.offset) for each in realm.neighbours(level, around))


def _add_hops(site: Site, actor: Actor, ledge: Ledge) -> None:
    way = FACINGS[ledge.direction]
    axis = int(bool(way[1]))
    box, half = ledge.area.pixel_box, site.half
    sides = box[axis] - half[axis], box[axis + 2] + half[axis]
    start, end = sides if way[axis] > 0 else sides[::-1]
    span = box[1 - axis] - half[1 - axis] + 1, box[3 - axis] + half[1 - axis] - 1
    _add_leaps(site, site, axis, span, start, end - start, (0, 0), actor)


def _add_crossings(site: Site, other: Site, offset: Point) -> None:
    bounds = site.fixed.bounds
    for axis in (0, 1):
        span = bounds[1 - axis] + site.half[1 - axis], bounds[3 - axis]
        half, stride = site.half[axis], site.half[axis] + other.half[axis]
        for start, sign in ((bounds[axis] + half, -1), (bounds[axis + 2] - half, 1)):
            _add_leaps(site, other, axis, span, start, sign * stride, offset, None)


def _add_leaps(
    site: Site,
    other: Site,
    axis: int,
    span: tuple[float, float],
    start: float,
    stride: float,
    offset: Point,
    ledge: Actor | None,
) -> None:
    """From each pixel of a line at `start` on an axis, to `stride` further along that axis."""
    low, high = site.fixed.bounds[1 - axis :: 2]
    along = np.arange(max(span[0], low), min(span[1], high) + 1, dtype=float)
    stands = np.array([np.full(len(along), start), along][:: 1 - 2 * axis])
    ahead = stands.copy()
    ahead[axis] += stride
    ends = ahead - np.reshape(offset, (2, 1))
    here, there = site.ground.plot_at(*stands), other.ground.plot_at(*ends)
    pairs = here.astype(np.int64) * len(other.ground) + there
    for each in middles(pairs, (here > 0) & (there > 0)):
        stand, toward, end = ((float(x[each]), float(y[each])) for x, y in (stands, ahead, ends))
        leap = Leap(stand, toward, Landing(other, int(there[each]), end), ledge)
        site.leaps.setdefault(int(here[each]), []).append(leap)
