"""One floor of a map as the search sees it: its plots, and what can be set off from each."""

from __future__ import annotations

from collections.abc import Container
from itertools import islice
from typing import NamedTuple, cast

import numpy as np

from rpg.checker.actions import TOUCHES, Action, actions_of, weapons
from rpg.checker.ambushes import ambush_actions
from rpg.checker.branch import Branch, counted, find, is_mark
from rpg.checker.game_maps import GameMaps, things_on
from rpg.checker.geometry.barriers import Barrier, barriers_of, fixed_walls
from rpg.checker.geometry.blocks import BlockPuzzle, Push
from rpg.checker.geometry.creatures import home
from rpg.checker.geometry.plots import Plots
from rpg.level.level import Level
from rpg.level.map_properties import Weapon
from rpg.sim.creature import Creature
from rpg.sim.effects import Hop, Win
from rpg.sim.obstacles import SHUT, Trap
from rpg.sim.rulebook import Condition
from rpg.sim.thing import Thing
from rpg.space.boxes import Boxes, boxes_over
from rpg.space.flood import flood
from rpg.space.grid import Box, grown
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
    """A hop, a climb, a step over the map's edge, or a push at something just over that edge."""

    stand: Point
    toward: Point
    to: Spot
    action: Action | None
    kind: str = "cross"  # or "climb", if it has no action


class MapGraph:
    def __init__(self, maps: GameMaps, level: Level, floor: int, index: int) -> None:
        """Raises MapError if the map is too large. `GameGraph` fills in what joins it to others."""
        self.level, self.floor, self.index, self.player = level, floor, index, maps.rules_on(level)
        self.half, self.fixed = maps.half_on(level), fixed_walls(level, floor)
        self.weapons, self.in_world = weapons(self.player, maps.items), bool(maps.world_of(level))
        things = [each for each in things_on(level) if each.floor_number == floor]
        self.homes: dict[Thing, Box | None]
        self.homes = {each: home(each, self.fixed) for each in things if isinstance(each, Creature)}
        self.traps = [each for each in things if isinstance(each, Trap)]
        self.actions = [action for each in things for action in actions_of(each, maps)]
        self.actions += [action for each in self.traps for action in ambush_actions(each, maps)]
        for action in self.actions:
            action.can_appear = bool(self.homes.get(action.thing, True))
        catches = [each for each in self.actions if each.kind == "catch" and each.can_appear]
        self.dangers = [each for each in catches if each.thing in self.homes]
        self.blocks = BlockPuzzle(things, self.actions, self.fixed, self.half, maps.scripts.cast)
        self.barriers = [*barriers_of(level, floor), *self.blocks.barriers()]
        for thing in (each.thing for each in catches if each not in self.dangers):
            area = boxes_over(thing.area, self.fixed.bounds)
            self.barriers.append(Barrier(area, "", thing, Branch(thing.present_when), hurts=True))
        for trap in (each for each in self.traps if each.bars):
            shut = Branch(counted(trap, Condition(marked=(SHUT,))))
            self.barriers.append(Barrier(np.array(trap.bars), str(trap), trap, shut))
        self._cut_into_plots(things)
        releases = {each.thing: each for each in self.actions if each.kind == "release"}
        self.plates = [(e, releases.get(e.thing)) for e in self.actions if e.kind == "press"]
        self.on_leaving = [each for each in self.actions if each.kind == "leave"]
        self.pushes: dict[int, list[Push]] = {}  # by the plot that they are made from
        for push in self.blocks.pushes():
            self.pushes.setdefault(int(self.plots.plot_at(*push.stand)), []).append(push)
        # Is the search's picture of it too rough to be trusted unplayed?
        timed = any(each.is_timed for each in self.actions)
        self.is_rough = bool(level.floors or self.blocks.places or self.plates or timed)
        self.floors = [self]  # the graphs of all the map's floors
        self.links: dict[int, list[Link]] = {}
        self.anywhere: list[Action] = []  # of the whole game
        self.timers: list[Action] = []  # those that no other map takes notice of
        self.stops: dict[Creature, dict[int, Point]] = {}  # where scripts may leave people
        self.catch_matters = False  # can a catch take the player where walking back would not?

    def _cut_into_plots(self, things: list[Thing]) -> None:
        zones = {each: zone for each in self.actions if (zone := self._zone(each)) is not None}
        people = [self.homes[e] for e in things if isinstance(e, Creature) and not e.hostile]
        solids = filter(None, [*people, *(each.fixed_box for each in things)])
        furniture = [np.array([Outline.of_box(box).pixel_box]) for box in solids]
        barriers, met = [(each.shape, each.hurts) for each in self.barriers], [*zones.values()]
        self.plots = Plots(self.level.path, self.fixed, self.half, barriers, met, furniture)
        zoned, everywhere = [*zones], [each for each in self.actions if each.everywhere]
        # By plot: the actions that the player sets off, or can set off, from there.
        self.met = [[zoned[each] for each in found] + everywhere for found in self.plots.zones]
        self.plots_of: dict[Action, list[int]] = {action: [] for action in self.actions}
        for plot, actions in enumerate(self.met):
            # An ambush waits until the player is clear of its bars.
            barred = [each.owner for each in self.barriers_at(plot) if each.owner in self.traps]
            actions[:] = [each for each in actions if each.everywhere or each.thing not in barred]
            for action in actions:
                self.plots_of[action].append(plot)

    def add(self, action: Action, plots: list[int]) -> None:
        self.actions.append(action)
        self.plots_of[action] = plots
        for plot in plots:
            self.met[plot].append(action)

    def spot(self, point: Point, marker: int | None = None) -> Spot:
        landed = (each for each in self.actions if each.kind == "land" and each.thing.id == marker)
        free = nearest_free(self.fixed, point, self.half) or point
        return Spot(self, int(self.plots.plot_at(*free)), point, next(landed, None))

    def barriers_at(self, plot: int) -> list[Barrier]:
        return [self.barriers[each] for each in self.plots.barriers[plot]]

    def has_one_way(self) -> bool:
        """Might there be a way here that cannot be walked back?"""
        hops = any(link.action for links in self.links.values() for link in links)
        touches = [b for each in self.actions if each.kind in TOUCHES for b in each.branches]
        walls = [each.branch for each in self.barriers]
        fickle = (name for b in walls + touches if not b.find(Win) for name in b.asks)
        scripted = (b for e in self.actions for b in e.branches if b.origin and not b.find(Win))
        moved = self.is_rough or self.traps or self.on_leaving or any(e.moves_on for e in scripted)
        return bool(hops or moved) or not all(map(is_mark, fickle))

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
        unplaced = (
            action.everywhere or action.anywhere or action.kind in ("land", "release", "leave")
        )
        if (
            unplaced
            or find(action.effects, Hop)
            or (action.kind == "press" and thing.stated.get("heavy"))
        ):
            return None
        if action.kind == "press" or isinstance(thing, Trap):
            # These go by where the player's centre is.
            x, y = self.half
            return boxes_over(thing.area, self.fixed.bounds) + np.array([x, y, -x, -y]) * 1.001
        box = self.homes[thing] if isinstance(thing, Creature) else thing.area.box
        if box and action.kind == "use":
            # The reach is strict, while a zone counts standing flush.
            return np.array([grown(box, thing.reach * self.level.grid.unit - 0.01)])
        if isinstance(thing, Creature):
            return np.array([box]) if box else None
        if action.kind in ("push", "strike") and thing.area.is_box:
            return np.array([thing.area.pixel_box])
        return boxes_over(thing.area, self.fixed.bounds)
