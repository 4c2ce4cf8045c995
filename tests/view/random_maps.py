"""Seeded maps that mix the features which Tiled 1.8 has."""

import random
from xml.etree.ElementTree import Element, ElementTree, SubElement

import numpy as np
from PIL import Image

ORIENTATIONS = ["orthogonal", "isometric", "staggered", "hexagonal"]
ALIGNMENTS = ["unspecified", "topleft", "top", "right", "center", "bottom", "bottomright"]


def child(parent, tag, **attributes):
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


class RandomMap:
    def __init__(self, seed, folder):
        self.dice, self.noise = random.Random(seed), np.random.default_rng(seed)
        self.folder, self.gids, self.images = folder, [], 0
        dice = self.dice
        self.orientation = ORIENTATIONS[seed % 4]
        self.size = dice.randint(1, 9), dice.randint(1, 9)
        # Where Tiled puts an isometric tile of odd size depends on which tile it draws first.
        odd = (32, 16) if self.orientation == "isometric" else (15, 9)
        self.cell = dice.choice([(16, 16), (16, 8), (24, 12), (12, 20), (14, 10), odd])
        self.infinite = dice.random() < 0.3
        self.root = child(
            Element("parent"),
            "map",
            version="1.8",
            orientation=self.orientation,
            renderorder=dice.choice(["right-down", "right-up", "left-down", "left-up"]),
            width=self.size[0],
            height=self.size[1],
            tilewidth=self.cell[0],
            tileheight=self.cell[1],
            infinite=int(self.infinite),
            hexsidelength=dice.choice([2, 4, 6]),
            staggeraxis=dice.choice("xy"),
            staggerindex=dice.choice(["odd", "even"]),
        )
        self.sheet(*self.cell)
        self.sheet(self.cell[0] + dice.choice([0, 4, 10]), self.cell[1] + dice.choice([2, 16]))
        self.collection()
        self.tile_layer(self.root)
        self.layers(self.root, dice.randint(2, 5))

    def save(self):
        path = self.folder / "random.tmx"
        ElementTree(self.root).write(path, "UTF-8", xml_declaration=True)
        return path

    def image(self, parent, width, height):
        pixels = self.noise.integers(0, 255, (height, width, 4), np.uint8)
        pixels[..., 3] = self.noise.choice([0, 128, 255], (height, width), p=[0.3, 0.1, 0.6])
        keyed = {"trans": "ff00ff"} if parent.tag != "tile" and self.dice.random() < 0.3 else {}
        pixels[::3, ::2] = (255, 0, 255, 255)
        self.images += 1
        Image.fromarray(pixels).save(self.folder / f"{self.images}.png")
        child(parent, "image", source=f"{self.images}.png", width=width, height=height, **keyed)

    def tileset(self, ids, **attributes):
        first = max(self.gids, default=0) + 1
        self.gids += [first + each for each in ids]
        alignment = self.dice.choice(ALIGNMENTS)
        tileset = child(self.root, "tileset", firstgid=first, name=first, **attributes)
        tileset.set("objectalignment", alignment)
        if self.dice.random() < 0.5:
            child(tileset, "tileoffset", x=self.dice.randint(-5, 5), y=self.dice.randint(-5, 5))
        return tileset

    def sheet(self, width, height):
        margin, spacing = self.dice.randint(0, 2), self.dice.randint(0, 2)
        layout = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
        tileset = self.tileset(range(6), tilecount=6, columns=3, **layout)
        self.image(tileset, 2 * margin + 3 * width + 2 * spacing, 2 * (margin + height) + spacing)
        animation = child(child(tileset, "tile", id=0), "animation")
        for tile in self.dice.sample(range(6), 3):
            child(animation, "frame", tileid=tile, duration=self.dice.choice([50, 100, 250]))

    def collection(self):
        tileset = self.tileset([0, 3], tilewidth=30, tileheight=30, tilecount=2, columns=0)
        for tile in (0, 3):
            width, height = 2 * self.dice.randint(2, 15), 2 * self.dice.randint(2, 15)
            self.image(child(tileset, "tile", id=tile), width, height)

    def layers(self, parent, count):
        kinds = [self.tile_layer, self.tile_layer, self.object_layer, self.image_layer, self.group]
        for _ in range(count):
            self.dice.choice(kinds)(parent)

    def layer(self, parent, tag, **attributes):
        dice = self.dice
        choices = {
            "opacity": dice.choice([0.5, 0.75]),
            "tintcolor": dice.choice(["#ff8040", "#c080ffc0"]),
            "parallaxx": 0.5,
        }
        attributes |= {name: value for name, value in choices.items() if dice.random() < 0.25}
        if dice.random() < 0.4:
            attributes |= {"offsetx": dice.randint(-9, 9), "offsety": dice.randint(-9, 9)}
        name = dice.choice(["ground", "Fringe", "Over"])
        return child(parent, tag, name=name, visible=int(dice.random() < 0.9), **attributes)

    def group(self, parent):
        self.tile_layer(group := self.layer(parent, "group"))
        self.layers(group, 1)

    def gid(self, *flips):
        return self.dice.choice(self.gids) | sum(bit for bit in flips if self.dice.random() < 0.3)

    def tile_layer(self, parent):
        width, height = self.size
        layer = self.layer(parent, "layer", width=width, height=height)
        data = child(layer, "data", encoding="csv")
        if self.infinite:
            x, y = (16 * self.dice.randint(-1, 1) for _ in "xy")
            data = child(data, "chunk", x=x, y=y, width=16, height=16)
            width = height = 16
        # Turns of 60 degrees have edges that differ by a pixel here and there.
        flips = [1 << 31, 1 << 30] + [1 << 29] * (self.orientation != "hexagonal")
        cells = [self.gid(*flips) * (self.dice.random() < 0.6) for _ in range(width * height)]
        data.text = ",".join(map(str, cells))

    def object_layer(self, parent):
        dice = self.dice
        layer = self.layer(parent, "objectgroup", draworder=dice.choice(["topdown", "index"]))
        for _ in range(dice.randint(1, 6)):
            x, y = (dice.randint(0, 6) * self.cell[1] for _ in "xy")
            rotation = dice.choice([0, 0, 90, 180, -90])
            gid = self.gid(1 << 31, 1 << 30)
            child(layer, "object", gid=gid, x=x, y=y, rotation=rotation)

    def image_layer(self, parent):
        repeats = {name: self.dice.randint(0, 1) for name in ("repeatx", "repeaty")}
        layer = self.layer(parent, "imagelayer", **repeats)
        self.image(layer, self.dice.randint(3, 60), self.dice.randint(3, 60))
