"""Made things, indoors and out."""

import random

from art.barriers import bricks
from art.grounds import masonry
from art.picture import Picture, grids, sheet
from art.tsx import Tile

SMALL = ("barrel", "crate", "pot", "plant", "chair", "oil-drum", "tank-trap")
TALL = {"lamp-post": 6, "scarecrow": 6, "snowman": 12, "statue": 14}


def _part(name: str, file: str = "props") -> Picture:
    return grids(file)[name][0].inked()


def _stood(drawing: Picture, height: int = 16) -> Picture:
    picture = Picture(16, height)
    picture.paste(drawing, (16 - drawing.width) // 2, height - 1 - drawing.height)
    return picture.shadow(9, height - 2.5, 7, 2.5)


def _footed(name: str, picture: Picture, depth: int, inset: int = 1) -> Tile:
    width, height = picture.width, picture.height
    picture.outline().fill(
        picture.box(inset + 2, height - 6, width - 2 * inset - 1, 6) & ~picture.solid, "_"
    )
    return Tile(name, picture, [(inset, height - 2 - depth, width - 2 * inset, depth)])


def _stonework(width: int, height: int) -> Picture:
    return sheet([masonry(bricks(8, 4), "234")] * 9, 3).crop(0, 0, width, height)


def _pitched_roof(width: int, tones: str) -> Picture:
    roof = Picture(width, 12, tones[2])
    roof.fill((roof.y % 4 == 3) | ((roof.x + roof.y // 4 * 2) % 5 == 0), tones[1])
    roof.rect(0, 0, width, 2, tones[3]).rect(0, 11, width, 1, tones[0])
    return roof.fill(abs(roof.x + 0.5 - width / 2) > width / 2 - 4 + roof.y / 2.5, ".").inked()


def well() -> Tile:
    picture = Picture(32, 48)
    drum = picture.oval(16, 39, 12, 6) | picture.box(4, 32, 24, 7)
    picture.paste(_stonework(32, 48).fill(~drum, "."))
    picture.paste(picture.swap("432", "321").fill(picture.x < 21, "."))
    picture.lit(picture.oval(16, 32, 12, 6), "24w").ball(16, 32, 8.5, 3.6, "kkk")
    picture.fill(picture.oval(16, 35, 7, 3) & picture.has("k"), "I").rect(13, 33, 3, 1, "K")
    picture.block(4, 18, 3, 15, "nop").block(25, 18, 3, 15, "nop").block(7, 21, 18, 2, "nop")
    picture.rect(14, 21, 4, 2, "r").rect(16, 23, 1, 2, "q").block(14, 25, 5, 4, "nop").outline()
    picture.paste(_pitched_roof(30, "ABCD"), 0, 6).shadow(17, 42, 15, 6)
    return Tile("well", picture, [(4, 30, 24, 15)])


def shrine(name: str, with_bell: bool) -> Tile:
    picture = Picture(48, 48).block(3, 38, 42, 8, "123").block(3, 34, 42, 8, "344")
    picture.block(17, 42, 14, 4, "234").outline()
    for x in (9, 33):
        picture.paste(
            Picture(4, 24).block(0, 0, 4, 24, "ABC").rect(0, 21, 4, 3, "1").inked(), x, 13
        )
    picture.paste(Picture(36, 2).block(0, 0, 36, 2, "BCC").inked(), 5, 15)
    picture.paste(_pitched_roof(44, "dHIK"), 1, 1).rect(23, 19, 2, 2, "r")
    if with_bell:
        picture.paste(_part("bell", "things"), 17, 19)
    return _footed(name, picture, 13, 2)


def stall() -> Tile:
    picture = Picture(48, 48).block(3, 16, 2, 26, "nop").block(43, 16, 2, 26, "nop")
    picture.block(3, 36, 42, 9, "mno").fill(picture.box(4, 38, 40, 6) & (picture.x % 6 == 0), "m")
    picture.block(2, 31, 44, 6, "opq")
    for left, tones in ((7, "BCD"), (19, "fgi"), (31, "XYZ")):
        picture.block(left - 1, 30, 12, 5, "mnn")
        for x, y in ((3.5, 29.5), (6.5, 29.5), (1.5, 31.5), (5, 32), (8.5, 31.5)):
            picture.ball(left + x, y, 1.9, 1.9, tones)
    awning = Picture(44, 17, "C")
    awning.fill((awning.x + 3) // 5 % 2 == 0, "w").paste(
        awning.swap("Cw", "B4").crop(0, 12, 44, 5), 0, 12
    )
    awning.paste(awning.swap("C", "D").crop(0, 0, 44, 3))
    awning.fill((awning.y == 16) & ((awning.x + 4) % 5 < 2), ".")
    return _footed("market-stall", picture.outline().paste(awning.inked(), 1, 2), 14, 2)


def _straw(picture: Picture) -> Picture:
    rng = random.Random(1)
    for _ in range(picture.width * picture.height // 14):
        x, y = rng.randrange(picture.width), rng.randrange(picture.height)
        tone = {"Y": rng.choice("XZ"), "Z": "Y", "X": "o"}.get(picture.px[y, x])
        if tone:
            picture.fill(picture.box(x, y, 1, 3) & picture.solid, tone)
    return picture


def hay() -> list[Tile]:
    bale = _straw(Picture(16, 16).block(1, 3, 14, 11, "XYY").rect(1, 3, 14, 4, "Z"))
    stack = _straw(Picture(32, 32).ball(16, 22, 14, 17, "XYZ").rect(0, 29, 32, 3, "."))
    return [
        _footed("hay-bale", bale.rect(4, 3, 1, 11, "n").rect(11, 3, 1, 11, "n"), 8),
        _footed("haystack", stack.block(15, 2, 2, 5, "nop"), 12, 2),
    ]


def cart() -> Tile:
    picture = _straw(Picture(48, 32).ball(27, 12, 14, 9, "XYZ"))
    picture.lit(picture.stroke((2, 26), (14, 19), width=2), "nop").outline()
    bed = Picture(32, 10).block(0, 0, 32, 10, "nop")
    bed.fill((bed.y % 3 == 0) & (bed.y > 0), "n").fill(bed.x % 10 < 2, "q")
    wheel = Picture(13, 13).ball(6.5, 6.5, 6.5, 6.5, "nop")
    dx, dy = abs(wheel.x - 6), abs(wheel.y - 6)
    wheel.fill(wheel.oval(6.5, 6.5, 4.6, 4.6), "m")
    wheel.fill(wheel.has("m") & ((dx == dy) | (dx * dy == 0)), "p").block(5, 5, 3, 3, "234")
    picture.paste(bed.inked(), 10, 12).paste(wheel.inked(), 21, 16).shadow(27, 28, 20, 3.5)
    return Tile("cart", picture, [(9, 18, 35, 12)])


def sandbags(name: str, size: tuple[int, int], places: list[tuple[int, int]]) -> Tile:
    picture = Picture(*size)
    for x, y in places:
        picture.paste(grids("props")["sandbag"][0].inked("m"), x, y)
    return Tile(name, picture.cast(1, 1), [(1, 3, size[0] - 2, size[1] - 4)])


def bed() -> Tile:
    picture = Picture(16, 32).block(1, 1, 14, 29, "nop").block(2, 5, 12, 10, "344")
    picture.block(3, 6, 10, 5, "4ww").block(1, 13, 14, 13, "HIJ").block(1, 12, 14, 3, "4ww")
    picture.fill(picture.has("I") & ((picture.x // 3 + picture.y // 3) % 2 == 0), "J")
    return _footed("bed", picture.block(1, 26, 14, 4, "nop"), 24)


def table() -> Tile:
    picture = Picture(32, 32).block(3, 23, 3, 7, "mno").block(26, 23, 3, 7, "mno")
    picture.block(1, 21, 30, 4, "mnn").block(1, 8, 30, 14, "noq").rect(10, 8, 12, 17, "w")
    picture.rect(10, 22, 12, 3, "4").rect(11, 8, 1, 17, "C").rect(20, 8, 1, 17, "C")
    picture.ball(16, 15, 3.6, 2.6, "opq").block(24, 11, 3, 4, "234").ball(6, 16, 2, 2, "BCD")
    return _footed("table", picture, 18)


def shelf() -> Tile:
    picture = Picture(32, 32).block(1, 1, 30, 29, "nop").block(1, 1, 30, 4, "opq")
    rng = random.Random(3)
    for y in (6, 14, 22):
        picture.rect(3, y, 26, 6, "m")
        for x in range(3, 28, 2):
            top, (dark, light) = rng.randrange(3), rng.choice(("BC", "IJ", "fg", "XY", "qr", "mm"))
            picture.rect(x, y + top, 2, 6 - top, dark).rect(x, y + top, 1, 6 - top, light)
    return _footed("shelf", picture, 12)


def counter() -> Tile:
    picture = Picture(48, 32).block(1, 20, 46, 10, "mno").block(1, 13, 46, 8, "oqr")
    for x in range(4, 44, 14):
        picture.block(x, 23, 12, 5, "pom")
    picture.block(7, 14, 8, 5, "4ww").rect(10, 14, 1, 4, "3").ball(38, 16, 3, 2, "XYZ")
    return _footed("counter", picture, 15)


def fires() -> list[Tile]:
    place = Picture(32, 32).paste(_stonework(20, 10), 6, 1).paste(_stonework(28, 18), 2, 12)
    place.fill(place.oval(16, 23, 8, 7) | place.box(8, 23, 16, 7), "#")
    place.block(1, 10, 30, 3, "nop").block(10, 28, 12, 2, "mno").outline()
    stands = {
        "campfire": (_stood(_part("hearth")), (3, 2), (2, 7, 12, 7)),
        "brazier": (_stood(_part("brazier"), 32), (3, 11), (3, 23, 10, 7)),
        "fireplace": (place, (11, 19), (1, 16, 30, 15)),
    }
    tiles = []
    for name, (stand, (x, y), foot) in stands.items():
        first, *later = (stand.copy().paste(flame, x, y) for flame in grids("props")["flame"])
        tiles.append(Tile(name, first, [foot], later, frame_ms=130))
    return tiles


def furniture() -> list[Tile]:
    row = [(0, 9), (10, 9), (20, 9), (5, 5), (15, 5), (0, 2), (10, 1), (20, 2)]
    column = [(1 + y % 2 * 2, y) for y in range(25, 0, -3)][::-1]
    return [
        *(
            Tile(
                n,
                _stood(_part(n), 32 if n == "plant" else 16),
                [(2, 22 if n == "plant" else 6, 12, 8)],
            )
            for n in SMALL
        ),
        *(Tile(n, _stood(_part(n), 32), [(8 - w // 2, 24, w, 6)]) for n, w in TALL.items()),
        Tile("oil-drum-blue", _stood(_part("oil-drum").swap("ABCD", "HIJK")), [(2, 6, 12, 8)]),
        well(),
        shrine("shrine", with_bell=True),
        shrine("shrine-empty", with_bell=False),
        stall(),
        *hay(),
        cart(),
        sandbags("sandbags", (32, 16), row),
        sandbags("sandbags-down", (16, 32), column),
        bed(),
        table(),
        shelf(),
        counter(),
        *fires(),
    ]
