"""Digs a dungeon in code, has the checker prove that it can be won, and plays that proof.

python examples/generated_dungeon.py [SEED] [--play]
"""

import argparse
import random
from itertools import pairwise
from pathlib import Path

import numpy as np
from pytiled_parser import ObjectLayer, OrderedPair, Size, TiledMap, TileLayer, Tileset
from pytiled_parser.tiled_object import Point

import rpg

TILE, ROOMS, ROOM_COLUMNS, ROWS = 16, 5, 8, 16
ROCK, FLOOR = 1, 2


def dig(seed):
    """A row of rooms, each joined to the next. Returns the rock, and each room's middle."""
    dice = random.Random(seed)
    rock = np.ones((ROWS, ROOMS * ROOM_COLUMNS + 1), bool)
    middles = [(n * ROOM_COLUMNS + 4, dice.randrange(3, ROWS - 3)) for n in range(ROOMS)]
    for column, row in middles:
        reach = dice.randint(1, 2)
        rock[row - reach : row + reach + 1, column - 2 : column + 3] = False
    for (left, row), (right, next_row) in pairwise(middles):
        rock[row, left:right] = False
        rock[min(row, next_row) : max(row, next_row) + 1, right] = False
    return rock, middles


def dungeon(seed):
    rock, middles = dig(seed)
    things = [
        ("spawn", "", middles[1], {}),
        ("item", "key", middles[0], {}),
        ("goal", "", middles[-1], {"requires": "key", "text": "You found the way out!"}),
    ]
    objects = [
        Point(
            id=number,
            class_=class_name,
            name=name,
            coordinates=OrderedPair((column + 0.5) * TILE, (row + 0.5) * TILE),
            properties=properties,
        )
        for number, (class_name, name, (column, row), properties) in enumerate(things, 1)
    ]
    return TiledMap(
        map_file=Path("dungeon.tmx"),  # it need not exist
        infinite=False,
        layers=[
            TileLayer(name="Ground", data=np.full(rock.shape, FLOOR).tolist()),
            TileLayer(name="Walls", data=(rock * ROCK).tolist()),
            ObjectLayer(name="Things", tiled_objects=objects),
        ],
        map_size=Size(rock.shape[1], ROWS),
        next_layer_id=None,
        next_object_id=len(objects) + 1,
        orientation="orthogonal",
        render_order="right-down",
        tiled_version="",
        tile_size=Size(TILE, TILE),
        # With no image, each tile is a shade of grey.
        tilesets={1: Tileset("plain", TILE, TILE, tile_count=2, columns=2, firstgid=1)},
        version="",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("seed", nargs="?", type=int, default=1)
    parser.add_argument("--play", action="store_true", help="walk it yourself, in a window")
    arguments = parser.parse_args()

    level = rpg.load_level(dungeon(arguments.seed))
    for row in range(level.rows):
        print("".join(".#"[level.is_wall(column, row)] for column in range(level.columns)))
    report = rpg.check(level)
    print(*report.walkthrough, sep="\n")

    game = rpg.Game(level, seed=1)
    for keys in report.solution:
        game.tick(keys)
    print(f"Outcome after {game.seconds:.0f} seconds: {game.outcome}")
    if arguments.play:
        rpg.play(rpg.Game(level))


if __name__ == "__main__":
    main()
