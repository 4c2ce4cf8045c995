"""Every shape as a list of corners, and the pixels that it covers."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from rpg.space.arrays import Bools, Floats
from rpg.space.grid import Box, Number

IntBox = tuple[int, int, int, int]  # left, top, right, bottom, in whole pixels

_HAIR_PIXELS = 1e-4


def split(box: IntBox, side: int) -> list[IntBox]:
    """Squares that cover a box, cut short at its right and bottom."""
    left, top, right, bottom = box
    corners = product(range(top, bottom, side), range(left, right, side))
    return [(x, y, min(x + side, right), min(y + side, bottom)) for y, x in corners]


def intersection(one: IntBox, other: IntBox) -> IntBox | None:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[2], other[2]), min(one[3], other[3])
    return (left, top, right, bottom) if left < right and top < bottom else None


def rounded_out(box: Box) -> IntBox:
    return math.floor(box[0]), math.floor(box[1]), math.ceil(box[2]), math.ceil(box[3])


@dataclass(frozen=True, eq=False)
class Outline:
    points: Floats  # (n, 2)
    closed: bool = True

    @classmethod
    def of_box(cls, box: Box) -> "Outline":
        left, top, right, bottom = box
        return cls(np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float))

    @classmethod
    def rounded(cls, width: float, height: float, radius_x: float, radius_y: float) -> "Outline":
        """A box with rounded corners: an ellipse or a capsule, by the radii."""
        steps = min(64, 4 + int(math.sqrt(max(radius_x, radius_y, 0)) * 2))
        turn = np.linspace(0, math.pi / 2, steps)
        x, y = radius_x * (1 - np.cos(turn)), radius_y * (1 - np.sin(turn))
        xs = np.concatenate([x, width - x[::-1], width - x, x[::-1]])
        ys = np.concatenate([y, y[::-1], height - y, height - y[::-1]])
        return cls(np.column_stack([xs, ys]))

    def mapped(self, convert: Callable[[Number, Number], tuple[Number, Number]]) -> "Outline":
        # Rounded, or a quarter turn would leave an edge a hair over a pixel's border.
        return Outline(np.column_stack(convert(*self.points.T)).round(6), self.closed)

    def placed(self, x: float, y: float, degrees: float = 0) -> "Outline":
        """Turned clockwise about the origin, which then moves to (x, y)."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self.mapped(lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos))

    @cached_property
    def box(self) -> Box:
        (left, top), (right, bottom) = self.points.min(0).tolist(), self.points.max(0).tolist()
        return left, top, right, bottom

    @property
    def centre(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2

    @cached_property
    def pixel_box(self) -> IntBox:
        """The box of the pixels that it covers. A line on a pixel border takes the later pixel."""
        left, top, right, bottom = self.box
        if self._has_area:
            return rounded_out(self.box)
        return math.floor(left), math.floor(top), math.floor(right) + 1, math.floor(bottom) + 1

    @cached_property
    def is_box(self) -> bool:
        """Is it an upright rectangle, with all of `pixel_box` covered?"""
        if not self._has_area or len(self.points) != 4:
            return False
        return bool((self._edges[:, 0] == self._edges[:, 1]).any(axis=1).all())

    def contains(self, x: Number, y: Number) -> Number:
        """Are the points inside, by the even-odd rule?"""
        inside = np.zeros(np.broadcast(x, y).shape, bool)
        if self._has_area:
            for (x0, y0), (x1, y1) in self._edges.tolist():
                if y0 != y1:
                    inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return inside

    def crosses(self, box: Box) -> bool:
        """Does an edge meet the box? If not, the box is all inside or all outside."""
        (x0, y0), (x1, y1) = self._edges_near(box).transpose(1, 2, 0)
        # An edge near a box misses it only if all four corners lie to one side of the edge.
        sides = [(x - x0) * (y1 - y0) - (y - y0) * (x1 - x0) for x in box[::2] for y in box[1::2]]
        return bool(((np.min(sides, axis=0) <= 0) & (np.max(sides, axis=0) >= 0)).any())

    def touches(self, box: Box) -> bool:
        """Does a box overlap this shape, or stand flush against it?"""
        left, top, right, bottom = self.box
        if box[0] > right or box[2] < left or box[1] > bottom or box[3] < top:
            return False
        return self.is_box or self.crosses(box) or bool(self.contains(box[0], box[1]))

    def bitmap(self, rect: IntBox) -> Bools:
        """The pixels of `rect`, as [y, x], that the shape covers any part of."""
        left, top, right, bottom = rect
        if self.is_box:
            x0, y0, x1, y1 = (max(0, n - rect[i % 2]) for i, n in enumerate(self.pixel_box))
            bits = np.zeros((bottom - top, right - left), bool)
            bits[y0:y1, x0:x1] = True
            return bits
        bits = self._filled(rect)
        x, y = (self._crossed(rect) - (left, top)).T
        within = (x >= 0) & (y >= 0) & (x < right - left) & (y < bottom - top)
        bits[y[within], x[within]] = True
        return bits

    @cached_property
    def _has_area(self) -> bool:
        x, y = (self.points - self.points[0]).T
        return self.closed and bool(np.abs(x[:-1] * y[1:] - x[1:] * y[:-1]).sum() > 1e-4)

    @cached_property
    def _edges(self) -> Floats:
        edges = np.stack([self.points, np.roll(self.points, -1, axis=0)], axis=1)
        return edges if self.closed or len(edges) == 1 else edges[:-1]

    def _edges_near(self, box: Box) -> Floats:
        low, high = self._edges.min(axis=1), self._edges.max(axis=1)
        return self._edges[((low <= box[2:]) & (high >= box[:2])).all(axis=1)]

    def _filled(self, rect: IntBox) -> Bools:
        """The pixels whose centres are inside: each edge flips its rows from where it crosses."""
        left, top, right, bottom = rect
        flips = np.zeros((bottom - top, right - left + 1), np.uint8)
        if self._has_area:
            (x0, y0), (x1, y1) = self._edges.transpose(1, 2, 0)
            y = np.arange(top, bottom) + 0.5
            row, edge = np.nonzero((y0 > y[:, None]) != (y1 > y[:, None]))
            x = x0[edge] + (y[row] - y0[edge]) * (x1 - x0)[edge] / (y1 - y0)[edge]
            np.add.at(flips, (row, np.ceil(x - 0.5 - left).clip(0, right - left).astype(int)), 1)
        return (flips.cumsum(axis=1, dtype=np.uint8)[:, :-1] & 1).view(bool)

    def _crossed(self, rect: IntBox) -> Number:
        """The pixels that edges pass through: at their ends, and on each side of every border."""
        edges = self._edges_near(rect)
        start, run = edges[:, 0], edges[:, 1] - edges[:, 0]
        each = np.arange(len(edges))
        owners, cuts = [each, each], [np.zeros(len(edges)), np.ones(len(edges))]
        for axis in (0, 1):
            first = np.ceil(edges[:, :, axis].min(axis=1).clip(rect[axis]))
            last = np.floor(edges[:, :, axis].max(axis=1).clip(None, rect[axis + 2]))
            count = ((last - first + 1).clip(0) * (run[:, axis] != 0)).astype(int)
            owners.append(owner := each.repeat(count))
            border = first[owner] + np.arange(len(owner)) - (count.cumsum() - count)[owner]
            cuts.append((border - start[owner, axis]) / run[owner, axis])
        owner, cut = np.concatenate(owners), np.concatenate(cuts)
        hair = (_HAIR_PIXELS / np.maximum(np.hypot(*run.T), 2 * _HAIR_PIXELS))[owner]
        along = np.array([cut - hair, cut + hair]).clip(hair, 1 - hair)
        points = (start[owner] + run[owner] * along[:, :, None]).reshape(-1, 2)
        if self._has_area:
            # An edge on a pixel border covers nothing that the inside does not.
            points = points[(points % 1 != 0).all(axis=1)]
        return np.floor(points).astype(int)
