'''The sketches of `rpg.testing` as files, with art, and with more of what Tiled can save.

    game = play("""
        #######
        #@.k.W#
        #######
    """, k=thing("item", gives="key"), health=3)

`#` is a wall, `.` is ground, `@` the spawn and `W` a monster. Any other character is an object one
cell large, given as a keyword argument or in `legend`. Longer keywords are map properties.
'''

import json
import math
import tempfile
from itertools import count
from pathlib import Path

import rpg
from rpg import testing
from rpg.testing.sketches import as_properties, map_document

TILES = Path(__file__).parent / "format-cases" / "tiles.png"
_SCRATCH = tempfile.TemporaryDirectory()
_NUMBERS = count()


def thing(class_name, name="", /, shape=None, layer="objects", **properties):
    """`shape` holds fields of Tiled's JSON, such as `polyline`. `a__b=` is the property `a.b`."""
    return testing.thing(class_name, name, **properties) | {"layer": layer} | (shape or {})


def write_map(path, picture, /, *, legend=None, objects=(), layers=None, fields=None, **keywords):
    """`objects` are placed by their `shape`. `layers` gives properties to object layers by name.

    `fields` holds fields of Tiled's JSON for the map, such as `tilewidth` or `orientation`.
    """
    fields = {"tilewidth": 16, "tileheight": 16, "orientation": "orthogonal"} | (fields or {})
    height = fields["tileheight"]
    width = height if fields["orientation"] == "isometric" else fields["tilewidth"]
    document = map_document(picture, legend or {}, keywords, (width, height))
    placed = document["layers"].pop()["objects"]
    placed += [{"id": number} | each for number, each in enumerate(objects, len(placed) + 1)]
    document["layers"] += [
        {
            "id": number,
            "type": "objectgroup",
            "name": name,
            "properties": as_properties(properties),
            "objects": [each for each in placed if each.get("layer", "objects") == name],
        }
        for number, (name, properties) in enumerate(({"objects": {}} | (layers or {})).items(), 3)
    ]
    tileset = {"firstgid": 1, "name": "t", "image": str(TILES), "tilewidth": 16, "tileheight": 16}
    Path(path).write_text(json.dumps(document | {"tilesets": [tileset]} | fields))
    return Path(path)


def level(picture, /, **keywords):
    path = Path(_SCRATCH.name) / f"{next(_NUMBERS)}.tmj"
    return rpg.load_level(write_map(path, picture, **keywords))


def play(picture, /, *, seed=1, **keywords):
    return rpg.Game(level(picture, **keywords), seed)


def run(game, seconds, **held):
    """Hold an input for a time. Returns the events."""
    return [event for _ in range(round(seconds * 60)) for event in game.tick(rpg.Input(**held))]


def tap(game, **pressed):
    return game.tick(rpg.Input(**pressed)) + game.tick(rpg.Input())


def walk_to(game, column, row):
    """Click on a tile, and wait for the walk to end."""
    events = game.tick(rpg.Input(goto=game.level.tile_to_pixel(column, row)))
    for _ in range(3600):
        if not game.player.route or game.dialogue or game.outcome:
            return events
        events += game.tick(rpg.Input())
    raise AssertionError("the walk never ended")


def tile_of(game):
    return game.level.pixel_to_tile(*game.player.position)


def monster_tiles(game):
    return [game.level.pixel_to_tile(x, y) for x, y in game.monsters.positions]


def reaches_player(game, within_seconds):
    for _ in range(round(within_seconds * 60)):
        game.tick(rpg.Input())
        distances = (math.dist(each, game.player.position) for each in game.monsters.positions)
        if min(distances, default=math.inf) < game.level.grid.unit * 0.6:
            return True
    return False


def kinds(events):
    return [event.kind for event in events]
