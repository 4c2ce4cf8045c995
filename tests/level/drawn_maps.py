'''Other games' maps, drawn in ASCII one layer at a time.

    path = write(tmp_path, ground(), tiles("Murs", """
        ##....
        ......
        ......
    """))

In a tile layer `.` is unpainted, `#` is tile 1 and a digit is the tile with that id.
'''

import json
from textwrap import dedent

import rpg
from tests.pictures import TILES

COLUMNS, ROWS = 6, 3


def properties(values):
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    return [{"name": k, "type": types[type(v)], "value": v} for k, v in values.items()]


def tiles(name, picture="##.... ...... ......", /, *, fields=None, **values):
    rows = dedent(picture).split()
    data = [0 if mark == "." else 2 if mark == "#" else int(mark) + 1 for mark in "".join(rows)]
    layer = {"type": "tilelayer", "name": name, "data": data, "properties": properties(values)}
    return layer | {"width": len(rows[0]), "height": len(rows)} | (fields or {})


def ground(name="Ground", columns=COLUMNS, rows=ROWS):
    return tiles(name, " ".join(["0" * columns] * rows))


def objects(name, /, *contents, fields=None, **values):
    layer = {"type": "objectgroup", "name": name, "objects": list(contents)}
    return layer | {"properties": properties(values)} | (fields or {})


def group(name, *layers):
    return {"type": "group", "name": name, "layers": list(layers)}


def box(column, row, name="", kind="", /, *, size=(1, 1), fields=None, **values):
    place = {"x": 16 * column, "y": 16 * row, "width": 16 * size[0], "height": 16 * size[1]}
    return place | {"name": name, "type": kind, "properties": properties(values)} | (fields or {})


def point(column, row, name="", kind="", /, **values):
    return box(column + 0.5, row + 0.5, name, kind, size=(0, 0), fields={"point": True}, **values)


def tile(tile_id, kind="", /, shapes=(), **values):
    described = {"id": tile_id, "type": kind, "properties": properties(values)}
    return described | ({"objectgroup": {"objects": list(shapes)}} if shapes else {})


def write(folder, *layers, name="map.tmj", described=(), tileset="t", fields=None, **values):
    size = {"tilewidth": 16, "tileheight": 16}
    sheet = {"firstgid": 1, "name": tileset, "image": str(TILES), "tiles": list(described)} | size
    first = next((layer for layer in layers if "width" in layer), ground())
    document = {"type": "map", "width": first["width"], "height": first["height"]} | size
    document |= {"layers": list(layers), "tilesets": [sheet], "properties": properties(values)}
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(document | (fields or {})))
    return path


def load(folder, *layers, **keywords):
    return rpg.load_level(write(folder, *layers, **keywords))


def walls_of(level):
    return " ".join(
        "".join("#" if level.is_wall(column, row) else "." for column in range(level.columns))
        for row in range(level.rows)
    )


def depths_of(level):
    return {each.name: level.reading.layers[each.id].depth.value for each in level.source.layers}


def drawn_in(level):
    return [layer.name for layer in level.source.layers if layer.id in level.shown_layers({})]
