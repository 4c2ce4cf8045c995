"""Moves one body: flush against walls, along them, round corners and out of them."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from rpg.space.free_space import FreeSpace
from rpg.space.grid import Box
from rpg.space.mask_table import FULL
from rpg.space.walls import Passage, Walls
from rpg.tiled.model import Point

WallCheck = Callable[[float, float, float, float], Passage]

CORNER_EASE_TILES = 1 / 3
_STRAIGHT = 0.4  # a push this little off an axis, as from a stick, counts as along it
_SLOPE_PROBE_PIXELS = 4
_SEARCH_PIXELS = 512


class MoveResult(NamedTuple):
    position: Point
    passage: Passage


def box_at(position: Point, half: Point) -> Box:
    return (
        position[0] - half[0],
        position[1] - half[1],
        position[0] + half[0],
        position[1] + half[1],
    )


def slide(check: WallCheck, position: Point, half: Point, shift: Point) -> MoveResult:
    """Move along x, then y, each as far as it goes. The whole way is checked, at any speed."""
    (x, y), (to_x, to_y) = position, (position[0] + shift[0], position[1] + shift[1])
    left, right = (x, to_x) if x < to_x else (to_x, x)
    top, bottom = (y, to_y) if y < to_y else (to_y, y)
    if check(left - half[0], top - half[1], right + half[0], bottom + half[1]) is Passage.PASS:
        return MoveResult((to_x, to_y), Passage.PASS)
    position, across = _sweep(check, position, half, 0, shift[0])
    position, down = _sweep(check, position, half, 1, shift[1])
    return MoveResult(position, down if across is Passage.PASS else across)


def move_body(
    check: WallCheck, position: Point, half: Point, shift: Point, ease: Point
) -> MoveResult:
    """`slide`, and round any corner that is clipped by no more than `ease` pixels."""
    # The move is made in pieces, so that a fast body follows its line and not an L.
    pieces = max(1, math.ceil(math.hypot(*shift) / max(min(half), 2)))
    shift = shift[0] / pieces, shift[1] / pieces
    passage = Passage.PASS
    for _ in range(pieces):
        start = position
        position, passage = slide(check, start, half, shift)
        if passage is not Passage.PASS:
            spare = math.hypot(*shift) - math.dist(start, position)
            axis = int(abs(shift[1]) > abs(shift[0]))
            if abs(shift[1 - axis]) <= _STRAIGHT * abs(shift[axis]):
                position = _round_corner(check, position, half, axis, shift, spare, ease[1 - axis])
            elif position == start:
                position = _climb_slope(check, position, half, shift)
            if position == start:
                break
    return MoveResult(position, passage)


def nearest_free(walls: Walls, position: Point, half: Point) -> Point | None:
    """The nearest place where a body fits, or None if the map has none."""
    if walls.check(*box_at(position, half)) is Passage.PASS:
        return position
    radius = max(walls.pitch)
    while radius <= max(_SEARCH_PIXELS, *walls.pitch):
        found = FreeSpace(walls, half, _around(position, half, radius)).nearest(position)
        if found and math.dist(found, position) <= radius:
            return found
        radius *= 2
    # Deep in rock or far off the map: look as far as the nearest cell that is not solid, and on.
    row, column = np.nonzero(walls.cells != FULL)
    if not len(row):
        return None
    x, y = walls.bounds[0] + column * walls.pitch[0], walls.bounds[1] + row * walls.pitch[1]
    radius = int(np.hypot(x - position[0], y - position[1]).min()) + 2 * max(walls.pitch)
    near = FreeSpace(walls, half, _around(position, half, radius)).nearest(position)
    return near or FreeSpace(walls, half).nearest(position)


def _around(position: Point, half: Point, radius: float) -> Box:
    return box_at(position, (half[0] + radius + 1, half[1] + radius + 1))


def _with(position: Point, axis: int, value: float) -> Point:
    return (position[0], value) if axis else (value, position[1])


def _sweep(
    check: WallCheck, position: Point, half: Point, axis: int, distance: float
) -> MoveResult:
    if not distance:
        return MoveResult(position, Passage.PASS)
    box = list(box_at(position, half))
    sign, front = (1, axis + 2) if distance > 0 else (-1, axis)
    free = math.ceil(sign * box[front])
    box[front] = position[axis] + distance + sign * half[axis]
    passage = check(*box)
    if passage is Passage.PASS:
        return MoveResult(_with(position, axis, position[axis] + distance), passage)
    # Walls are whole pixels, so the body's front ends on a whole number.
    stopped = math.ceil(sign * box[front])
    while stopped - free > 1:
        middle = (free + stopped) // 2
        box[front] = sign * middle
        if check(*box) is Passage.PASS:
            free = middle
        else:
            stopped = middle
    return MoveResult(_with(position, axis, sign * (free - half[axis])), passage)


def _sidesteps(position: Point, half: Point, axis: int, sign: float, limit: float) -> list[Point]:
    """The whole-pixel places to one side of a body, nearest first."""
    front = sign * position[axis] + half[axis]
    edges = range(math.floor(front) + 1, math.floor(front + limit) + 1)
    return [_with(position, axis, sign * (edge - half[axis])) for edge in edges]


def _gets_to(check: WallCheck, position: Point, half: Point, axis: int, place: Point) -> bool:
    return _sweep(check, position, half, axis, place[axis] - position[axis]).passage is Passage.PASS


def _round_corner(
    check: WallCheck,
    position: Point,
    half: Point,
    axis: int,
    shift: Point,
    spare: float,
    ease: float,
) -> Point:
    ahead, side = math.copysign(1, shift[axis]), 1 - axis

    def opens(place: Point) -> bool:
        return check(*box_at(_with(place, axis, place[axis] + ahead / 2), half)) is Passage.PASS

    if spare <= 0 or opens(position):
        return position
    ways = [
        way[side] - position[side]
        for sign in (-1, 1)
        if (way := next(filter(opens, _sidesteps(position, half, side, sign, ease)), None))
        and _gets_to(check, position, half, side, way)
    ]
    if not ways:
        return position
    gap = min(ways, key=abs)
    if abs(gap) > spare:
        return _sweep(check, position, half, side, math.copysign(spare, gap)).position
    # Rounded, to land exactly in line with a gap that has no room to spare.
    position = _with(position, side, round((position[side] + gap) * 2) / 2)
    return _sweep(check, position, half, axis, ahead * math.sqrt(spare**2 - gap**2)).position


def _climb_slope(check: WallCheck, position: Point, half: Point, shift: Point) -> Point:
    """A slope is a stair of pixels: give up one on one axis where that gains more on the other."""
    for axis, side in ((0, 1), (1, 0)):
        back = -math.copysign(1, shift[side])
        places = _sidesteps(position, half, side, back, _SLOPE_PROBE_PIXELS)
        for place in places:
            if not _gets_to(check, position, half, side, place):
                break
            lost = abs(place[side] - position[side]) * abs(shift[side] / shift[axis])
            needed = math.copysign(lost + 1, shift[axis])
            if _sweep(check, place, half, axis, needed).passage is Passage.PASS:
                climbed = _sweep(check, places[0], half, axis, shift[axis]).position
                if climbed != places[0]:
                    return climbed
    return position
