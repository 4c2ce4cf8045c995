"""Raised ground: cave rock and low cliffs as corner tiles; tall cliffs, ledges and stairs."""

from dataclasses import dataclass

import numpy as np

from art.edges import INSIDE, SMOOTH, TUFTED, corner_name, corner_wang, region
from art.grounds import ground, masonry, stones
from art.picture import Picture, grow, sheet, shift
from art.tsx import SIZE, WHOLE, Tile, boxes


@dataclass(frozen=True)
class Height:
    top: str  # the ground on top
    lip: str  # its lit and shaded edge
    face: str  # four tones of rock, dark to light


GRASS = Height("grass", "he", "mnop")
SNOW = Height("snow", "wu", "k123")
CAVE = Height("cave", "05", "5678")
ROCK = Height("rock", "85", "5678")


def _top(height: Height, variant: int = 9) -> Picture:
    if height is not ROCK:
        return ground(height.top, variant)
    return ground("cave", variant).swap("7890", "6566")


def _face(tones: str) -> Picture:
    cells = stones([(2, 3), (7, 6), (13, 4), (4, 12), (10, 14), (15, 12)], squash=0.6)
    face = masonry(cells, tones[0] + tones[2:])
    joint = face.has(tones[0])
    return face.fill((np.roll(joint, -1, 1) | np.roll(joint, -1, 0)) & ~joint, tones[1])


