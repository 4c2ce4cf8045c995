"""People whom a script takes to another part of their map."""

from collections.abc import Iterator
from dataclasses import replace

from rpg.checker.actions import Action
from rpg.checker.branch import both, equal_to
from rpg.checker.geometry.map_graph import MapGraph
from rpg.checker.scripts.variables import whereabouts_counter
from rpg.level.counters import fold
from rpg.sim.creature import Creature
from rpg.sim.scene_effects import PLAYER, WalkTo
from rpg.sim.staging import find_named
from rpg.sim.thing import Thing
from rpg.space.flood import flood
from rpg.tiled.model import Point


def place_of(graph: MapGraph, name: str) -> Point | None:
    found = find_named(graph.level, name)
    return found.position if isinstance(found, Thing) else found


def follow_walks(graph: MapGraph, actions: list[Action]) -> None:
    """`actions` are those of the whole game. Call it before their branches are read."""
    walks: dict[str, dict[int, tuple[Point, bool]]] = {}
    for walk, index, point in _walks_on(graph, actions):
        walks.setdefault(walk.who, {})[index] = point, walk.at_once
    for creature in graph.homes:
        assert isinstance(creature, Creature)
        if not (stops := walks.get(fold(creature.name))):
            continue
        graph.stops[creature] = {0: creature.start} | {k: point for k, (point, _) in stops.items()}
        plots = {index: graph.spot(point).plot for index, point in graph.stops[creature].items()}
        around = set(flood(plots[0], lambda plot: _open_neighbours(graph, plot)))
        # Within the same walls, the player just goes on to wherever the person now is.
        if plots[0] and around.issuperset(plots.values()):
            continue
        name = whereabouts_counter(graph.level.path, fold(creature.name))
        graph.is_rough = True
        for action in [each for each in graph.actions if each.thing is creature]:
            for index in stops:
                there = replace(action, present=both(action.present, equal_to(name, index)))
                there.can_appear, there.exits = True, {}
                graph.add(there, [plots[index]] * bool(plots[index]))
            action.present = both(action.present, equal_to(name, 0))
            if not all(at_once for _, at_once in stops.values()):
                action.caveat = "a script walks them, and they may be stopped on the way"


def _walks_on(graph: MapGraph, actions: list[Action]) -> Iterator[tuple[WalkTo, int, Point]]:
    for action in actions:
        for run in action.scripts.run_by(action.thing):
            here = (each for each in run.sites if each.map == graph.level.path)
            for walk in (each for site in here for each in site.effects):
                if isinstance(walk, WalkTo) and walk.who != PLAYER:
                    # The player is about where the script was set off.
                    at_player = action.thing.position if walk.place == PLAYER else None
                    if point := at_player or place_of(graph, walk.place):
                        yield walk, run.flow.variables.place_index(walk, run.flow.title), point


def _open_neighbours(graph: MapGraph, plot: int) -> list[int]:
    return [each for each in graph.plots.borders[plot] if not graph.plots.barriers[each]]
