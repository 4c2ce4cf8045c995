"""Casts a lamp's rays against the walls."""

import math
from functools import lru_cache

import numpy as np

from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.regions import label
from rpg.space.walls import Walls
from rpg.tiled.model import Point

RAYS = 512
_MOST_STEPS = 160  # along a ray; past this many pixels, each step is longer than one
_FACE_TILES = 1.1
_STAND_WITHIN_TILES, _WIDEST_STAND_TILES = 1.25, 1.5


def cast(walls: Walls, centre: Point, radius: float, tile: float, *, mounted: bool) -> Floats:
    """(RAYS, 2), in radii: where each ray meets a wall, and where its light ends.

    Rays go clockwise from the right, and light about a tile of the wall that they meet. A lamp
    that is inside a wall shines out of the nearest side of it, and those nearly as near. One that
    is `mounted` takes no shadow from a small prop right beside it, which is its post or brazier.
    """
    stride = math.ceil(radius / _MOST_STEPS)
    steps, depth = math.ceil(radius / stride), max(1, round(tile * _FACE_TILES / stride))
    across = np.arange(-steps, steps + 1) * stride
    near = walls.sample(across + math.floor(centre[0]), across + math.floor(centre[1]))
    if mounted:
        _clear_stand(near, tile / stride)
    if not near.any():
        return np.full((RAYS, 2), 2.0)
    blocked, along = near.take(_ray_indexes(steps)), np.arange(steps)
    if near[steps, steps]:
        leaves = _first(~blocked)
        allowed = leaves.min() + depth * 3 // 4
        blocked &= along >= np.minimum(leaves, allowed)[:, None]
    meets = _first(blocked)
    ends = np.minimum(_first(~blocked & (along > meets[:, None])), meets + depth)
    reaches = np.column_stack([meets, ends]) * stride / radius
    reaches[meets == steps] = 2
    return reaches


def _clear_stand(near: Bools, tile: float) -> None:
    """Take out the small prop that is nearest to the middle of a square of walls."""
    middle, reach = len(near) // 2, math.ceil(tile * (_STAND_WITHIN_TILES + _WIDEST_STAND_TILES))
    around = near[(slice(max(0, middle - reach), middle + reach + 1),) * 2]
    ys, xs = np.nonzero(around)
    distances = np.hypot(xs - len(around) // 2, ys - len(around) // 2)
    if distances.min(initial=np.inf) <= tile * _STAND_WITHIN_TILES:
        labels = label(around)
        own = labels[ys, xs] == labels[ys, xs][distances.argmin()]
        if max(np.ptp(xs[own]), np.ptp(ys[own])) < tile * _WIDEST_STAND_TILES:
            around[ys[own], xs[own]] = False


def _first(flags: Bools) -> Ints:
    """The index of the first true one in each row, or else the row's length."""
    first = flags.argmax(axis=1)
    return np.where(flags[np.arange(len(flags)), first], first, flags.shape[1])


@lru_cache(maxsize=16)
def _ray_indexes(steps: int) -> Ints:
    """[ray, step] -> an index into a flattened square with the lamp in its middle."""
    angles = (np.arange(RAYS)[:, None] + 0.5) * math.tau / RAYS
    x, y = (np.rint(wave(angles) * np.arange(steps)).astype(np.intp) for wave in (np.cos, np.sin))
    return (y + steps) * (2 * steps + 1) + x + steps
