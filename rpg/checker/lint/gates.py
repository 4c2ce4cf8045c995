"""Gates that were dropped a little off their gap, so that the player can slip past."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np

from rpg.checker.game_maps import GameMaps, things_on
from rpg.checker.geometry.barriers import fixed_walls
from rpg.checker.problems import Problem, at_thing
from rpg.level.level import Level
from rpg.sim.thing import Thing
from rpg.space.free_space import FreeSpace
from rpg.space.grid import grown, overlap, shifted
from rpg.space.outline import IntBox, rounded_out
from rpg.tiled.model import Point

_SURROUNDINGS_TILES = 3


def leaky_gates(maps: GameMaps, level: Level) -> Iterator[Problem]:
    if level.is_foreign or level.source.orientation != "orthogonal":
        return
    gates = [each for each in things_on(level) if each.blocks and each.can_open]
    for gate in gates:
        if shift := _shift_that_seals(gate, gates, maps.half_on(level)):
            x, y = np.add((gate.source.x, gate.source.y), shift)
            fault = f"the player can slip past it. Move it to X {x:.0f}, Y {y:.0f}."
            yield at_thing("warning", "leaky-gate", gate, fault)


def _shift_that_seals(gate: Thing, gates: Sequence[Thing], half: Point) -> Point | None:
    """The move onto the grid after which a gate that now parts nothing would part its ground."""
    grid, box = gate.level.grid, gate.area.box
    shifts = set(product(_to_grid(box[0], grid.tile_width), _to_grid(box[1], grid.tile_height)))
    if shifts == {(0, 0)}:
        return None
    walls = fixed_walls(gate.level, gate.floor_number)
    window = grown(box, _SURROUNDINGS_TILES * grid.unit)
    others = [g.area.pixel_box for g in gates if g is not gate and overlap(g.area.box, window)]

    def sides(*shut: IntBox) -> int:
        """How many separate stretches of ground lead away. A closed pocket is not one."""
        regions = FreeSpace(walls, half, window, [*others, *shut]).regions
        rim = [*regions[:1].flat, *regions[-1:].flat, *regions[:, :1].flat, *regions[:, -1:].flat]
        return len(set(rim) - {0})

    if sides(gate.area.pixel_box) > (when_open := sides()):
        return None
    sealing = (each for each in shifts if sides(rounded_out(shifted(box, *each))) > when_open)
    return min(sealing, key=lambda each: math.hypot(*each), default=None)


def _to_grid(edge: float, tile: int) -> tuple[float, float]:
    return -(edge % tile), -edge % tile
