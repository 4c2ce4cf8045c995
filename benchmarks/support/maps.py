"""The standard map: four layers of 16 px tiles, 100%, 30%, 12% and 5% filled."""

import base64
import zlib

import numpy as np
from PIL import Image

TILE = 16
FILL = {"ground": 1, "detail": 0.3, "wall": 0.12, "Over": 0.05}


def write_map(folder, side, *, csv=False):
    """A square TMX map, `side` cells a side, with its tileset."""
    dice = np.random.default_rng(side)
    _write_tiles(folder / "tiles.png")
    path = folder / f"map-{side}{'-csv' * csv}.tmx"
    with path.open("w", encoding="utf-8") as file:
        file.write(
            f'<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" infinite="0" '
            f'renderorder="right-down" width="{side}" height="{side}" tilewidth="{TILE}" '
            f'tileheight="{TILE}" nextlayerid="5" nextobjectid="1">'
            f'<tileset firstgid="1" name="tiles" tilewidth="{TILE}" tileheight="{TILE}" '
            'tilecount="64" columns="8"><image source="tiles.png" width="128" height="128"/>'
            "</tileset>"
        )
        for index, (name, fill) in enumerate(FILL.items()):
            gids = dice.integers(1, 17, (side, side), np.uint8) + 16 * index
            gids *= dice.random((side, side), np.float32) < fill
            file.write(f'<layer id="{index + 1}" name="{name}" width="{side}" height="{side}">')
            file.write(_data(gids, csv) + "</layer>")
        file.write("</map>")
    return path


def _data(gids, csv):
    if csv:
        text = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
        return f'<data encoding="csv">\n{text}\n</data>'
    text = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes(), 3)).decode()
    return f'<data encoding="base64" compression="zlib">{text}</data>'


def _write_tiles(path):
    """The ground's tiles are solid; the rest have clear and see-through pixels."""
    dice = np.random.default_rng(0)
    pixels = dice.integers(0, 256, (128, 128, 4), np.uint8)
    pixels[..., 3] = dice.choice([0, 128, 255], (128, 128), p=[0.3, 0.1, 0.6])
    pixels[: 2 * TILE, :, 3] = 255
    Image.fromarray(pixels).save(path)
