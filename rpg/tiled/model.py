"""Plain map data: what a Tiled file says, with defaults, templates and groups resolved."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pytiled_parser import Color as Colour
from pytiled_parser import Frame
from pytiled_parser import TiledMap as TiledMap
from pytiled_parser.tiled_object import Text

from rpg.tiled.errors import MapWarning
from rpg.tiled.images import ImageSource

FLIP_HORIZONTAL = 0x80000000
FLIP_VERTICAL = 0x40000000
FLIP_DIAGONAL = 0x20000000  # a turn of 60 degrees on a hexagonal map
TURN_120 = 0x10000000
GID_MASK = 0x0FFFFFFF

# The renderer's shader numbers them in this order.
BLEND_MODES = (
    *("normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge"),
    *("color-burn", "hard-light", "soft-light", "difference", "exclusion"),
)

Point = tuple[float, float]
Shape = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]

# Names are as typed. A value is a str, int, float, bool, Colour, absolute Path (file),
# int (object id), dict (class), list, or None (an unset colour or file).
Properties = dict[str, Any]


@dataclass(eq=False, kw_only=True)
class Classed:
    """Whatever Tiled lets have a class and custom properties."""

    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    defaulted: frozenset[str] = frozenset()  # the properties that only its class gave it


@dataclass(eq=False)
class MapObject(Classed):
    """An object, with what it inherits from its template, tile and class filled in."""

    id: int  # unique in its map, also where the file gives none
    name: str = ""
    shape: Shape = "rectangle"
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0
    rotation: float = 0  # degrees clockwise about (x, y)
    visible: bool = True
    opacity: float = 1
    gid: int = 0  # with its flip bits
    points: tuple[Point, ...] = ()  # relative to (x, y)
    text: Text | None = None  # only its wording and style count, not its id or place


@dataclass(eq=False)
class Tile(Classed):
    id: int
    image: ImageSource
    rect: tuple[int, int, int, int]  # x, y, width and height within the image
    frames: tuple[Frame, ...] = ()  # their durations are in milliseconds
    shapes: tuple[MapObject, ...] = ()  # collision shapes, from the tile's top-left corner


@dataclass(eq=False)
class Tileset(Classed):
    name: str
    first_gid: int
    path: Path  # its own file, or the map's when embedded
    tile_width: int
    tile_height: int
    image: ImageSource | None = None  # None for a collection of images
    tile_count: int = 0  # of a sheet, counted from the real image
    columns: int = 0
    margin: int = 0
    spacing: int = 0
    offset: Point = (0, 0)
    object_alignment: str = "unspecified"
    render_size: str = "tile"  # or "grid"
    fill_mode: str = "stretch"  # or "preserve-aspect-fit"
    described: dict[int, Tile] = field(default_factory=dict)  # the tiles that the file lists
    missing: bool = False  # its file was not found, so it has no tiles

    def has_tile(self, tile_id: int) -> bool:
        return tile_id in self.described or 0 <= tile_id < self.tile_count

    def tile(self, tile_id: int) -> Tile | None:
        if tile_id in self.described:
            return self.described[tile_id]
        if self.image is None or not 0 <= tile_id < self.tile_count:
            return None
        return Tile(tile_id, self.image, self.sheet_rect(tile_id))

    def sheet_rect(self, tile_id: int) -> tuple[int, int, int, int]:
        row, column = divmod(tile_id, self.columns)
        x = self.margin + column * (self.tile_width + self.spacing)
        y = self.margin + row * (self.tile_height + self.spacing)
        return x, y, self.tile_width, self.tile_height


@dataclass(eq=False, kw_only=True)
class Layer(Classed):
    """A group, or what all layers share. The drawing values alone include its groups'."""

    id: int  # unique in its map, also where the file gives none
    name: str = ""
    group: Layer | None = None
    visible: bool = True
    opacity: float = 1
    tint: tuple[float, ...] = (1, 1, 1, 1)  # red, green, blue and alpha
    offset: Point = (0, 0)
    parallax: Point = (1, 1)
    blend_mode: str = "normal"

    def lineage(self) -> Iterator[Layer]:
        """This layer, then the groups round it from the inside out."""
        layer: Layer | None = self
        while layer:
            yield layer
            layer = layer.group


@dataclass(eq=False, kw_only=True)
class TileLayer(Layer):
    # With flip bits, the size of the whole map: gids[row - first_row, column - first_column].
    gids: NDArray[np.uint32] = field(default_factory=lambda: np.zeros((0, 0), np.uint32))
    # The distinct values in `gids`, sorted, without 0.
    used: NDArray[np.uint32] = field(default_factory=lambda: np.zeros(0, np.uint32))


@dataclass(eq=False, kw_only=True)
class ObjectLayer(Layer):
    objects: list[MapObject] = field(default_factory=list)
    draw_order: str = "topdown"  # or "index"


@dataclass(eq=False, kw_only=True)
class ImageLayer(Layer):
    image: ImageSource | None = None
    repeat_x: bool = False
    repeat_y: bool = False


@dataclass(eq=False)
class MapData(Classed):
    path: Path  # absolute
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    orientation: str = "orthogonal"
    render_order: str = "right-down"
    infinite: bool = False
    first_column: int = 0  # an infinite map spans its chunks, which may start below zero
    first_row: int = 0
    declared_rows: int = 0  # the height in the file, which places an isometric map on the canvas
    hex_side: int = 0
    stagger_axis: str = "y"
    stagger_index: str = "odd"
    skew: tuple[int, int] = (0, 0)  # on an oblique map: pixels right a row, and down a column
    parallax_origin: Point = (0, 0)
    background: Colour | None = None
    tilesets: list[Tileset] = field(default_factory=list)  # in order of first_gid
    layers: list[Layer] = field(default_factory=list)  # bottom to top, groups flattened away
    warnings: list[MapWarning] = field(default_factory=list)
    files: set[Path] = field(default_factory=set)  # every file it names, itself and absent ones too
    document: str = ""  # the JSON of a map made in code, for which `path` need not be a file

    def anchor(self, tileset: Tileset | None) -> Point:
        """Where a tile object's X and Y lie in its image, from (0, 0) at top left to (1, 1)."""
        alignment = tileset.object_alignment if tileset else "unspecified"
        if alignment == "unspecified":
            alignment = "bottom" if self.orientation == "isometric" else "bottomleft"
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        return across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5

    def find_tile(self, gid: int) -> tuple[Tileset, Tile] | None:
        """What a gid stands for, whatever its flip bits; None if no tileset has it."""
        gid = int(gid) & GID_MASK
        index = bisect_right(self.tilesets, gid, key=lambda tileset: tileset.first_gid) - 1
        if gid == 0 or index < 0:
            return None
        tileset = self.tilesets[index]
        tile = tileset.tile(gid - tileset.first_gid)
        return (tileset, tile) if tile else None


@dataclass(frozen=True)
class WorldPart:
    path: Path  # absolute
    x: int
    y: int
    width: int = 0  # 0 where the world does not say
    height: int = 0


@dataclass(frozen=True)
class World:
    path: Path
    parts: tuple[WorldPart, ...]

    @cached_property
    def by_path(self) -> dict[Path, WorldPart]:
        return {part.path: part for part in self.parts}
