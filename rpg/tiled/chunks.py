"""Joins each tile layer's chunks into one array that spans the map."""

from functools import partial
from typing import NamedTuple

import numpy as np

from rpg.pacing import map_layers
from rpg.tiled import limits
from rpg.tiled.cell_encodings import Gids, decode
from rpg.tiled.fields import Fields

_CHUNK_CELLS = 16  # Tiled frames an infinite map by these, whatever size it saves chunks in


class CellRect(NamedTuple):
    """A rectangle of cells."""

    column: int
    row: int
    columns: int
    rows: int

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    def within(self, outer: "CellRect") -> tuple[slice, slice]:
        """The rows and columns of `outer`'s array that this covers."""
        top, left = self.row - outer.row, self.column - outer.column
        rows = slice(max(top, 0), max(top + self.rows, 0))
        return rows, slice(max(left, 0), max(left + self.columns, 0))


Block = tuple[CellRect, Fields]


def read_cells(
    root: Fields, layers: list[Fields], declared: CellRect, infinite: bool
) -> tuple[CellRect, list[Gids]]:
    """The map's span, and for each tile layer an array of that size."""
    blocks = [blocks_of(layer, declared, infinite) for layer in layers]
    spans = [span for in_layer in blocks for span, _ in in_layer]
    whole = _frame(spans) if infinite and spans else declared
    _check_size(root, whole, len(layers), sum(span.cells for span in spans), infinite)
    arrays = map_layers(partial(_assemble, whole), layers, blocks, cells=whole.cells)
    return _trimmed(whole, arrays) if infinite else (whole, arrays)


def blocks_of(layer: Fields, declared: CellRect, infinite: bool) -> list[Block]:
    x, y = layer.integer("x"), layer.integer("y")
    blocks = []
    for chunk in layer.children("chunks"):
        column, row = chunk.integer("x"), chunk.integer("y")
        size = chunk.integer("width", None, least=0), chunk.integer("height", None, least=0)
        blocks.append((CellRect(x + column, y + row, *size), chunk.at(f"chunk at {column},{row}")))
    data = layer.raw.get("data")
    blank = not data or (isinstance(data, str) and data.isspace())
    if not blank or not (blocks or infinite or data is None):
        columns = layer.integer("width", declared.columns, least=0)
        rows = layer.integer("height", declared.rows, least=0)
        span = CellRect(x + layer.integer("startx"), y + layer.integer("starty"), columns, rows)
        blocks.append((span, layer.inner({**layer.raw, "width": columns})))
    return blocks


def _frame(spans: list[CellRect]) -> CellRect:
    left = min(span.column for span in spans) // _CHUNK_CELLS * _CHUNK_CELLS
    top = min(span.row for span in spans) // _CHUNK_CELLS * _CHUNK_CELLS
    columns = max(max(span.column + span.columns for span in spans) - left, 1)
    rows = max(max(span.row + span.rows for span in spans) - top, 1)
    return CellRect(left, top, columns + -columns % _CHUNK_CELLS, rows + -rows % _CHUNK_CELLS)


def _check_size(root: Fields, whole: CellRect, layers: int, stored: int, infinite: bool) -> None:
    size = f"{whole.columns:,} x {whole.rows:,} cells"
    if max(whole.columns, whole.rows) > limits.MAP_SIDE_CELLS or whole.cells > limits.MAP_CELLS:
        mend = "Erase any stray tiles far from the rest, or split" if infinite else "Split"
        raise root.error(
            f"the map spans {size}, over the limit of {limits.MAP_CELLS:,} cells, or of "
            f"{limits.MAP_SIDE_CELLS:,} on a side. {mend} it into a world of smaller maps.",
            "too-large",
        )
    total = max(whole.cells * layers, stored)
    if total > limits.CELLS_IN_ALL_LAYERS:
        raise root.error(
            f"the tile layers hold {total:,} cells in all, over the limit of "
            f"{limits.CELLS_IN_ALL_LAYERS:,}. Merge layers, or split the map.",
            "too-large",
        )


def decode_block(layer: Fields, block: Fields, span: CellRect) -> Gids:
    encoding = layer.choice("encoding", ("csv", "base64"), strict=True)
    compression = layer.choice("compression", ("", "zlib", "gzip", "zstd"), encoding == "base64")
    return decode(block, span.cells, encoding, compression).reshape(span.shape)


def _assemble(whole: CellRect, layer: Fields, blocks: list[Block]) -> Gids:
    if len(blocks) == 1 and blocks[0][0] == whole:
        return decode_block(layer, blocks[0][1], whole)
    gids = np.zeros(whole.shape, np.uint32)
    for span, block in blocks:
        gids[span.within(whole)] = decode_block(layer, block, span)[whole.within(span)]
    return gids


def _trimmed(whole: CellRect, arrays: list[Gids]) -> tuple[CellRect, list[Gids]]:
    """Without the empty edges of chunks that were saved larger than Tiled's own."""
    rows = np.flatnonzero(np.any([gids.any(axis=1) for gids in arrays], axis=0)).tolist()
    columns = np.flatnonzero(np.any([gids.any(axis=0) for gids in arrays], axis=0)).tolist()
    if not rows:
        return whole, arrays
    size = columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1
    painted = _frame([CellRect(whole.column + columns[0], whole.row + rows[0], *size)])
    return painted, [np.ascontiguousarray(gids[painted.within(whole)]) for gids in arrays]
