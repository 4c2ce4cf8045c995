"""Opening maps that are full of objects, a huge image, and the program itself."""

import math
import os
import subprocess
import sys
import time

import numpy as np
from PIL import Image

from benchmarks.support import countryside
from benchmarks.support.clock import CPU_TIME
from benchmarks.support.contenders import apart, loading, opening
from benchmarks.support.countryside import TILE, element, object_layer, thing, tile_layer
from benchmarks.support.maps import write_map
from benchmarks.support.table import Row
from rpg import shipped

SIDE = 256
IMAGE_SIDE = 8192


def tile_objects(folder):
    """One small tileset, so that the time is the objects'."""
    dice = np.random.default_rng(0)
    objects = [
        element("object", id=number, gid=49 + number % 4, x=x, y=y, width=TILE, height=TILE)
        for number, (x, y) in enumerate(_places(dice, 10_000), 2)
    ]
    trunk = object_layer("", [element("object", id=1, x=4, y=8, width=8, height=6)])
    shapes = "".join(element("tile", trunk, id=48 + n) for n in range(4))
    path = _with_objects(folder, "trees", objects, shapes)
    yield from _against_pytmx("10,000 tile objects with collision shapes", path, 1.5)


def polygons(folder):
    dice, objects = np.random.default_rng(0), []
    for number, (x, y) in enumerate(_places(dice, 5_000), 2):
        turns = np.exp(1j * np.sort(dice.uniform(0, math.tau, 6))) * dice.uniform(8, 20, 6)
        points = " ".join(f"{each.real:.2f},{each.imag:.2f}" for each in turns)
        objects.append(element("object", element("polygon", points=points), id=number, x=x, y=y))
    yield from _against_pytmx("5,000 wall polygons", _with_objects(folder, "wall", objects), 2)


def image(folder):
    row = np.random.default_rng(0).integers(0, 256, (1, IMAGE_SIDE, 4), np.uint8)
    Image.fromarray(row.repeat(IMAGE_SIDE, 0)).save(folder / "large.png", compress_level=1)
    source = element("image", source="large.png", width=IMAGE_SIDE, height=IMAGE_SIDE)
    side = IMAGE_SIDE // TILE
    layers = [element("imagelayer", source), object_layer("things", [thing("spawn", 1, 1)])]
    path = countryside.write(folder / "image.tmx", side, side, layers, title="Image")
    peak = apart(opening, "ours", path, IMAGE_SIDE, 100)["megabytes"]
    pixels = "its pixels", IMAGE_SIDE**2 * 4 / 2**20
    yield Row("Peak memory, an 8192x8192 image layer", peak, "MB", *pixels, times_at_most=2.5)


def start_up(folder):
    """Both open a real window, so this needs a display."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        print("start_up needs a display, such as xvfb-run gives.", file=sys.stderr)
        return
    village = shipped.MAPS / "adventure" / "village.tmx"
    tries = [[_to_first_frame(folder, *each) for each in ([village], [])] for _ in range(5)]
    ours, peer = np.min(tries, axis=0)
    measure = "From starting the process to the village on screen"
    yield Row(measure, ours, "s", "an empty Arcade window", peer, times_at_most=1.5)


CASES = [tile_objects, polygons, image, start_up]


def _places(dice, count):
    return dice.uniform(4 * TILE, SIDE * TILE, (count, 2)).round(2).tolist()


def _with_objects(folder, layer_name, objects, tiles=""):
    tileset = write_map(folder, 1).read_text().split("<tileset")[1].split("</tileset>")[0]
    layers = [
        tile_layer("ground", np.ones((SIDE, SIDE), int), id=1),
        object_layer(layer_name, objects, id=2),
        object_layer("things", [element("object", id=1, type="spawn", x=24, y=24)], id=3),
    ]
    size = {"width": SIDE, "height": SIDE, "tilewidth": TILE, "tileheight": TILE}
    inside = f"<tileset{tileset}{tiles}</tileset>" + "".join(layers)
    path = folder / "objects.tmx"
    path.write_text(element("map", inside, {"title": "Objects"}, orientation="orthogonal", **size))
    return path


def _against_pytmx(what, path, target):
    tries = [[apart(loading, each, path) for each in ("ours", "pytmx")] for _ in range(3)]
    ours, peer = np.min(tries, axis=0)
    yield Row(f"Open {what}, to the first tick", ours, "s", "pytmx", peer, times_at_most=target)
    shown = min(apart(opening, "ours", path, SIDE * TILE)["seconds"] for _ in range(2))
    yield Row("The same, to the first frame", shown, "s", "pytmx's load", peer)


def _to_first_frame(folder, *arguments):
    command = [sys.executable, "-m", "benchmarks.support.first_frame", folder, *arguments]
    began = time.time()
    # An installed package has its bytecode, so the first try must be able to write ours.
    with_bytecode = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(command, env=with_bytecode, stdout=subprocess.PIPE, text=True, check=True)
    wall, cpu = map(float, done.stdout.split())
    return cpu if os.environ.get(CPU_TIME) else wall - began
