"""A map's tiles drawn plainly with Pillow, as a guide to the eye where there may be no OpenGL."""

from functools import cache

import numpy as np
from PIL import Image

from rpg.level.level import Level
from rpg.level.shapes import object_outline
from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource
from rpg.tiled.model import FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, ObjectLayer, TileLayer

_MOST_CELLS = 300 * 300  # on a larger map, tiles would be specks
_BARE = (150, 150, 150, 255)
_FLIPS = (
    (FLIP_DIAGONAL, Image.Transpose.TRANSPOSE),
    (FLIP_HORIZONTAL, Image.Transpose.FLIP_LEFT_RIGHT),
    (FLIP_VERTICAL, Image.Transpose.FLIP_TOP_BOTTOM),
)


def backdrop(level: Level, size: tuple[int, int], scale: float) -> Image.Image:
    picture = Image.new("RGBA", size, _BARE)
    if level.columns * level.rows > _MOST_CELLS:
        return picture
    grid, (left, top, _, _) = level.grid, level.grid.canvas_bounds

    @cache
    def sheet(source: ImageSource) -> Image.Image:
        try:
            return Image.fromarray(source.pixels())
        except MapError:
            return Image.new("RGBA", (1, 1))

    @cache
    def stamp(gid: int, width: float = 0, height: float = 0) -> Image.Image | None:
        if not (found := level.source.find_tile(gid)):
            return None
        x, y, across, down = found[1].rect
        image = sheet(found[1].image).crop((x, y, x + across, y + down))
        for flag, flip in _FLIPS:
            image = image.transpose(flip) if gid & flag else image
        sides = np.ceil(np.multiply((width or image.width, height or image.height), scale))
        return image.resize(np.clip(sides, 1, size).astype(int).tolist(), Image.Resampling.BOX)

    def put(image: Image.Image | None, x: float, bottom: float) -> None:
        if image:
            corner = int((x - left) * scale), int(np.ceil((bottom - top) * scale)) - image.height
            picture.paste(image, corner, image)

    shown = level.shown_layers({})
    for layer in (each for each in level.source.layers if each.id in shown):
        if isinstance(layer, TileLayer):
            row, column = np.nonzero(layer.gids)
            xs, ys = grid.tile_to_canvas(column + grid.first_column, row + grid.first_row)
            for gid, x, y in zip(layer.gids[row, column].tolist(), xs, ys, strict=True):
                put(stamp(gid), x + layer.offset[0], y + layer.offset[1])
        elif isinstance(layer, ObjectLayer):
            for obj in sorted((o for o in layer.objects if o.gid and o.visible), key=lambda o: o.y):
                outline = object_outline(level.source, grid, layer, obj)
                box = outline.mapped(grid.pixel_to_canvas).box
                put(stamp(obj.gid, obj.width, obj.height), box[0], box[3])
    return picture
