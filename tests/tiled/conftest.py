import json
import shutil

import pytest

from rpg.tiled.maps import read_map

TILES = '<tileset firstgid="1" source="tiles.tsx"/>'
SIZE = {"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}


@pytest.fixture
def folder(tmp_path, cases):
    """An author's folder, with a tileset of 16 tiles in both formats."""
    folder = tmp_path.resolve() / "game" / "maps"
    folder.mkdir(parents=True)
    for name in "tiles.png", "tiles.tsx", "tiles.tsj", "chest.tx":
        shutil.copy(cases / name, folder)
    return folder


@pytest.fixture
def tmx(folder):
    """Reads a 2x2 XML map with this inside it."""

    def read(body="", tilesets=TILES, **attributes):
        head = " ".join(f'{key}="{value}"' for key, value in (SIZE | attributes).items())
        (folder / "map.tmx").write_text(f"<map {head}>{tilesets}{body}</map>", "utf-8")
        return read_map(folder / "map.tmx")

    return read


@pytest.fixture
def tmj(folder):
    """Reads a 2x2 JSON map with these layers."""

    def read(*layers, **fields):
        tilesets = [{"firstgid": 1, "source": "tiles.tsj"}]
        raw = {"type": "map", **SIZE, "tilesets": tilesets, "layers": layers, **fields}
        (folder / "map.tmj").write_text(json.dumps(raw))
        return read_map(folder / "map.tmj")

    return read


@pytest.fixture
def thing(tmx):
    """Reads a map with one object, and gives the object."""
    return lambda xml, **more: tmx(f"<objectgroup>{xml}</objectgroup>", **more).layers[0].objects[0]
