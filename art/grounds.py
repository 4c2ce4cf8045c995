"""Plain ground: a quiet base colour with marks scattered clear of the tile's edges."""

import random
from itertools import pairwise

import numpy as np

from art.picture import Picture
from art.tsx import SIZE, WHOLE, Tile

WATER_FRAMES = 4
WATERS = {"water": "IJKL", "cave-water": "kHIJ"}

_BLADES = ("b.b .b.", "c.. c.c", "b...b .b.b.", ".c. .c. b.b", "cc", "b b")
_CLUMPS = ("..h.. h.h.h b.b.b .bbb.", ".c.c. cbcbc .b.b.", "h.h bhb .b.")
# The base colour, then common marks, then the marks of the rarer variants.
SCATTERED = {
    "grass": ("g", _BLADES, _CLUMPS),
    "forest": (
        "f",
        ("a.a .a.", "b.. b.b", "a...a .a.a.", ".b. .b. a.a", "aa", "a a"),
        ("..g.. b.b.b e.e.e .eee.", ".po on.", "b.b aba .a.", ".bb bba aa."),
    ),
    "dirt": ("q", ("yy", "y", "yyy", "r y", ".yy y.."), ("rr. rqp .pp", "rp pp", ".yyy. yy.yy")),
    "snow": ("x", ("ww", "w", "..www ww...", "vv"), (".ww.. wxxww .vvv.", ".w. wvw .w.")),
    "trodden": ("v", ("uu xx", "x", "xxx", "u"), ("uu... xx... ...uu ...xx", "32 uu")),
    "ice": ("L", ("..w .w. w..", "w"), ("...w.. ..w..w .w..w. w..w..", "KK... ..KK. ..K.K")),
    "cave": ("8", ("99", "9", "0 9", "999", ".99 9.."), ("00. 087 .77", "7... .77. .9.7", "00 77")),
    "sand": ("q", ("rr", "y", "yy", "..yyy yy..."), ("..rrr. rryyyy", "rp pp")),
    "concrete": ("3", ("z", "zz", "4"), ("2... .2z. ..22 ..z.", ".zz. zzzz .zz.")),
}


def scatter(picture: Picture, marks: list[str], rng: random.Random) -> Picture:
    taken = np.zeros_like(picture.solid)
    for text in marks:
        mark = Picture.parse(text.split())
        for _ in range(8):
            x, y = rng.randint(0, SIZE - mark.width), rng.randint(0, SIZE - mark.height)
            room = picture.box(x - 1, y - 1, mark.width + 2, mark.height + 2)
            if not (room & taken).any():
                picture.paste(mark, x, y)
                taken |= room
                break
    return picture


def stones(sites: list[tuple[int, int]], squash: float = 1) -> np.ndarray:
    """For each pixel of a tile that wraps, the number of the nearest site."""
    y, x = np.indices((SIZE, SIZE))

    def wrapped(offset: np.ndarray) -> np.ndarray:
        return (offset + SIZE / 2) % SIZE - SIZE / 2

    return np.argmin([np.hypot(wrapped(x - a), wrapped(y - b) * squash) for a, b in sites], axis=0)


def masonry(cells: np.ndarray, tones: str, odd: dict[int, str] | None = None) -> Picture:
    """Stones in (joint, body, light) tones; `odd` gives some another body colour."""
    picture = Picture(SIZE, SIZE, tones[1])
    for number, colour in (odd or {}).items():
        picture.fill(cells == number, colour)
    joint = (cells != np.roll(cells, -1, 0)) | (cells != np.roll(cells, -1, 1))
    return picture.fill(np.roll(joint, 1, 0), tones[2]).fill(joint, tones[0])


def _cobbles(rng: random.Random) -> Picture:
    """Rounded setts in courses. Only those clear of the tile's sides vary, so that tiles join."""
    picture = Picture(SIZE, SIZE, "E")
    for top, height, overhang in ((0, 5, 0), (5, 6, 3), (11, 5, 2)):
        cuts = [overhang, overhang + rng.choice((5, 6, 7)), overhang + 11, overhang + SIZE]
        for left, right in pairwise([cuts[-2] - SIZE, *cuts]):
            stone = Picture(right - left - 1, height - 1, "F")
            stone.rect(0, 0, stone.width - 1, 1, "G")
            if left >= 0 and right <= SIZE and rng.random() < 0.25:
                stone = stone.swap("F", "G")
            for x, y in ((0, 0), (stone.width - 1, stone.height - 1)):
                stone.rect(x, y, 1, 1, ".")
            picture.paste(stone, left, top)
    return picture


def _water(tones: str, frame: int, rng: random.Random, ripples: int) -> Picture:
    _, base, light, sparkle = tones
    picture = Picture(SIZE, SIZE, base)
    cycle = ("...... ..11..", "..11.. .1..1.", ".1221. 1....1", "...... 11..11")
    for lane in range(ripples):
        rows = cycle[(frame + rng.randrange(4)) % 4].replace("1", light).replace("2", sparkle)
        picture.paste(Picture.parse(rows.split()), rng.randint(0, 10), lane * 8 + rng.randint(0, 5))
    return picture


def ground(name: str, variant: int = 0, frame: int = 0) -> Picture:
    """Variants from 0 to 3 are quiet, 4 to 7 have something to look at, and others are quiet."""
    rng = random.Random(f"{name} {variant}")
    if name in WATERS:
        return _water(WATERS[name], frame, rng, (0, 1, 1, 0, 2, 1, 2, 1, 0)[min(variant, 8)])
    if name == "cobbles":
        return _cobbles(rng)
    base, common, rare = SCATTERED[name]
    picture = Picture(SIZE, SIZE, base)
    if name == "concrete":
        picture.fill((picture.x == 15) | (picture.y == 15), "z")
    marks = [rare[variant % len(rare)]] if 4 <= variant < 8 else []
    count = (3 if name in ("grass", "forest") else 1) + variant % 3 - (variant == 0)
    return scatter(picture, marks + rng.choices(common, k=count), rng)


def corners(top_left: str, top_right: str, bottom_left: str, bottom_right: str) -> tuple[str, ...]:
    return ("", top_right, "", bottom_right, "", bottom_left, "", top_left)


def plain_tiles(name: str) -> list[Tile]:
    wet = name in WATERS
    return [
        Tile(
            f"{name}-{variant + 1}" if variant else name,
            ground(name, variant),
            WHOLE if wet else [],
            [ground(name, variant, frame) for frame in range(1, WATER_FRAMES) if wet],
            probability=1 if variant < 4 else 0.25,
            wang=corners(name, name, name, name),
        )
        for variant in range(8)
    ]
