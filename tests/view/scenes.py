"""Small maps in plain colours, made in memory."""

import numpy as np
from PIL import Image

from rpg.tiled.images import open_image
from rpg.tiled.model import MapData, Tile, TileLayer, Tileset

GREEN, BROWN, BLUE = (0, 160, 0, 255), (120, 80, 0, 255), (0, 0, 255, 255)
RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)


def block(colour, width=16, height=16):
    return np.full((height, width, 4), colour, np.uint8)


def cells(name, *rows, **options):
    """A tile layer from rows of digits; "." is empty."""
    gids = np.array([[int(each.replace(".", "0")) for each in row] for row in rows], np.uint32)
    return TileLayer(id=0, name=name, gids=gids, used=np.unique(gids[gids > 0]), **options)


def scene(folder, images, *layers, cell=(16, 16), orientation="orthogonal"):
    """The images get the gids from 1 up, and the layers the ids."""
    tileset = Tileset("tiles", 1, folder, *cell)
    for number, pixels in enumerate(images):
        Image.fromarray(pixels).save(path := folder / f"{number}.png")
        tileset.described[number] = Tile(number, open_image(path), (0, 0, *pixels.shape[1::-1]))
    for number, layer in enumerate(layers, 1):
        layer.id = number
    rows, columns = layers[0].gids.shape
    options = {"declared_rows": rows, "tilesets": [tileset], "layers": list(layers)}
    return MapData(folder / "scene.tmx", columns, rows, *cell, orientation, **options)
