"""What can be seen of a layer before anything is decided: its names, and how it is painted."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rpg.level.guess.claims import BLOCKING, claimed_by_tile, claimed_part, ways_in
from rpg.level.guess.vocabulary import Name, read_name
from rpg.level.reading import Solid, has_extent
from rpg.space.arrays import Bools
from rpg.tiled.errors import MapError
from rpg.tiled.model import (
    GID_MASK,
    Layer,
    MapData,
    MapObject,
    ObjectLayer,
    Properties,
    Tile,
    TileLayer,
    Tileset,
)

FULL_SHARE = 0.97  # a layer painted so fully cannot all be walls
_MOST_PIXELS_READ = 1 << 20  # a larger sheet takes too long to decode for a guess
_MANY_SHAPES = 5
_DECIDING_SHARE = 0.3
_MARKER_KINDS = 2  # a layer with no more kinds of tile may be all markers


@dataclass(eq=False)
class LayerFacts:
    source: MapData
    layer: Layer

    @cached_property
    def names(self) -> list[tuple[str, Name]]:
        """Its name and class and then its groups', each with the words to cite it by."""
        found = []
        for each in self.layer.lineage():
            whose = "its" if each is self.layer else "its group's"
            found.append((f"{whose} name '{each.name}'", read_name(each.name)))
            if each.class_name:
                found.append((f"{whose} class '{each.class_name}'", read_name(each.class_name)))
        return found

    def means(self, *meanings: str) -> bool:
        return any(name.means(*meanings) for _, name in self.names)

    @cached_property
    def holds_doors(self) -> bool:
        return self.means("door") or self.names[0][1].begins_with("target")

    @cached_property
    def ways(self) -> Properties:
        return ways_in(self.layer)

    @property
    def is_unexplained(self) -> bool:
        """Do its names and properties say nothing of what it is for?"""
        told = {meaning for _, name in self.names for meaning in name.meanings | name.denied}
        return (
            told <= {"filler", "things", "map", "no", "target", "mask"}
            and not self.layer.properties
        )

    @cached_property
    def claim(self) -> tuple[Solid | None, str]:
        """What its properties, or else its groups', say of whether it blocks."""
        claims = (claimed_part("", each.properties) for each in self.layer.lineage())
        return next((claim for claim in claims if claim[0] is not None), (None, ""))

    @cached_property
    def tiles(self) -> dict[int, tuple[Tileset, Tile]]:
        """The tiles that a tile layer uses, by gid."""
        gids = self.layer.used.tolist() if isinstance(self.layer, TileLayer) else []
        return {gid: found for gid in gids if (found := self.source.find_tile(gid))}

    @cached_property
    def tile_claims(self) -> dict[int, tuple[Solid, str]]:
        """For each gid whose class or properties say whether it blocks: what, and in what words."""
        claims = {
            gid: claimed_by_tile(tileset, tile)
            for gid, (tileset, tile) in self.tiles.items()
            if tile.class_name or tile.properties
        }
        return {gid: (part, words) for gid, (part, words) in claims.items() if part is not None}

    @property
    def objects(self) -> list[MapObject]:
        return self.layer.objects if isinstance(self.layer, ObjectLayer) else []

    @cached_property
    def shapes(self) -> list[MapObject]:
        """The layer's objects that cover some ground."""
        return [obj for obj in self.objects if has_extent(obj) and obj.shape != "text"]

    @cached_property
    def blank_shapes(self) -> list[MapObject]:
        """Those with no name, class, picture or properties."""
        return [o for o in self.shapes if not (o.name or o.class_name or o.gid or o.properties)]

    @property
    def is_bare(self) -> bool:
        """Is it mostly blank shapes? If they are many, points beside them do not count."""
        blank = len(self.blank_shapes)
        return blank >= max(2, 0.7 * len(self.shapes if blank >= _MANY_SHAPES else self.objects))

    @cached_property
    def painted(self) -> Bools:
        if isinstance(self.layer, TileLayer):
            return self.layer.gids != 0
        return np.zeros((self.source.rows, self.source.columns), bool)

    @cached_property
    def covered(self) -> Bools:
        """The cells that its tiles are drawn over. A large tile reaches up and to the right."""
        source, covered = self.source, self.painted.copy()
        by_size = defaultdict(list)
        for gid, (tileset, tile) in self.tiles.items():
            if tileset.render_size == "tile" and source.orientation == "orthogonal":
                size = tile.rect[2] / source.tile_width, tile.rect[3] / source.tile_height
                by_size[min(round(size[0]), 8), min(round(size[1]), 8)].append(gid)
        for (columns, rows), gids in by_size.items():
            if columns * rows > 1:
                cells = np.pad(self.cells_with(gids), ((0, rows - 1), (columns - 1, 0)))
                covered |= sliding_window_view(cells, (rows, columns)).any(axis=(2, 3))
        return covered

    @cached_property
    def solid_cells(self) -> Bools:
        """The cells whose tiles say that they block, or have collision shapes."""
        shaped = [gid for gid, (_, tile) in self.tiles.items() if tile.shapes]
        return self.marked_cells | self.cells_with(shaped)

    @cached_property
    def marked_cells(self) -> Bools:
        """The cells whose tiles say that they block."""
        return self.cells_with([gid for gid, (part, _) in self.tile_claims.items() if part])

    @cached_property
    def passable_tiles(self) -> set[int]:
        """The gids of the tiles that say that they do not block."""
        return {gid for gid, (part, _) in self.tile_claims.items() if not part}

    @cached_property
    def passable_cells(self) -> Bools:
        return self.cells_with(list(self.passable_tiles))

    @property
    def tiles_decide(self) -> bool:
        """Do so many of its tiles say that they block, that the game must ask each?"""
        kinds = sum(bool(part) for part, _ in self.tile_claims.values()) / max(1, len(self.tiles))
        return max(kinds, self.marked_cells.sum() / max(1, self.painted.sum())) > _DECIDING_SHARE

    @property
    def is_full(self) -> bool:
        return bool(self.painted.mean() > FULL_SHARE)

    def cells_with(self, gids: list[int]) -> Bools:
        if not gids or not isinstance(self.layer, TileLayer):
            return np.zeros_like(self.painted)
        return np.isin(self.layer.gids, gids)

    @property
    def holds_the_player(self) -> bool:
        """WorkAdventure draws the characters at an object layer with this name."""
        return isinstance(self.layer, ObjectLayer) and self.names[0][1].words == ("floor", "layer")

    @property
    def is_faded(self) -> bool:
        return not self.layer.visible or self.layer.opacity < 0.9

    @property
    def is_buried(self) -> bool:
        """Does a floor that is drawn later cover it, and all the rest of the map?"""
        layers = self.source.layers
        later = (LayerFacts(self.source, each) for each in layers[layers.index(self.layer) + 1 :])
        return any(f.layer.visible and f.means("floor") and f.painted.all() for f in later)

    @cached_property
    def has_few_tiles(self) -> bool:
        used = self.layer.used.tolist() if isinstance(self.layer, TileLayer) else []
        return 0 < len({gid & GID_MASK for gid in used}) <= _MARKER_KINDS

    @cached_property
    def has_flat_tiles(self) -> bool:
        """Is it painted with one or two tiles that are blank, or of one garish or faint colour?"""
        return (
            self.has_few_tiles
            and bool(self.tiles)
            and all(_is_flat(t) for _, t in self.tiles.values())
        )

    @cached_property
    def has_marker_tileset(self) -> bool:
        return bool(self.tiles) and all(map(is_marker_tileset, (s for s, _ in self.tiles.values())))


def is_red(tile: Tile) -> bool:
    if (pixels := _pixels(tile)) is None:
        return False
    red, green, _, alpha = np.median(pixels, axis=0)
    return bool(red > 200 and green < 60 and alpha)


def _pixels(tile: Tile) -> NDArray[np.uint8] | None:
    image, (x, y, width, height) = tile.image, tile.rect
    if image.missing or image.width * image.height > _MOST_PIXELS_READ:
        return None
    try:
        return image.pixels_of(image.decoded().crop((x, y, x + width, y + height))).reshape(-1, 4)
    except MapError:
        return None


def _is_flat(tile: Tile) -> bool:
    if (pixels := _pixels(tile)) is None:
        return False
    red, green, blue, alpha = pixels[0].tolist()
    is_garish = red > 200 and green < 60 and not 60 < blue < 200  # red or magenta
    is_faint = alpha < 255 and red > max(green, 100)  # a shadow is black, and water is blue
    return not pixels[:, 3].any() or (bool((pixels == pixels[0]).all()) and (is_garish or is_faint))


def is_marker_tileset(tileset: Tileset) -> bool:
    """Is it named for collision, and too small to be a game's art?"""
    return read_name(tileset.name).means_only(*BLOCKING) and tileset.tile_count <= 64
