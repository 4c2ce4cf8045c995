"""Every shape as a list of corners."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np

from rpg.space.arrays import Bools, Floats
from rpg.space.grid import Box, Number, centre_of

IntBox = tuple[int, int, int, int]  # left, top, right, bottom, in whole pixels
_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)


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
    """One shape or, so that thousands cost little more, a stack of shapes with as many corners.

    A stack is made, moved and painted like one shape, with arrays in place of numbers.
    """

    points: Floats  # (corners, 2), or (shapes, corners, 2)
    closed: bool = True

    @classmethod
    def of_box(cls, box: Box) -> "Outline":
        left, top, right, bottom = box
        return cls(np.array([(left, right, right, left), (top, top, bottom, bottom)], float).T)

    @classmethod
    def of_size(cls, width: Number, height: Number) -> "Outline":
        return cls(_UNIT_SQUARE * np.transpose([[width], [height]]))

    @classmethod
    def rounded(
        cls, width: Number, height: Number, radius_x: Number, radius_y: Number
    ) -> "Outline":
        """A box with rounded corners: an ellipse or a capsule, by the radii."""
        turn = np.linspace(0, math.pi / 2, corner_steps(np.max([radius_x, radius_y])))
        x, y = (
            np.multiply.outer(1 - np.cos(turn), radius_x),
            np.multiply.outer(1 - np.sin(turn), radius_y),
        )
        xs = np.concatenate([x, width - x[::-1], width - x, x[::-1]])
        ys = np.concatenate([y, y[::-1], height - y, height - y[::-1]])
        return cls(np.transpose([xs, ys]))

    def mapped(self, convert: Callable[[Number, Number], tuple[Number, Number]]) -> "Outline":
        # Rounded, or a quarter turn would leave an edge a hair over a pixel's border.
        return Outline(np.array(convert(*self.points.T)).round(6).T, self.closed)

    def placed(self, x: Number, y: Number, degrees: Number = 0) -> "Outline":
        """Turned clockwise about the origin, which then moves to (x, y)."""
        if not np.count_nonzero(degrees):
            return self.mapped(lambda u, v: (x + u, y + v))
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        return self.mapped(lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos))

    @property
    def stack(self) -> Floats:
        return self.points.reshape(-1, *self.points.shape[-2:])

    @cached_property
    def boxes(self) -> Floats:
        """The left, top, right and bottom of each shape in the stack."""
        return np.concatenate([self.stack.T.min(axis=1), self.stack.T.max(axis=1)])

    def reaching(self, box: Box) -> Bools:
        """Which shapes of the stack have boxes that meet a box."""
        left, top, right, bottom = self.boxes
        return (left <= box[2]) & (right >= box[0]) & (top <= box[3]) & (bottom >= box[1])

    @cached_property
    def box(self) -> Box:
        xs, ys = self.points.T.reshape(2, -1).tolist()
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def centre(self) -> tuple[float, float]:
        return centre_of(self.box)

    @cached_property
    def pixel_box(self) -> IntBox:
        """The box of the pixels that it covers. A line on a pixel border takes the later pixel."""
        left, top, right, bottom = self.box
        if self.has_area:
            return rounded_out(self.box)
        return math.floor(left), math.floor(top), math.floor(right) + 1, math.floor(bottom) + 1

    @cached_property
    def is_box(self) -> Number:
        """Is it an upright rectangle, with all of `pixel_box` covered?"""
        is_upright = (self.edges[..., 0, :] == self.edges[..., 1, :]).any(axis=-1).all(axis=-1)
        return self.has_area & is_upright & (self.points.shape[-2] == 4)

    def contains(self, x: Number, y: Number) -> Number:
        """Are the points inside, by the even-odd rule?"""
        inside = np.zeros(np.broadcast(x, y).shape, bool)
        if self.has_area:
            for (x0, y0), (x1, y1) in self.edges.tolist():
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
        return bool(self.is_box) or self.crosses(box) or bool(self.contains(box[0], box[1]))

    @cached_property
    def has_area(self) -> Number:
        x, y = (self.points - self.points[..., :1, :]).T
        return self.closed & (np.abs(x[:-1] * y[1:] - x[1:] * y[:-1]).sum(axis=0) > 1e-4)

    @cached_property
    def edges(self) -> Floats:
        """[..., edge, end, axis]"""
        count = self.points.shape[-2]
        starts = np.arange(count if self.closed or count == 1 else count - 1)
        return self.points[..., np.transpose([starts, (starts + 1) % count]), :]

    def _edges_near(self, box: Box) -> Floats:
        low, high = self.edges.min(axis=1), self.edges.max(axis=1)
        return self.edges[((low <= box[2:]) & (high >= box[:2])).all(axis=1)]


def corner_steps(radius: float) -> int:
    """How many points make a quarter of a circle."""
    return min(64, 4 + int(math.sqrt(max(radius, 0)) * 2))
