"""The part of the canvas that a picture of a whole map or world shows, as in tmxrasterizer."""

import math
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from rpg.space.grid import grid_of
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point, TiledMap, TileLayer

Area = tuple[int, int, int, int]  # left, top, right, bottom

MOST_PIXELS = 1 << 29  # 2 GB of memory


def map_frame(source: TiledMap) -> Area:
    """The map's bounds on its canvas, widened by the offsets of its layers."""
    left, top, right, bottom = _bounds(source)
    xs, ys = zip((0, 0), *(layer.offset for layer in source.layers), strict=True)
    return (
        left + math.floor(min(xs)),
        top + math.floor(min(ys)),
        right + math.ceil(max(xs)),
        bottom + math.ceil(max(ys)),
    )


def world_frame(parts: Iterable[tuple[TiledMap, Point]]) -> Area:
    """The bounds of maps at offsets. Here tmxrasterizer makes no room for layer offsets."""
    boxes = [
        [round(side + shift) for side, shift in zip(_bounds(source), offset * 2, strict=True)]
        for source, offset in parts
    ]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def check_size(path: Path, frame: Area) -> None:
    width, height = frame[2] - frame[0], frame[3] - frame[1]
    if not 0 < width * height <= MOST_PIXELS:
        message = (
            f"Its picture would be {width:,} x {height:,} pixels, and the limit is "
            f"{MOST_PIXELS:,} in all. Draw it as several smaller maps."
        )
        raise MapError(path, message, "too-large")


def _bounds(source: TiledMap) -> Area:
    painted = any(isinstance(each, TileLayer) and len(each.used) for each in source.layers)
    if source.infinite and not painted:
        source = replace(source, first_column=0, first_row=0, columns=1, rows=1)
    left, top, right, bottom = grid_of(source).canvas_bounds
    return int(left), int(top), int(left) + int(right - left), int(top) + int(bottom - top)
