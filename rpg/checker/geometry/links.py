"""Joins a game's maps by their doors, ledges and edges."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

import numpy as np

from rpg.checker.actions import Action, find, find_endings, harm
from rpg.checker.game_maps import GameMaps
from rpg.checker.geometry.map_graph import Link, MapGraph, Spot
from rpg.checker.geometry.plots import middles
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.effects import Exchange, Hop, Hurt, Power, Travel, Win
from rpg.sim.rulebook import ALWAYS
from rpg.space.grid import grown, overlap, shifted
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point

Placing = tuple[MapGraph, Point]  # a map, and where its corner is from another's


def linked_graphs(maps: GameMaps) -> list[MapGraph]:
    """The start comes first. Raises MapError if a map is too large."""
    graphs = {path: MapGraph(maps, e, n) for n, (path, e) in enumerate(maps.levels.items())}
    for graph in graphs.values():
        for action in graph.actions:
            travels = action.thing.effects_of_kind(Travel)
            for travel in travels:
                with suppress(MapError):
                    if to := graphs.get(travel.to or graph.level.path):
                        graph.exits[travel] = to.spot(*maps.arrival(to.level, travel.at))
            if action.branches_with(Travel) and graph.exits.keys().isdisjoint(travels):
                action.branches.clear()
        level = graph.level
        left, top, right, bottom = bounds = level.grid.bounds
        around: list[Placing]
        if level.setting.edges == "wrap":
            width, height = right - left, bottom - top
            around = [(graph, (x * width, y * height)) for x, y in FACINGS.values()]
        else:
            found = maps.neighbours(level, level.grid.box_to_canvas(grown(bounds, 1)))
            around = [(graphs[each.level.path], each.offset) for each in found]
        _link_edges(graph, around)
        _link_hops(graph, [(graph, (0, 0)), *around])
    actions = [action for graph in graphs.values() for action in graph.actions]
    walls = [each.branch for graph in graphs.values() for each in graph.barriers]
    find_endings(walls + [branch for action in actions for branch in action.branches])
    _find_deadly_ground(list(graphs.values()), actions)
    return list(graphs.values())


def _find_deadly_ground(graphs: list[MapGraph], actions: list[Action]) -> None:
    """A player with one life is safe for a moment only with a power-up or after a lesser hit."""
    things = {action.thing for action in actions}
    gifts = (dict(each.gives) for thing in things for each in thing.effects_of_kind(Exchange))
    spared = any("lives" in each for each in gifts) or any(e.effects_of_kind(Power) for e in things)
    for graph in graphs:
        hits = (harm(each.thing) for each in graph.actions if each.kind == "catch")
        spared |= graph.player.lives != 1 or any(each < graph.player.health for each in hits)
    for graph in () if spared else graphs:
        # A goal on such ground is won with the very step that kills.
        goals = [each.thing.area.box for each in graph.actions if each.branches_with(Win)]
        for barrier in graph.barriers:
            if barrier.hurts and (thing := barrier.owner):
                firsts = (rules[0] for rules in thing.rulebook.values())
                always = any(find(each.effects, Hurt) and each.when == ALWAYS for each in firsts)
                barrier.deadly = always and not any(overlap(e, thing.area.box) for e in goals)


def _link_edges(graph: MapGraph, around: list[Placing]) -> None:
    bounds = graph.fixed.bounds
    for (other, offset), axis, sign in product(around, (0, 1), (-1, 1)):
        start = bounds[axis + 1 + sign] - sign * graph.half[axis]
        end = start + sign * (graph.half[axis] + other.half[axis])
        span = bounds[1 - axis] + graph.half[1 - axis], bounds[3 - axis]
        for plot, link in _links(graph, (other, offset), axis, span, start, end):
            owners = [each.owner for each in other.barriers_at(link.to.plot)]
            pushed = [e for e in other.actions if e.kind == "push" and e.thing in owners]
            pushes = [link._replace(to=Spot(graph, plot, link.stand), action=e) for e in pushed]
            graph.links.setdefault(plot, []).extend([link, *pushes])


def _link_hops(graph: MapGraph, around: list[Placing]) -> None:
    ledges = ((action, offset) for owner, offset in around for action in owner.actions)
    for action, offset in ledges:
        if hop := find((e for branch in action.branches for e in branch.effects), Hop):
            way, half = FACINGS[hop.direction], graph.half
            axis, box = int(bool(way[1])), shifted(action.thing.area.pixel_box, *offset)
            sides = box[axis] - half[axis], box[axis + 2] + half[axis]
            start, end = sides if way[axis] > 0 else sides[::-1]
            span = box[1 - axis] - half[1 - axis] + 1, box[3 - axis] + half[1 - axis] - 1
            for target in around:
                for plot, link in _links(graph, target, axis, span, start, end):
                    graph.links.setdefault(plot, []).append(link._replace(action=action))


def _links(
    graph: MapGraph, target: Placing, axis: int, span: Point, start: float, end: float
) -> Iterator[tuple[int, Link]]:
    """From each pixel of a line across an axis at `start`, to the same line at `end`."""
    other, offset = target
    low, high = graph.fixed.bounds[1 - axis :: 2]
    along = np.arange(max(span[0], low), min(span[1], high) + 1, dtype=float)
    stands, ahead, ends = (
        np.array([np.full(len(along), at), along][:: 1 - 2 * axis])
        for at in (_onto(graph, axis, start), end, _onto(other, axis, end - offset[axis]))
    )
    ends[1 - axis] -= offset[1 - axis]
    here, there = graph.plots.plot_at(*stands), other.plots.plot_at(*ends)
    for each in middles(here.astype(np.int64) * len(other.plots) + there, (here > 0) & (there > 0)):
        stand, toward, point = ((float(x[each]), float(y[each])) for x, y in (stands, ahead, ends))
        yield int(here[each]), Link(stand, toward, Spot(other, int(there[each]), point), None)


def _onto(graph: MapGraph, axis: int, centre: float) -> float:
    """A body that lies across a seam counts as wholly on the map that has its centre."""
    low, high = graph.fixed.bounds[axis::2]
    joined = graph.level.setting.edges == "wrap" or graph.in_world
    if not (joined and low <= centre <= high):
        return centre
    return min(max(centre, low + graph.half[axis]), high - graph.half[axis])
