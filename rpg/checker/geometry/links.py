"""The ways between plots that are no plain step: ledges, map edges and stairs."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from rpg.checker.branch import find
from rpg.checker.geometry.map_graph import Link, MapGraph, Spot
from rpg.checker.geometry.plots import middles
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.effects import Hop
from rpg.space.grid import grown, shifted
from rpg.space.outline import Outline
from rpg.tiled.model import Point

Placing = tuple[MapGraph, Point]  # a map, and where its corner is from another's


def link_edges(graph: MapGraph, around: list[Placing]) -> None:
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


def link_hops(graph: MapGraph, around: list[Placing]) -> None:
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


def link_stairs(graph: MapGraph) -> None:
    """Wherever the player touches a flight and fits on both floors. Its middle is tried first."""
    for flight, other in product(graph.level.floors.flights, graph.floors):
        ends = flight.lower, flight.upper
        if (
            other is graph
            or other.floor not in ends
            or (graph.floor not in ends and len({*ends}) > 1)
        ):
            continue
        left, top, right, bottom = grown(flight.box, min(graph.half) - 1)
        xs, ys = np.mgrid[left : right + 1, top : bottom + 1].reshape(2, -1)
        x, y = Outline.of_box(flight.box).centre
        order = np.hypot(xs - x, ys - y).argsort()
        xs, ys = np.r_[x, xs[order]], np.r_[y, ys[order]]
        pairs = np.array([graph.plots.plot_at(xs, ys), other.plots.plot_at(xs, ys)])
        for each in np.unique(pairs, axis=1, return_index=True)[1]:
            (here, there), point = pairs[:, each].tolist(), (xs.item(each), ys.item(each))
            if here and there:
                link = Link(point, point, Spot(other, there, point), None, "climb")
                graph.links.setdefault(here, []).append(link)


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
