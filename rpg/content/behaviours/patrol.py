import numpy as np

from rpg.level.placed_object import PlacedObject
from rpg.level.properties import prop
from rpg.level.shapes import object_outline
from rpg.sim.breed import Behaviour, Pack
from rpg.sim.game import Game
from rpg.tiled.model import ObjectLayer, Point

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
        lines = (
            object_outline(level.source, level.grid, layer, obj)
            for layer in level.source.layers
            if isinstance(layer, ObjectLayer)
            for obj in layer.objects
            if obj.id == (self.path or owner.id) and (obj.points or self.path)
        )
        if line := next(lines, None):
            corners = tuple((x, y) for x, y in line.points.tolist())
            self.corners = corners if line.closed else corners + corners[-2:0:-1]
        else:
            mend = "draw a polyline and choose it as the property 'path'"
            owner.written.warn(f"it patrols, but has no line to follow; {mend}", "no-path")

    def steer(self, game: Game, pack: Pack) -> None:
        if not self.corners:
            return
        corners, tile = np.transpose(self.corners), game.level.grid.unit
        apart = np.abs(corners[:, pack.state.astype(int) % len(self.corners)] - pack.position)
        near_enough = np.where(pack.stalled > 0, tile, pack.breed.speed_pixels * game.haste)
        there = (apart.max(axis=0) <= near_enough) | (pack.stalled > _GIVE_UP_TICKS)
        pack.state = (pack.state + there) % len(self.corners)
        # The timer marks those that a wall has put off the line until their next corner.
        pack.timer = ((pack.timer > 0) | (pack.stalled > 2)) & ~there
        pack.stalled[there] = 0
        points = corners[:, pack.state.astype(int)]
        for index in np.flatnonzero(pack.timer).tolist():
            here, goal = pack.position[:, index : index + 1], self.corners[int(pack.state[index])]
            point, found = game.place.paths.lead(here, pack.breed.half, goal, _DETOUR_TILES)
            points[:, index] = point[:, 0] if found[0] else goal
        pack.head_for(points)
