"""One map, ready to be drawn."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

import numpy as np
from arcade.gl import Context

from rpg.level.depth import Depth, layer_depths
from rpg.space.grid import Box, grid_of, shifted
from rpg.tiled.errors import MapError
from rpg.tiled.model import Layer, MapData, Point
from rpg.view import instancing
from rpg.view.atlas import Atlas, AtlasFullError
from rpg.view.instancing import REGION, Rows
from rpg.view.scenery.image_table import ImageTable
from rpg.view.scenery.layer_quads import IMAGE, LayerQuads, quads_of
from rpg.view.viewport import Viewport


class DrawBatch(NamedTuple):
    atlas: Atlas
    blend_mode: str
    tint_alpha: float  # of a blended layer
    rows: Rows


class Scenery:
    """Holds only the images that the map uses; cells are read from the map as they come into view.

    Raises MapError where an image cannot be decoded.
    """

    def __init__(
        self, ctx: Context, source: MapData, depths: Mapping[int, Depth] | None = None
    ) -> None:
        self.source, self.grid = source, grid_of(source)
        self.images = ImageTable(Atlas(ctx), source)
        depths = depths or layer_depths(source)
        try:
            layers = [quads_of(self.images, layer, depths[layer.id]) for layer in source.layers]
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


class PlacedScenery(NamedTuple):
    """A map as one frame shows it. Make a new one for each frame; it costs nothing."""

    scenery: Scenery
    offset: Point = (0, 0)  # where its canvas origin lies on the view's canvas
    layers: frozenset[int] | None = None  # ids to show; by default, those visible in the file
    without: frozenset[int] = frozenset()  # ids of objects to leave out

    @property
    def shown(self) -> list[LayerQuads]:
        if self.layers is None:
            return [each for each in self.scenery.layers if each.layer.visible]
        return [each for each in self.scenery.layers if each.layer.id in self.layers]

    def batches(self, box: Box, view: Viewport | None) -> Iterator[DrawBatch]:
        """What to draw, in order. Without a `view` there is no parallax."""
        images = self.scenery.images
        # Normal layers share a batch. A blended layer must see the one before it.
        runs = groupby(self.shown, key=lambda each: each.layer.blend_mode == "normal" or each)
        for run in (list(layers) for _, layers in runs):
            rows = np.concatenate([self._within(each, box, view) for each in run])
            if len(rows):
                rows[:, REGION] = images.regions.take(rows[:, IMAGE].astype(int), axis=0)
                yield DrawBatch(images.atlas, run[0].layer.blend_mode, run[0].layer.tint[3], rows)

    def changed_since(self, regions: Rows, box: Box, view: Viewport | None) -> Box | None:
        """The box round those tiles in a box whose frame differs from an earlier one."""
        changed = (self.scenery.images.regions != regions).any(axis=1)
        layers = [each for each in self.shown if changed[each.image_numbers].any()]
        if not layers:
            return None
        rows = np.concatenate([self._within(each, box, view) for each in layers])
        rows = rows[changed[rows[:, IMAGE].astype(int)]]
        if not len(rows):
            return None
        centres, reach = rows[:, instancing.CENTRE], instancing.half_extents(rows)
        left, top = (centres - reach).min(axis=0).tolist()
        right, bottom = (centres + reach).max(axis=0).tolist()
        return left, top, right, bottom

    def _within(self, quads: LayerQuads, box: Box, view: Viewport | None) -> Rows:
        layer = quads.layer
        dx, dy = self.offset[0] + layer.offset[0], self.offset[1] + layer.offset[1]
        if view and layer.parallax != (1, 1):
            dx, dy = np.add((dx, dy), self._drift(layer, view))
        rows = quads.within(shifted(box, -dx, -dy), self.without)
        return instancing.move(rows, dx, dy) if dx or dy else rows

    def _drift(self, layer: Layer, view: Viewport) -> list[float]:
        """The shift that parallax gives, in whole screen pixels so that the art stays steady."""
        origin = np.add(self.offset, self.scenery.source.parallax_origin) * view.zoom
        centre = np.add(view.corner, (view.width / 2, view.height / 2))
        return list(np.floor((centre - origin) * np.subtract(1, layer.parallax) + 0.5) / view.zoom)
