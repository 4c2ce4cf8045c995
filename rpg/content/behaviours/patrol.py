from collections.abc import Hashable
from typing import cast

import numpy as np

from rpg.level.placed_object import PlacedObject
from rpg.level.properties import prop
from rpg.level.reading import objects_of
from rpg.level.shapes import object_outline
from rpg.sim.breed import Behaviour, Breed, Pack
from rpg.sim.game import Game
from rpg.space.arrays import Floats
from rpg.space.grid import Number
from rpg.tiled.model import Point

_DETOUR_TILES = 32
_GIVE_UP_TICKS = 60


class Patrol(Behaviour, name="patrol"):
    """Walks to and fro along a polyline, or round a polygon: its `path`, or its own shape."""

    approaches = False
    jostles = False
    path = prop(0, "The polyline or polygon to follow.", kind="object", most=2**31)
    corners: tuple[Point, ...] = ()

    def prepare(self, owner: PlacedObject) -> None:
        level = owner.level
        named = (
            (each for each in objects_of(level.source) if each[1].id == self.path)
            if self.path
            else ()
        )
        own = [(owner.layer, owner.source)] if owner.source.points and not self.path else []
        for layer, obj in [*named, *own]:
            line = object_outline(level.source, level.grid, layer, obj)
            corners = tuple((x, y) for x, y in line.points.tolist())
            self.corners = corners if line.closed else corners + corners[-2:0:-1]
        if not self.corners:
            mend = "draw a polyline and choose it as the property 'path'"
            owner.written.warn(f"it patrols, but has no line to follow; {mend}", "no-path")

    def squad_key(self, game: Game, breed: Breed) -> Hashable:
        return breed.half if self.corners else None

    def steer(self, game: Game, pack: Pack) -> None:
        if not self.corners:
            return
        pack.notes = pack.notes or _lines_of(pack)
        (corners, first, count), tile = pack.notes, game.level.grid.unit
        apart = np.abs(corners.take(first + pack.state.astype(int) % count, axis=1) - pack.position)
        near_enough = np.where(pack.stalled > 0, tile, pack.speed_pixels * game.haste)
        there = (apart.max(axis=0) <= near_enough) | (pack.stalled > _GIVE_UP_TICKS)
        pack.state = (pack.state + there) % count
        # The timer marks those that a wall has put off the line until their next corner.
        pack.timer = ((pack.timer > 0) | (pack.stalled > 2)) & ~there
        pack.stalled[there] = 0
        points = corners.take(first + pack.state.astype(int), axis=1)
        for index in np.flatnonzero(pack.timer).tolist():
            here, (x, y) = pack.position[:, index : index + 1], points[:, index].tolist()
            point, found = game.place.paths.lead(here, pack.breed.half, (x, y), _DETOUR_TILES)
            points[:, index] = point[:, 0] if found[0] else (x, y)
        pack.head_for(points)


def _lines_of(pack: Pack) -> tuple[Floats, Number, Number]:
    """The corners of all its lines, and for each creature where its own begin and how many."""
    lines = [cast(Patrol, breed.behaviour).corners for breed in pack.breeds]
    counts = np.array([len(line) for line in lines])
    corners = np.transpose([corner for line in lines for corner in line])
    return corners, (counts.cumsum() - counts)[pack.member], counts[pack.member]
