"""Tiles with what Tiled needs to know of them, and the writing of `.tsx` files."""

import xml.etree.ElementTree as ET
from dataclasses import dataclass, field

import numpy as np

from art.picture import ROOT, Picture, sheet

FOLDER = "maps/tilesets"
SIZE = 16
COLUMNS = 16

Box = tuple[int, int, int, int]
WHOLE: list[Box] = [(0, 0, SIZE, SIZE)]


@dataclass
class Tile:
    name: str
    picture: Picture
    blocks: list[Box] = field(default_factory=list)
    later_frames: list[Picture] = field(default_factory=list)
    frame_ms: int = 280
    probability: float = 1
    # Terrain names clockwise from the top edge, edges and corners in turn; "" is none.
    wang: tuple[str, ...] = ()


@dataclass
class WangSet:
    name: str
    kind: str
    colours: dict[str, str]


def boxes(blocked: np.ndarray, step: int = 4) -> list[Box]:
    """A few rectangles over a tile's blocked pixels, on a coarse grid so that bodies slide."""
    count = SIZE // step
    cells = blocked.reshape(count, step, count, step).mean(axis=(1, 3)) >= 0.5
    found = []
    while cells.any():
        y, x = map(int, np.argwhere(cells)[0])
        width = int(np.cumprod(cells[y, x:]).sum())
        height = int(np.cumprod(cells[y:, x : x + width].all(axis=1)).sum())
        cells[y : y + height, x : x + width] = False
        found.append((x * step, y * step, width * step, height * step))
    return found


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> ET.Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return _add(ET.Element("file"), "tileset", version="1.8", name=name, **sizes)


def _describe(root: ET.Element, tile: Tile, ids: list[int]) -> ET.Element:
    element = _add(root, "tile", id=ids[0])
    if tile.probability != 1:
        element.set("probability", str(tile.probability))
    _add(_add(element, "properties"), "property", name="name", value=tile.name)
    if tile.blocks:
        group = _add(element, "objectgroup", draworder="index")
        for number, (x, y, width, height) in enumerate(tile.blocks, 1):
            _add(group, "object", id=number, x=x, y=y, width=width, height=height)
    if tile.later_frames:
        animation = _add(element, "animation")
        for frame_id in ids:
            _add(animation, "frame", tileid=frame_id, duration=tile.frame_ms)
    return element


def _add_wang_set(parent: ET.Element, wang_set: WangSet, tiles: dict[int, Tile]) -> None:
    names = ["", *wang_set.colours]
    members = {i: t for i, t in tiles.items() if any(t.wang) and set(t.wang) <= set(names)}
    plain = {
        name: next(i for i, tile in members.items() if set(tile.wang) - {""} == {name})
        for name in wang_set.colours
    }
    element = _add(parent, "wangset", name=wang_set.name, type=wang_set.kind, tile=plain[names[1]])
    for name, colour in wang_set.colours.items():
        _add(element, "wangcolor", name=name, color=colour, tile=plain[name], probability=1)
    for tile_id, tile in members.items():
        wang_id = ",".join(str(names.index(name)) for name in tile.wang)
        _add(element, "wangtile", tileid=tile_id, wangid=wang_id)


def _write(root: ET.Element, folder: str) -> None:
    ET.indent(root, " ")
    text = ET.tostring(root, encoding="UTF-8", xml_declaration=True)
    (ROOT / folder / f"{root.get('name')}.tsx").write_bytes(text + b"\n")


def _frame_ids(tiles: dict[int, Tile], first_free: int) -> dict[int, list[int]]:
    """Animation frames go after all the tiles, out of a map maker's way."""
    ids = {}
    for tile_id, tile in tiles.items():
        ids[tile_id] = [tile_id, *range(first_free, first_free + len(tile.later_frames))]
        first_free += len(tile.later_frames)
    return ids


def write_sheet(
    name: str, rows: list[list[Tile]], wang_sets: list[WangSet], folder: str = FOLDER
) -> None:
    """Each list of tiles starts a new row of the sheet."""
    tiles: dict[int, Tile] = {}
    count = 0
    for row in rows:
        tiles.update(enumerate(row, count))
        count += -(-len(row) // COLUMNS) * COLUMNS
    frame_ids = _frame_ids(tiles, count)
    pictures = [tiles[i].picture if i in tiles else Picture(SIZE, SIZE) for i in range(count)]
    image = sheet(pictures + [f for tile in tiles.values() for f in tile.later_frames], COLUMNS)
    image.save(f"{folder}/{name}.png")
    root = _tileset(name, SIZE, SIZE, image.height // SIZE * COLUMNS, COLUMNS)
    _add(root, "image", source=f"{name}.png", width=image.width, height=image.height)
    for tile_id, tile in tiles.items():
        _describe(root, tile, frame_ids[tile_id])
    sets = _add(root, "wangsets")
    for wang_set in wang_sets:
        _add_wang_set(sets, wang_set, tiles)
    _write(root, folder)


def write_collection(name: str, tiles: list[Tile], folder: str = FOLDER) -> None:
    width = max(tile.picture.width for tile in tiles)
    height = max(tile.picture.height for tile in tiles)
    root = _tileset(name, width, height, sum(1 + len(t.later_frames) for t in tiles), 0)
    _add(root, "grid", orientation="orthogonal", width=1, height=1)
    next_id = 0
    for tile in tiles:
        frames = [tile.picture, *tile.later_frames]
        ids = list(range(next_id, next_id + len(frames)))
        next_id += len(frames)
        for index, frame in enumerate(frames):
            element = _add(root, "tile", id=ids[index]) if index else _describe(root, tile, ids)
            source = f"{name}/{tile.name}{f'-frame-{index + 1}' if index else ''}.png"
            frame.save(f"{folder}/{source}")
            _add(element, "image", width=frame.width, height=frame.height, source=source)
    _write(root, folder)
