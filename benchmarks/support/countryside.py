"""Maps as an author would draw them, with the shipped tilesets."""

import json
from xml.sax.saxutils import quoteattr

import numpy as np

from rpg import shipped

TILE = 16
GRASS, WATER, OAK = 1, 17, 1521  # gids; the next few are variations of each
OAK_SIZE = 32, 48
_TILESETS = {GRASS: "terrain.tsx", OAK: "props.tsx"}


def element(tag, inside="", properties=None, **attributes):
    if properties:
        listed = (element("property", name=k, value=v) for k, v in properties.items())
        inside = element("properties", "".join(listed)) + inside
    written = "".join(f" {name}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{tag}{written}>{inside}</{tag}>\n"


def tile_layer(name, gids, **attributes):
    text = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
    size = {"width": gids.shape[1], "height": gids.shape[0]}
    return element("layer", element("data", text, encoding="csv"), name=name, **size, **attributes)


def object_layer(name, objects, **attributes):
    return element("objectgroup", "".join(objects), name=name, **attributes)


def thing(class_name, column, row, inside="", size=(1, 1), **properties):
    box = {"x": column * TILE, "y": row * TILE, "width": size[0] * TILE, "height": size[1] * TILE}
    return element("object", inside, properties, type=class_name, **box)


def tree(x, y, variation=0, **attributes):
    width, height = OAK_SIZE
    return element(
        "object", gid=OAK + variation, x=x, y=y, width=width, height=height, **attributes
    )


def write(path, columns, rows, layers, **properties):
    tilesets = [
        element("tileset", firstgid=gid, source=shipped.MAPS / "tilesets" / name)
        for gid, name in _TILESETS.items()
    ]
    size = {"width": columns, "height": rows, "tilewidth": TILE, "tileheight": TILE}
    inside = "".join([*tilesets, *layers])
    path.write_text(element("map", inside, properties, orientation="orthogonal", **size), "utf-8")
    return path


class Countryside:
    """Grass with ponds, trees and a sign here and there, and a clear road along one row."""

    def __init__(self, columns, rows, road, trees):
        dice = np.random.default_rng(columns * rows)
        self.columns, self.rows, self.road = columns, rows, road
        self.ground = GRASS + dice.integers(0, 4, (rows, columns))
        ponds = np.kron(dice.random((rows // 2 + 1, columns // 2 + 1)) < 0.04, np.ones((2, 2), int))
        self.water = ponds[:rows, :columns] * WATER
        self.water[road - 1 : road + 2] = 0
        off_road = np.r_[: road - 1, road + 3 : rows]
        self.trees = np.column_stack(
            [dice.uniform(0, columns, trees), dice.choice(off_road, trees) + dice.random(trees)]
        )

    def write(self, path, box=None, start=None, more=(), **properties):
        """All of it, or a box of its cells, as one map. `start` is a column of the road."""
        left, top, right, bottom = box or (0, 0, self.columns, self.rows)
        inside = ((self.trees >= (left, top)) & (self.trees < (right, bottom))).all(axis=1)
        places = ((self.trees[inside] - (left, top)) * TILE).round(2).tolist()
        things = [
            thing("sign", column - left, row - top, text="Keep to the road.")
            for column in range(left + -left % 10, right, 10)
            for row in range(top + -top % 8, bottom, 8)
        ]
        if start is not None and left <= start < right and top <= self.road < bottom:
            things.append(thing("spawn", start - left, self.road - top))
            properties["title"] = "Countryside"
        properties["dead_zone"] = 0  # so that every frame of a run scrolls
        layers = [
            tile_layer("ground", self.ground[top:bottom, left:right]),
            tile_layer("wall", self.water[top:bottom, left:right]),
            object_layer("trees", [tree(x, y, int(x + y) % 3) for x, y in places]),
            object_layer("things", things),
            *more,
        ]
        return write(path, right - left, bottom - top, layers, **properties)

    def write_world(self, folder, room, start):
        """Cut into rooms of that many columns and rows. Returns the map with the start."""
        folder.mkdir()
        (across, down), parts = room, []
        for top in range(0, self.rows, down):
            for left in range(0, self.columns, across):
                name = f"room-{left // across}-{top // down}.tmx"
                self.write(folder / name, (left, top, left + across, top + down), start)
                box = {"x": left, "y": top, "width": across, "height": down}
                parts.append({"fileName": name} | {key: n * TILE for key, n in box.items()})
        (folder / "rooms.world").write_text(json.dumps({"type": "world", "maps": parts}), "utf-8")
        return folder / f"room-{start // across}-{self.road // down}.tmx"
