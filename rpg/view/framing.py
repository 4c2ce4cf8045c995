"""The part of the canvas that a picture of a whole map or world shows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rpg.space.grid import Box, bounding, grid_of, shifted
from rpg.space.outline import IntBox, rounded_out
from rpg.tiled.errors import MapError
from rpg.tiled.model import ImageLayer, MapData, Point, TileLayer

MOST_PIXELS = 1 << 29  # 2 GB of memory


def map_frame(source: MapData) -> IntBox:
    """All the cells, wherever the offsets of layers put them, and the images that overhang."""
    cells = [shifted(_bounds(source), *layer.offset) for layer in source.layers]
    return rounded_out(bounding([world_frame([(source, (0, 0))]), *cells]))


def world_frame(parts: Iterable[tuple[MapData, Point]]) -> IntBox:
    """Maps at offsets, with their image layers. As in Tiled, layer offsets get no room here."""
    boxes = (shifted(area, *offset) for source, offset in parts for area in _areas(source))
    return rounded_out(bounding(boxes))


def check_size(path: Path, frame: IntBox) -> None:
    width, height = frame[2] - frame[0], frame[3] - frame[1]
    if not 0 < width * height <= MOST_PIXELS:
        message = (
            f"Its picture would be {width:,} x {height:,} pixels, and the limit is "
            f"{MOST_PIXELS:,} in all. Draw it as several smaller maps."
        )
        raise MapError(path, message, "too-large")


def _areas(source: MapData) -> Iterator[Box]:
    """The cells, and each image layer. One that repeats along an axis is cut off with the map."""
    left, top, right, bottom = _bounds(source)
    yield left, top, right, bottom
    for layer in source.layers:
        if isinstance(layer, ImageLayer) and layer.image and layer.visible:
            x, y = layer.offset
            xs = (left, right) if layer.repeat_x else (x, x + layer.image.width)
            ys = (top, bottom) if layer.repeat_y else (y, y + layer.image.height)
            yield xs[0], ys[0], xs[1], ys[1]


def _bounds(source: MapData) -> IntBox:
    painted = any(isinstance(each, TileLayer) and len(each.used) for each in source.layers)
    if source.infinite and not painted:
        source = replace(source, first_column=0, first_row=0, columns=1, rows=1)
    left, top, right, bottom = grid_of(source).canvas_bounds
    return int(left), int(top), int(left) + int(right - left), int(top) + int(bottom - top)