def _raised(height: Height, top: np.ndarray, mass: np.ndarray, inside: tuple) -> Picture:
    """`top` is the upper ground and `mass` is that with the face below it."""
    rows, columns = (size // SIZE for size in top[inside].shape)
    picture = sheet([_face(height.face)] * rows * columns, columns)
    darker = picture.swap(height.face[1:], height.face[:3])
    shaded = shift(top, 0, 2) | ~shift(mass, 0, -2) | ~shift(mass, -2, 0)
    picture.paste(darker.fill(~shaded[inside], ".")).fill(~mass[inside], ".")
    picture.paste(sheet([_top(height)] * rows * columns, columns).fill(~top[inside], "."))
    lip = top & grow(~top)
    for mask, colour in (
        (top & grow(grow(lip)) & (height is ROCK), "6"),
        (top & grow(lip) & (height is ROCK), "7"),
        (lip, height.lip[0]),
        (grow(top) & ~top & mass, height.lip[1]),
        (shift(mass, 2, 2) & ~mass, "_"),
        (grow(mass) & ~mass, "#" if height is ROCK else height.face[0]),
    ):
        picture.fill(mask[inside], colour)
    return picture


def _corner_tile(height: Height, bits: int) -> tuple[Picture, list]:
    layers = [region(bits, SMOOTH[0], middle, 3) for middle in range(3, 14)]
    top, mass = layers[0], np.any(layers, axis=0)
    # Only the rim of a cliff blocks, so that its top can be walked on.
    flat = [region(bits, SMOOTH[0] * 0, middle, 0.1) for middle in (4, 8, 12)]
    blocked = np.any(flat, axis=0) | region(bits, SMOOTH[0] * 0, 15.9, 0.1)
    if height is not ROCK:
        blocked &= grow(grow(grow(grow(~flat[0]))))
    return _raised(height, top & ~grow(grow(~mass)), mass, INSIDE), boxes(blocked[INSIDE])


def corner_tiles(height: Height, name: str, floor: str = "") -> list[Tile]:
    """Clear round the edges, unless a floor is named to go beneath."""
    tiles = []
    for bits in range(1, 15):
        picture, blocks = _corner_tile(height, bits)
        if floor:
            picture = ground(floor, 8 + bits).paste(picture.swap("_", "7"))
        label = f"{floor}-{name}" if floor else name
        wang = corner_wang(bits, floor, name)
        tiles.append(Tile(f"{label}-{corner_name(bits)}", picture, blocks, wang=wang))
    for variant, suffix in ((1, ""), (2, "-2")):
        label = f"{floor}-{name}" if floor else name
        blocks = WHOLE if height is ROCK else []
        wang = corner_wang(15, floor, name)
        tiles.append(Tile(label + suffix, _top(height, variant), blocks, wang=wang))
    return tiles


def _stairs(tones: str) -> Picture:
    picture = Picture(SIZE, SIZE)
    for row, tone in enumerate(tones[3] + tones[2] * 4 + tones[1] * 2 + tones[0]):
        picture.fill(picture.y % 8 == row, tone)
    return picture.rect(4, 4, 2, 1, tones[1]).rect(9, 10, 3, 1, tones[3])


def _railed(stairs: Picture, tones: str, *sides: int) -> Picture:
    picture = stairs.copy()
    for x in sides:
        picture.rect(x, 0, 2, SIZE, tones[0]).rect(x + (x == 0), 0, 1, SIZE, tones[3])
    return picture


def stair_tiles(name: str, tones: str) -> list[Tile]:
    sides = {"": (0, 14), "-left": (0,), "-middle": (), "-right": (14,)}
    return [Tile(name + end, _railed(_stairs(tones), tones, *xs)) for end, xs in sides.items()]


def tall_cliff(height: Height) -> list[list[Tile]]:
    """One plateau, three tiles by five, cut into pieces that repeat."""
    canvas = Picture(48, 80)
    wobble = SMOOTH[0][canvas.x % SIZE]

    def rounded(bottom: np.ndarray) -> np.ndarray:
        dx = np.maximum(abs(canvas.x - 23.5) - 16, 0)
        dy = np.maximum(np.maximum(8 - canvas.y + wobble, canvas.y - bottom + 6), 0)
        return np.hypot(dx, dy) < 6.6

    top, mass = rounded(38 + TUFTED[0][canvas.x % SIZE]), rounded(76 + wobble)
    picture = _raised(height, top & grow(~grow(grow(grow(~mass)))), mass, np.s_[:, :])
    west, east, north = (0, 0, 4, SIZE), (12, 0, 4, SIZE), (0, 0, SIZE, 4)
    open_rows = {"back": [[north, west], [north], [north, east]], "top": [[west], [], [east]]}
    return [
        [
            Tile(
                f"{height.top}-cliff-{part}{side}",
                picture.crop(column * SIZE, row * SIZE, SIZE, SIZE),
                open_rows[part][column] if part in open_rows else WHOLE,
            )
            for column, side in enumerate(("-left", "", "-right"))
        ]
        for row, part in enumerate(("back", "top", "rim", "face", "foot"))
    ]


def ledge_tiles(height: Height) -> list[Tile]:
    """A low drop to the south. It has no collision shape: a `ledge` object makes it one-way."""
    picture = Picture(48, SIZE)
    taper = np.maximum(abs(picture.x - 23.5) - 17, 0) ** 2 / 7
    lip = 6 + SMOOTH[0][picture.x % SIZE] - taper / 2
    depth = picture.y - lip
    face = (depth >= 0) & (picture.y < 13 - taper * 1.6)
    picture.paste(sheet([_face(height.face)] * 3).fill(~face, "."))
    picture.fill(face & ~shift(face, 0, -1), height.face[0]).cast(0, 2)
    picture.fill((depth < 0) & (depth >= -2), height.lip[0])
    picture.fill((depth >= 0) & (depth < 1), height.lip[1])
    return [
        Tile(f"{height.top}-ledge{side}", picture.crop(column * SIZE, 0, SIZE, SIZE))
        for column, side in enumerate(("-left", "", "-right"))
    ]


def cave_mouth() -> list[list[Tile]]:
    """Three tiles by two, to lay over a cliff's face and foot; the way in is the bottom middle."""
    picture = Picture(48, 32)
    for x, y in ((12, 27), (36, 27), (12, 19), (36, 19), (15, 12), (33, 12), (24, 8)):
        picture.paste(Picture(10, 9).ball(5, 4.5, 5.4, 4.8, "234").inked(), x - 6, y - 6)
    hole = picture.oval(24, 20, 9, 10) | picture.box(15, 20, 18, 12)
    picture.fill(hole, "#").fill(hole & (picture.y > 27) & (abs(picture.x - 23.5) < 8), "5")
    picture.rect(17, 30, 14, 2, "6")
    return [
        [
            Tile(f"cave-mouth{part}{side}", picture.crop(column * SIZE, row * SIZE, SIZE, SIZE))
            for column, side in enumerate(("-left", "", "-right"))
        ]
        for row, part in enumerate(("-top", ""))
    ]
