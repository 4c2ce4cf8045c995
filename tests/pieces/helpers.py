"""What the tests of items and dungeon pieces share."""

import json

import rpg
from rpg.sim.snapshot import restore, snapshot
from rpg.testing.sketches import as_properties
from tests.pictures import run, write_map

RIGHT, LEFT, UP, DOWN = (1, 0), (-1, 0), (0, -1), (0, 1)


def area(column, row, across, down):
    return {"x": column * 16, "y": row * 16, "width": across * 16, "height": down * 16}


def press(game, **buttons):
    """Press, let go, and wait until the next blow can be struck."""
    return game.tick(rpg.Input(**buttons)) + run(game, 0.35)


def strike(game, way=RIGHT):
    return press(game, move=(way[0] * 1e-6, way[1] * 1e-6), attack=True)


def texts(events):
    return [each.text for each in events if each.text]


def warnings_of(level):
    return [each.message for each in level.warnings]


def reloaded(game):
    """As a save and a load do it, on the files as they now are."""
    state = json.loads(json.dumps(snapshot(game)))
    return restore(state, rpg.load_level(game.library.start.path))


def start(path):
    return rpg.Game(rpg.load_level(path))


def add_tile_layer(path, name, picture, **properties):
    """Paints a tile wherever the picture has no `.`."""
    document, rows = json.loads(path.read_text()), picture.split()
    cells = [3 * (cell != ".") for row in rows for cell in row]
    size = {"width": len(rows[0]), "height": len(rows)}
    layer = {"id": 50 + len(document["layers"]), "type": "tilelayer", "name": name, "data": cells}
    document["layers"].append(layer | size | {"properties": as_properties(properties)})
    path.write_text(json.dumps(document))
    return path


def two_maps(folder, first, second, **keywords):
    """`>` on the first leads to the second's `@`, and `<` there leads back to the first's."""
    doors = {">": {"type": "door", "properties": as_properties({"to": "second.tmj"})}}
    doors["<"] = {"type": "door", "properties": as_properties({"to": "first.tmj"})}
    things = {key: value for key, value in keywords.items() if len(key) == 1}
    write_map(folder / "second.tmj", second, legend=doors, **things)
    return start(write_map(folder / "first.tmj", first, legend=doors, **keywords))
