"""Fences, hedges and walls in all sixteen connections, and bridges."""

import random
from collections.abc import Callable
from functools import partial

import numpy as np

from art.edges import INSIDE, MARGIN, X, Y
from art.grounds import masonry, scatter
from art.picture import Picture, grow, shift
from art.tsx import SIZE, WHOLE, Box, Tile

SIDES = "nesw"


def bricks(width: int, height: int) -> np.ndarray:
    """For each pixel of a tile, the number of its brick."""
    y, x = np.indices((SIZE, SIZE))
    return y // height * 8 + (x + y // height % 2 * width // 2) % SIZE // width


def _footprint(joins: str, left: int, top: int, right: int, bottom: int) -> np.ndarray:
    def box(x0: int, y0: int, x1: int, y1: int) -> np.ndarray:
        return (x0 <= X) & (x1 > X) & (y0 <= Y) & (y1 > Y)

    across = box(-99 if "w" in joins else left, top, 99 if "e" in joins else right, bottom)
    return across | box(left, -99 if "n" in joins else top, right, 99 if "s" in joins else bottom)


def _extruded(top: np.ndarray, cap: Picture, face: Picture, rim: str, ink: str) -> Picture:
    mass = np.any([shift(top, 0, depth) for depth in range(7)], axis=0)
    picture = face.copy().fill(~mass[INSIDE], ".").paste(cap.copy().fill(~top[INSIDE], "."))
    picture.fill((top & grow(~top))[INSIDE], rim[0])
    picture.fill((top & ~(shift(top, 1, 0) & shift(top, 0, 1)))[INSIDE], rim[1])
    picture.fill((shift(mass, 3, 2) & ~mass)[INSIDE], "_")
    return picture.fill((grow(mass) & ~mass)[INSIDE], ink)


def wall(cap: str, face: str, brick: int, joins: str) -> Picture:
    top = _footprint(joins, 3, 2, 13, 8)
    tops = masonry(bricks(8, 8), cap)
    return _extruded(top, tops, masonry(bricks(brick, 4), face), cap[1:], "#")


def hedge(joins: str) -> Picture:
    top = _footprint(joins, 2, 1, 14, 8)
    top &= ~(grow(~top) & ((X + Y) % 8 < 2))
    top = grow(~grow(~top))
    rng = random.Random(joins)
    cap = scatter(Picture(SIZE, SIZE, "b"), [".hh. hggf .ff.", "hg. .ff"] * 8, rng)
    face = scatter(Picture(SIZE, SIZE, "e"), ["f.f dfd .d.", "ff dd"] * 8, rng)
    return _extruded(top, cap, face, "fh", "d")


def fence(joins: str) -> Picture:
    picture = Picture(SIZE + 2 * MARGIN, SIZE + 2 * MARGIN)
    across = ((X < 8) & ("w" in joins)) | ((X >= 8) & ("e" in joins))
    for y, tone in ((5, "p"), (6, "o"), (9, "p"), (10, "n")):
        picture.fill(across & (y == Y), tone)
    if "n" in joins:
        picture.fill((Y < 2) & (X == 7), "p").fill((Y < 2) & (X == 8), "o")
    post = Picture.parse([".rq.", "qqqp", "pppo", *["poon"] * 8, "onnm"]).inked()
    picture.outline().paste(post, MARGIN + 5, MARGIN + 1)
    if "s" in joins:
        rail = Picture.parse(["#po#"] * 14)
        picture.paste(rail, MARGIN + 6, MARGIN + 9)
    return picture.cast(1, 2).crop(MARGIN, MARGIN, SIZE, SIZE)


def room_wall(joins: str) -> Picture:
    """The top of an indoor wall: darkness, with a beam along each open side."""
    mass = _footprint(joins, 0, 0, SIZE, SIZE)
    for vertical, rows in (("n", Y < 0), ("s", Y >= SIZE)):
        for horizontal, columns in (("w", X < 0), ("e", X >= SIZE)):
            mass |= rows & columns & (vertical in joins and horizontal in joins)
    picture = Picture(SIZE, SIZE)
    for tone in "#ponm5":
        picture.fill(mass[INSIDE], tone)
        mass = ~grow(~mass)
    return picture


BARRIERS: dict[str, Callable[[str], Picture]] = {
    "fence": fence,
    "hedge": hedge,
    "stone-wall": partial(wall, "344", "123", 8),
    "brick-wall": partial(wall, "CDD", "ABC", 8),
    "room-wall": room_wall,
}


def _blocks(name: str, joins: str) -> list[Box]:
    if name == "room-wall":
        return WHOLE
    side = 5 if name == "fence" else 2
    left, right = 0 if "w" in joins else side, SIZE if "e" in joins else SIZE - side
    top, bottom = 0 if "n" in joins else 4, SIZE if "s" in joins else 14
    return list(
        dict.fromkeys([(left, 4, right - left, 10), (side, top, SIZE - 2 * side, bottom - top)])
    )


def barrier_tiles(name: str) -> list[Tile]:
    tiles = []
    for bits in range(16):
        joins = "".join(side for i, side in enumerate(SIDES) if bits >> i & 1)
        wang = tuple(part for side in SIDES for part in (name if side in joins else "", ""))
        label = f"{name}-{joins}" if joins else name
        tiles.append(Tile(label, BARRIERS[name](joins), _blocks(name, joins), wang=wang))
    return tiles


def _deck(upright: bool) -> Picture:
    deck = Picture(SIZE, SIZE, "p")
    deck.fill(deck.x % 4 == 0, "q").fill(deck.x % 4 == 3, "n")
    deck.rect(2, 5, 1, 4, "o").rect(9, 10, 1, 3, "o").rect(13, 2, 1, 3, "o")
    return deck if upright else Picture.of(deck.px.T)


def bridge_tiles() -> list[Tile]:
    """Decks with no collision shapes, railed on both sides, one side or neither."""
    post = Picture.parse(["rq", "po", "on"]).inked()
    tiles = []
    for end, rails in {"": (0, 12), "-top": (0,), "-middle": (), "-bottom": (12,)}.items():
        deck = _deck(upright=True)
        for y in rails:
            deck.paste(Picture.parse([tone * SIZE for tone in "#qo#"]), 0, y)
            deck.paste(post, 6, min(y, 11))
        tiles.append(Tile(f"bridge-across{end}", deck))
    for end, rails in {"": (0, 12), "-left": (0,), "-middle": (), "-right": (12,)}.items():
        deck = _deck(upright=False)
        for x in rails:
            deck.paste(Picture.parse(["#qo#"] * SIZE), x, 0).paste(post, x, 5)
        tiles.append(Tile(f"bridge-down{end}", deck))
    return tiles
