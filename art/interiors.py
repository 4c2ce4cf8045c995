"""Indoor floors, rugs and the faces of walls."""

import random

from art.barriers import bricks
from art.grounds import masonry, scatter
from art.picture import Picture
from art.tsx import SIZE, WHOLE, Tile


def _planks(variant: int) -> Picture:
    picture = Picture(SIZE, SIZE, "p")
    rng = random.Random(variant)
    scatter(picture, ["yyyy", "yyy", "yyyyy", "yy", "o"][: 3 + variant], rng)
    picture.fill(picture.y % 4 == 3, "o")
    for y in (0, 8) if variant % 2 else (4, 12):
        picture.rect(rng.randrange(SIZE), y, 1, 3, "o")
    return picture


def floor_tiles() -> list[Tile]:
    mat = Picture(SIZE, SIZE).block(1, 3, 14, 10, "ABC").rect(3, 5, 10, 6, "Y")
    mat.rect(4, 6, 8, 4, "B").outline("m")
    return [
        *(Tile(f"planks-{i + 1}" if i else "planks", _planks(i)) for i in range(3)),
        Tile("flagstones", masonry(bricks(8, 8), "2z3")),
        Tile("flagstones-2", masonry(bricks(8, 8), "2z3", {0: "3"})),
        Tile("mat", mat),
        Tile("darkness", Picture(SIZE, SIZE, "5"), WHOLE),
    ]


def rug_tiles() -> list[Tile]:
    rug = Picture(48, 48)
    for inset, tone in ((1, "A"), (2, "B"), (3, "Y"), (4, "X"), (5, "A"), (6, "B")):
        rug.rect(inset, inset, 48 - 2 * inset, 48 - 2 * inset, tone)
    diamond = abs(rug.x % SIZE - 7.5) + abs(rug.y % SIZE - 7.5)
    field = rug.box(7, 7, 34, 34)
    rug.fill(field & (diamond == 8), "C").fill(field & (diamond > 13), "Y")
    rug.fill(((rug.x == 0) | (rug.x == 47)) & (rug.y % 2 == 1), "r")
    names = ("-nw", "-n", "-ne", "-w", "", "-e", "-sw", "-s", "-se")
    return [
        Tile(f"rug{name}", rug.crop(i % 3 * SIZE, i // 3 * SIZE, SIZE, SIZE))
        for i, name in enumerate(names)
    ]


def face_tiles() -> list[Tile]:
    """A wall is one `room-face` tall, or two with an upper tile above it."""
    upper = Picture(SIZE, SIZE, "r").rect(0, 0, SIZE, 2, "q").rect(3, 7, 3, 1, "q")
    lower = Picture(SIZE, SIZE, "r").rect(0, 7, SIZE, 9, "o")
    lower.fill((lower.y > 7) & (lower.x % 4 == 3), "n")
    for y, tone in ((6, "n"), (7, "p"), (8, "n"), (14, "n"), (15, "m")):
        lower.rect(0, y, SIZE, 1, tone)
    window = upper.copy().block(2, 3, 12, 12, "mno").rect(4, 5, 8, 8, "K")
    window.fill(window.has("K") & ((window.x + window.y) % 8 < 3), "L")
    window.rect(7, 5, 1, 8, "n").rect(4, 8, 8, 1, "n").rect(1, 14, 14, 1, "p")
    painting = upper.copy().block(2, 4, 12, 10, "nXY").rect(4, 6, 8, 6, "L").rect(9, 7, 2, 1, "Y")
    painting.fill(painting.oval(6, 13, 6, 4) & painting.has("L"), "g")
    stone = masonry(bricks(8, 4), "123")
    faces = {
        "room-face": lower,
        "room-face-beam": lower.copy().rect(6, 0, 4, 15, "n").rect(6, 0, 3, 14, "o"),
        "room-face-upper": upper,
        "room-face-upper-beam": upper.copy().rect(6, 0, 4, 16, "n").rect(6, 2, 3, 14, "o"),
        "room-face-window": window,
        "room-face-painting": painting,
        "stone-face": stone,
    }
    return [Tile(name, picture, WHOLE) for name, picture in faces.items()]
