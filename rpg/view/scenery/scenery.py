"""One map, ready to be drawn."""

import math
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from rpg.level.depth import Depth, layer_depths
from rpg.space.grid import Box, shifted
from rpg.tiled.errors import MapError
from rpg.tiled.model import Layer, MapData, Point
from rpg.view import instancing
from rpg.view.atlas import Atlas, AtlasFullError
from rpg.view.instancing import REGION, Rows
from rpg.view.scenery.image_table import ImageTable
from rpg.view.scenery.layer_quads import (
    IMAGE,
    LayerQuads,
    quads_of,
)
from rpg.view.scenery.placement import Placer
from rpg.view.viewport import Viewport


class DrawBatch(NamedTuple):
    atlas: Atlas
    blend_mode: str
    tint_alpha: float  # of a blended layer
    rows: Rows


class PaintArea(NamedTuple):
    box: Box
    detail: float  # texels a canvas pixel
    parallax_view: Viewport | None


class Scenery:
    """Holds only the images that the map uses; cells are read from the map as they come into view.

    Raises MapError where an image cannot be decoded.
    """

    def __init__(
        self, ctx: Context, source: MapData, depths: Mapping[int, Depth] | None = None
    ) -> None:
        placer = Placer(source, ImageTable(Atlas(ctx)))
        self.source, self.grid, self.images = source, placer.grid, placer.images
        self.visible_layers = frozenset(layer.id for layer in source.layers if layer.visible)
        depths = depths or layer_depths(source)
        try:
            layers = [quads_of(placer, layer, depths[layer.id]) for layer in source.layers]
        except AtlasFullError as error:
            message = f"The map uses {error}, which is too much to draw. Use smaller images."
            raise MapError(source.path, message, "too-large") from None
        self.images.finish()
        self.layers = [layer for layer in layers if len(layer.table)]
        # Whether zooming in shows nothing but larger pixels.
        self.pixel_perfect = all(self._is_pixel_perfect(layer) for layer in self.layers)

    def _is_pixel_perfect(self, quads: LayerQuads) -> bool:
        scales = quads.table[:, instancing.SIZE] / self.images.regions[quads.image_numbers, 2:]
        turns = quads.table[:, instancing.ROTATION] / 90
        corners = quads.table[:, instancing.CENTRE] - quads.reach
        halfway = np.isclose((corners + quads.layer.offset) % 1, 0.5)
        uneven = np.any(scales % 1) or np.any(turns % 1) or np.any(halfway)
        return quads.layer.parallax == (1, 1) and not uneven


@dataclass(frozen=True)
class PlacedScenery:
    """A map as one frame shows it. Make a new one for each frame; it costs nothing."""

    scenery: Scenery
    offset: Point = (0, 0)  # where its canvas origin lies on the view's canvas
    layers: Set[int] | None = None  # ids to show; by default, those visible in the file
    without: Set[int] = frozenset()  # ids of objects to leave out

    def __post_init__(self) -> None:
        # Copies, because a compositor compares this frame's with the last one's.
        shown = self.scenery.visible_layers if self.layers is None else frozenset(self.layers)
        object.__setattr__(self, "layers", shown)
        object.__setattr__(self, "without", frozenset(self.without))

    @property
    def shown(self) -> list[LayerQuads]:
        return [each for each in self.scenery.layers if each.layer.id in (self.layers or ())]

    def batches(self, paint_area: PaintArea) -> Iterator[DrawBatch]:
        """What to draw, in order."""
        images = self.scenery.images
        # Normal layers share a batch. A blended layer must see the one before it.
        runs = groupby(self.shown, key=lambda each: each.layer.blend_mode == "normal" or each)
        for run in (list(layers) for _, layers in runs):
            rows = np.concatenate([self._within(each, paint_area) for each in run])
            if len(rows):
                rows[:, REGION] = images.regions.take(rows[:, IMAGE].astype(int), axis=0)
                yield DrawBatch(images.atlas, run[0].layer.blend_mode, run[0].layer.tint[3], rows)

    def changed_since(self, regions: Rows, paint_area: PaintArea) -> Box | None:
        """The box round those tiles in the area whose frame differs from an earlier one."""
        changed = (self.scenery.images.regions != regions).any(axis=1)
        layers = [each for each in self.shown if changed[each.image_numbers].any()]
        if not layers:
            return None
        rows = np.concatenate([self._within(each, paint_area) for each in layers])
        rows = rows[changed[rows[:, IMAGE].astype(int)]]
        if not len(rows):
            return None
        centres, reach = rows[:, instancing.CENTRE], instancing.half_extents(rows)
        left, top = (centres - reach).min(axis=0).tolist()
        right, bottom = (centres + reach).max(axis=0).tolist()
        return left, top, right, bottom

    def _within(self, quads: LayerQuads, paint_area: PaintArea) -> Rows:
        layer, (box, detail, view) = quads.layer, paint_area
        dx, dy = self.offset[0] + layer.offset[0], self.offset[1] + layer.offset[1]
        if view and layer.parallax != (1, 1):
            dx, dy = dx + self._drift(layer, view, 0), dy + self._drift(layer, view, 1)
        rows = quads.within(shifted(box, -dx, -dy), detail, frozenset(self.without))
        return instancing.move(rows, dx, dy) if dx or dy else rows

    def _drift(self, layer: Layer, view: Viewport, axis: int) -> float:
        """The shift that parallax gives, in whole screen pixels so that the art stays steady."""
        origin = self.offset[axis] + self.scenery.source.parallax_origin[axis]
        centre = view.corner[axis] + (view.width, view.height)[axis] / 2
        shift = (centre - origin * view.zoom) * (1 - layer.parallax[axis])
        return math.floor(shift + 0.5) / view.zoom
