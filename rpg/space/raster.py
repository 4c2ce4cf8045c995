"""The pixels that shapes cover, worked out for many shapes at once."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.outline import IntBox, Outline

_HAIR_PIXELS = 1e-4


def bitmap(outlines: Iterable[Outline], rect: IntBox) -> Bools:
    """The pixels of `rect`, as [y, x], that any of the shapes covers any part of."""
    return Edges(outlines, rect).bitmap(rect)


class Edges:
    """The edges of some shapes. Of a stack, only those that reach into `box` are kept."""

    def __init__(self, outlines: Iterable[Outline], box: IntBox) -> None:
        alike = defaultdict(list)
        for outline in outlines:
            points = outline.stack
            if len(near := points[outline.reaching(box)] if len(points) > 1 else points):
                alike[near.shape[1], outline.closed].append(near)
        edges, shapes, traits, count = [np.zeros((0, 2, 2))], [np.zeros(0, int)], [], 0
        for (_, closed), stacks in alike.items():
            stack = Outline(np.concatenate(stacks), closed)
            own = _boxes_in_whole_pixels(stack).edges
            edges.append(own.reshape(-1, 2, 2))
            shapes.append(np.arange(count, count := count + len(own)).repeat(own.shape[1]))
            traits.append([stack.has_area, stack.is_box])
        self._edges = np.concatenate(edges)  # [edge, end, axis]
        self._shapes = np.concatenate(shapes)  # the number of each edge's shape
        per_shape = np.concatenate([np.zeros((2, 0), bool), *traits], axis=1)
        self._has_area, self._is_box = per_shape[:, self._shapes]
        self._low, self._high = np.sort(self._edges, axis=1).transpose(1, 0, 2)

    def __len__(self) -> int:
        return len(self._edges)

    def near(self, rect: IntBox) -> Bools:
        """Which may meet a box. If none does, the box is all covered or all clear."""
        (left, top), (right, bottom) = self._low.T, self._high.T
        return (left <= rect[2]) & (right >= rect[0]) & (top <= rect[3]) & (bottom >= rect[1])

    def bitmap(self, rect: IntBox) -> Bools:
        left, top, right, bottom = rect
        bits = self._filled(rect)
        if len(slanted := np.flatnonzero(self.near(rect) & ~self._is_box)):
            x, y = self._crossed(slanted, rect)
            within = (x >= left) & (y >= top) & (x < right) & (y < bottom)
            bits[y[within] - top, x[within] - left] = True
        return bits

    def _filled(self, rect: IntBox) -> Bools:
        """The pixels whose centres are inside a shape, by the even-odd rule."""
        left, top, right, bottom = rect
        width, height = right - left + 1, bottom - top
        first, past = (np.ceil(y[:, 1] - 0.5).clip(top, bottom) for y in (self._low, self._high))
        edge, row = _counted_up(first, (past - first) * self._has_area)
        (x0, y0), (x1, y1) = self._edges[edge].transpose(1, 2, 0)
        x = x0 + (row + 0.5 - y0) * (x1 - x0) / (y1 - y0)
        pixel = ((row - top) * width + np.ceil(x - 0.5 - left).clip(0, width - 1)).astype(int)
        # In this order, the crossings go into their shape and out of it by turns.
        pixel = np.sort(self._shapes[edge] * np.int64(width * height) + pixel) % (width * height)
        depth = np.zeros(width * height, np.int32)
        np.add.at(depth, pixel[::2], np.int32(1))
        np.subtract.at(depth, pixel[1::2], np.int32(1))
        return depth.cumsum(dtype=np.int32).reshape(height, width)[:, :-1] > 0

    def _crossed(self, which: Ints, rect: IntBox) -> Ints:
        """The pixels that edges pass through: at their ends, and on each side of every border."""
        start, end = self._edges[which].transpose(1, 2, 0)
        run, each = end - start, np.arange(len(which))
        edges: list[Ints] = [each, each]
        cuts = [np.zeros(len(which)), np.ones(len(which))]
        for axis in (0, 1):
            first = np.ceil(self._low[which, axis].clip(rect[axis]))
            last = np.floor(self._high[which, axis].clip(None, rect[axis + 2]))
            edge, border = _counted_up(first, (last - first + 1).clip(0) * (run[axis] != 0))
            edges.append(edge)
            cuts.append((border - start[axis][edge]) / run[axis][edge])
        edge, cut = np.concatenate(edges), np.concatenate(cuts)
        hair = (_HAIR_PIXELS / np.maximum(np.hypot(*run), 2 * _HAIR_PIXELS))[edge]
        along = np.array([cut - hair, cut + hair]).clip(hair, 1 - hair)
        points = start.take(edge, axis=1)[:, None] + run.take(edge, axis=1)[:, None] * along
        pixels = np.floor(points)
        # An edge on a pixel border covers nothing that the inside does not.
        on_border = (pixels[0] == points[0]) | (pixels[1] == points[1])
        counts = ~(on_border & self._has_area[which][edge])
        return np.array([pixels[0][counts], pixels[1][counts]], int)


def _boxes_in_whole_pixels(stack: Outline) -> Outline:
    """With each upright rectangle grown to the pixels that it touches: filling it is then all."""
    points = stack.points
    grown = np.where(points == points.min(axis=1)[:, None], np.floor(points), np.ceil(points))
    return Outline(np.where(stack.is_box[:, None, None], grown, points), stack.closed)


def _counted_up(firsts: Floats, counts: Floats) -> tuple[Ints, Floats]:
    """`count` whole numbers from each `first`, all in one array, and which run each belongs to."""
    lengths = counts.astype(int)
    run = np.arange(len(lengths)).repeat(lengths)
    return run, np.arange(len(run)) + (firsts - (lengths.cumsum() - lengths))[run]
