"""Sorts layers by their parallax, so that each sort can scroll as a whole."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rpg.tiled.model import Point
from rpg.view.scenery.layer_quads import LayerQuads
from rpg.view.scenery.scenery import PlacedScenery

MOST_SLICES = 4  # as in slices.frag
_STEADY = (1, 1)


class Slice(NamedTuple):
    """Layers that lie next to each other and move as one, of all the maps in view."""

    parallax: Point
    maps: list[PlacedScenery]

    @property
    def layers(self) -> list[LayerQuads]:
        return [quads for showing in self.maps for quads in showing.shown]


def sliced(maps: Sequence[PlacedScenery]) -> tuple[list[Slice], list[Slice]] | None:
    """From the bottom up: those that actors go among, and those over all actors.

    None where that would not give Tiled's picture, as when a blend mode needs the layers below.
    """
    by_place: dict[tuple[int, Point], list[PlacedScenery]] = defaultdict(list)
    for showing in maps:
        shown = groupby(showing.shown, lambda quads: quads.layer.parallax)
        runs = [(parallax, frozenset(each.layer.id for each in run)) for parallax, run in shown]
        ground = next((n for n, (parallax, _) in enumerate(runs) if parallax == _STEADY), 0)
        origin_x, origin_y = showing.scenery.source.parallax_origin
        for place, (parallax, layers) in enumerate(runs, -ground):
            x, y = showing.offset
            offset = (
                x - round((x + origin_x) * (1 - parallax[0])),
                y - round((y + origin_y) * (1 - parallax[1])),
            )
            by_place[place, parallax].append(showing._replace(layers=layers, offset=offset))
    among = [Slice(parallax, own) for (_, parallax), own in sorted(by_place.items())]
    if any(quads.layer.blend_mode != "normal" for each in among[1:] for quads in each.layers):
        return None
    overhead: list[Slice] = []
    while len(among) > 1 and all(quads.is_overhead for quads in among[-1].layers):
        overhead.insert(0, among.pop())
    standing = sum(any(quads.stands for quads in each.layers) for each in among)
    if standing > 1 or max(len(among), len(overhead)) > MOST_SLICES:
        return None
    return among, overhead
