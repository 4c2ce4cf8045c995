"""One map as the search sees it: its plots, and the actions that can be set off from each."""

from __future__ import annotations

from collections.abc import Container
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple, cast

import numpy as np

from rpg.checker.actions import TOUCHES, Action, Branch, actions_of, is_mark
from rpg.checker.game_maps import GameMaps, things_on
from rpg.checker.geometry.barriers import Barrier, barriers_of, fixed_walls
from rpg.checker.geometry.creatures import home
from rpg.checker.geometry.plots import Plots
from rpg.level.level import Level
from rpg.level.map_properties import Weapon
from rpg.sim.creature import Creature
from rpg.sim.effects import Hop, Travel, Win
from rpg.sim.thing import Thing
from rpg.space.boxes import Boxes, boxes_over
from rpg.space.flood import flood
from rpg.space.grid import Box, grown, overlap
from rpg.space.movement import nearest_free
from rpg.space.outline import Outline
from rpg.tiled.model import Point

_LURING_TILES = 3  # a monster that sees less far cannot be drawn after the player


class Spot(NamedTuple):
    graph: MapGraph
    plot: int
    point: Point = (0, 0)  # as the map gives it, which may be in a wall
    marker: Action | None = None  # what landing here sets off


class Link(NamedTuple):
    """A hop, a step over the map's edge, or a push at something just over that edge."""

    stand: Point
    toward: Point
    to: Spot
    action: Action | None


class MapGraph:
    def __init__(self, maps: GameMaps, level: Level, index: int) -> None:
        """Raises MapError if the map is too large."""
        self.level, self.index, self.player = level, index, maps.rules_on(level)
        self.half, self.fixed, things = maps.half_on(level), fixed_walls(level), things_on(level)
        self.homes: dict[Thing, Box | None]
        self.homes = {each: home(each, self.fixed) for each in things if isinstance(each, Creature)}
        self.actions = [action for each in things for action in actions_of(each, self.player)]
        for action in self.actions:
            action.can_appear = bool(self.homes.get(action.thing, True))
        catches = [each for each in self.actions if each.kind == "catch" and each.can_appear]
        self.dangers = [each for each in catches if each.thing in self.homes]
        self.barriers = list(barriers_of(level))
        for thing in (each.thing for each in catches if each not in self.dangers):
            area = boxes_over(thing.area, self.fixed.bounds)
            self.barriers.append(Barrier(area, "", thing, Branch(thing.presence), hurts=True))
        zones = {each: zone for each in self.actions if (zone := self._zone(each)) is not None}
        people = [self.homes[e] for e in things if isinstance(e, Creature) and not e.hostile]
        solids = filter(None, [*people, *(each.fixed_box for each in things)])
        furniture = [np.array([Outline.of_box(box).pixel_box]) for box in solids]
        barriers, met = [(each.shape, each.hurts) for each in self.barriers], [*zones.values()]
        self.plots = Plots(level.path, self.fixed, self.half, barriers, met, furniture)
        zoned, everywhere = [*zones], [each for each in self.actions if each.everywhere]
        # By plot: the actions that the player sets off, or can set off, from there.
        self.met = [[zoned[each] for each in found] + everywhere for found in self.plots.zones]
        self.plots_of: dict[Action, list[int]] = {action: [] for action in self.actions}
        for plot, actions in enumerate(self.met):
            for action in actions:
                self.plots_of[action].append(plot)
        self.in_world = bool(maps.world_of(level))
        self.links: dict[int, list[Link]] = {}
        self.exits: dict[Travel, Spot] = {}  # those that lead somewhere
        for usable in {tuple(each for each in met if each.kind == "use") for met in self.met}:
            for one, other in combinations((each for each in usable if each.branches), 2):
                if overlap(one.thing.area.box, other.thing.area.box):
                    one.risk = other.risk = "using it may also use what lies on the same spot"

    def spot(self, point: Point, marker: int | None = None) -> Spot:
        landed = (each for each in self.actions if each.kind == "land" and each.thing.id == marker)
        free = nearest_free(self.fixed, point, self.half) or point
        return Spot(self, int(self.plots.plot_at(*free)), point, next(landed, None))

    def barriers_at(self, plot: int) -> list[Barrier]:
        return [self.barriers[each] for each in self.plots.barriers[plot]]

    @cached_property
    def catch_matters(self) -> bool:
        """Can being caught here take the player anywhere that walking back would not?"""
        hops = any(link.action for links in self.links.values() for link in links)
        walls = [each.branch for each in self.barriers]
        touches = [b for each in self.actions if each.kind in TOUCHES for b in each.branches]
        fickle = (name for b in walls + touches if not b.find(Win) for name in b.asks)
        one_way = hops or not all(map(is_mark, fickle))
        return one_way and any(each.kind == "catch" for each in self.actions)

    def obstructs(self, action: Action, others: Container[Action] = ()) -> bool:
        """Might the player have to touch its thing to get somewhere, or to set off the `others`?"""
        inside, borders = set(self.plots_of[action]), self.plots.borders

        def busy(plot: int) -> bool:
            touched = (each for each in self.met[plot] if each.kind in TOUCHES and each in others)
            return bool(self.plots.barriers[plot]) or any(touched)

        shared = (each for plot in inside for each in self.met[plot] if each is not action)
        if not inside.isdisjoint(self.links) or any(each in others for each in shared):
            return True
        around = {each for plot in inside for each in borders[plot]} - inside
        if action.everywhere or len(around) < 2:
            return action.everywhere
        beside = flood(
            min(around), lambda plot: () if busy(plot) else borders[plot].keys() - inside
        )
        found = islice(filter(around.__contains__, beside), len(around))
        return any(map(busy, around)) or set(found) != around

    def can_outrun(self, danger: Action) -> bool:
        """A monster that is in the way must first be lured out of it."""
        monster = cast(Creature, danger.thing)
        behaviour = monster.breed.behaviour
        slow = behaviour.moves and 0 < monster.speed < self.player.speed
        lured = behaviour.approaches and monster.sight >= _LURING_TILES
        return slow and not isinstance(behaviour, Weapon) and (lured or not self.obstructs(danger))

    def _zone(self, action: Action) -> Boxes | None:
        """What the player's box must meet to set the action off."""
        thing = action.thing
        if action.everywhere or action.kind == "land" or action.branches_with(Hop):
            return None
        box = self.homes[thing] if isinstance(thing, Creature) else thing.area.box
        if box and action.kind == "use":
            # The reach is strict, while a zone counts standing flush.
            return np.array([grown(box, thing.reach * self.level.grid.unit - 0.01)])
        if isinstance(thing, Creature):
            return np.array([box]) if box else None
        if action.kind == "push" and thing.area.is_box:
            return np.array([thing.area.pixel_box])
        return boxes_over(thing.area, self.fixed.bounds)
