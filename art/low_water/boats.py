"""Boats, aground and afloat, and what is left of those that sank."""

import numpy as np

from art.picture import Picture, shift
from art.tsx import Tile

PAINT = {"red": "ABC", "blue": "HIJ", "green": "TUV", "white": "34w"}


def hull(length: int, depth: int, paint: str, beam: float = 6, wood: str = "mnop") -> Picture:
    """Seen from the side and a little above, with the bow to the right."""
    picture = Picture(length, int(depth + 2 * beam + 5))
    along = (picture.x + 0.5) / length
    middle = beam + 4 - 4 * np.maximum(along * 2 - 1, 0) ** 2 - np.maximum(1 - along * 3, 0)
    half = beam * np.sqrt(np.clip(np.minimum(0.25 + along * 3, (1 - along) * 2.4), 0, 1))
    inside, below = abs(picture.y + 0.5 - middle) <= half, picture.y - middle - half
    keel = picture.height - 1 - np.maximum(along * 5 - 4, 0) ** 2 * (depth + beam)
    side = (below > -1) & (picture.y <= keel - np.maximum(1 - along * 9, 0) ** 2 * depth * 0.7)
    picture.fill(side, paint[1]).fill(side & (below.astype(int) % 4 == 3), paint[0])
    picture.fill(side & (below < 2), paint[2]).fill(side & ~shift(side, 0, -3), wood[1])
    picture.fill(side & ~shift(side, 0, -1), wood[0])
    picture.fill(inside, wood[2]).fill(inside & (picture.y % 3 == 0), wood[1])
    picture.fill(inside & ~shift(inside, 0, 4), wood[0])
    for share in (0.25, 0.62):
        picture.fill(inside & shift(inside, 0, 2) & (abs(along - share) * length < 2), wood[3])
    rim = inside & ~(shift(inside, 0, 1) & shift(inside, 0, -1) & shift(inside, 1, 0))
    return picture.fill(rim, "q" if wood == "mnop" else wood[3])


def heeled(picture: Picture, slope: float) -> Picture:
    """Each column slides up or down, which tilts a picture and keeps its pixels whole."""
    rise = int(abs(slope) * picture.width) + 1
    result = Picture(picture.width, picture.height + rise)
    for x in range(picture.width):
        result.paste(picture.crop(x, 0, 1, picture.height), x, int(x * slope) + rise * (slope < 0))
    return result


def _rigged(body: Picture, height: int, lean: int, sail: str = "") -> Picture:
    picture = Picture(body.width + 6, height)
    top = height - 3 - body.height
    picture.paste(body, 2, top)
    foot, head = (body.width // 2, top + body.height // 3 + 2), (body.width // 2 + lean, 3)
    if sail:
        cloth = picture.polygon((head[0] - 2, 6), (foot[0] - 2, foot[1] - 7), (6, foot[1] - 8))
        picture.lit(cloth, sail, 2).fill(cloth & (picture.x % 6 == 0), sail[0])
    else:
        picture.lit(picture.stroke((foot[0], foot[1] - 9), (8, foot[1] - 12), width=4), "qrw")
    picture.lit(picture.stroke(foot, head, width=2), "nnp")
    picture.fill(picture.polygon((head[0] + 1, 2), (head[0] + 7, 4), (head[0] + 1, 6)), "C")
    picture.outline()
    stay = picture.stroke((head[0], 7), (body.width - 2, top + 3))
    return picture.fill(stay & ~picture.solid, "m")


def aground(name: str, picture: Picture, depth: int) -> Tile:
    width, height = picture.width, picture.height
    picture.shadow(width / 2, height - 7, width / 2 - 2, 7)
    return Tile(name, picture, [(4, height - 4 - depth, width - 10, depth)])


def afloat(name: str, picture: Picture) -> Tile:
    def frame(bob: int) -> Picture:
        result = Picture(picture.width, picture.height).paste(picture, 0, bob)
        result.fill(result.y > result.height - 7, ".")
        wash = shift(result.solid, bob * 2 - 1, 1) & (result.y == result.height - 6)
        return result.fill(wash, "w").fill(shift(wash, 0, 1) | shift(wash, 2, 2), "I")

    return Tile(name, frame(0), later_frames=[frame(1)], frame_ms=700)


def ferry() -> Picture:
    picture = Picture(84, 58).paste(hull(78, 9, "efg", 9), 2, 23)
    for x in (10, 38):
        picture.block(x, 14, 2, 24, "nop")
    picture.block(60, 12, 2, 22, "nop").block(60, 12, 8, 2, "nop").ball(66, 18, 3, 3.5, "XYZ")
    awning = Picture(36, 13, "w")
    awning.fill(awning.x // 4 % 2 == 0, "U").paste(awning.swap("wU", "4T").crop(0, 9, 36, 4), 0, 9)
    awning.fill((awning.y == 12) & (awning.x % 4 == 0), ".")
    picture.ball(30, 48, 4.5, 4.5, "4ww").ball(30, 48, 2, 2, "eee").rect(29, 44, 2, 2, "C")
    return picture.rect(29, 50, 2, 2, "C").outline().paste(awning.inked(), 6, 6)


def wreck(name: str, length: int, wood: str) -> Tile:
    body = hull(length, 26, wood[:3], 12, wood)
    for x in range(14, length - 28, 18):
        body.ball(x, 37, 3, 3, "jXl").ball(x, 37, 1.8, 1.8, "###")
    x = length // 2
    hole = body.polygon((x - 9, 54), (x - 12, 42), (x - 5, 35), (x, 39), (x + 7, 34), (x + 12, 54))
    body.fill(hole & body.solid, "#").fill(hole & (body.x % 6 < 2) & (body.y < 48), wood[1])
    drape = (body.y > 27) & (body.y < 31 + body.x * 7 % 11) & (body.x // 3 % 7 == 2)
    body.fill(drape & body.solid, "l").fill(body.solid & ~shift(body.solid, 0, -4), "j")
    body.fill(body.solid & (body.y > 42) & ((body.x * 7 + body.y * 13) % 31 == 0), "G")
    body = heeled(body, -0.12)
    picture = Picture(length + 6, 104).paste(body, 2, 102 - body.height)
    picture.lit(picture.stroke((x, 58), (x - 12, 4), width=4), wood[1:])
    picture.lit(picture.stroke((x - 30, 26), (x + 12, 12), width=2), wood[1:])
    rag = (x - 26, 27), (x + 8, 16), (x + 9, 30), (x + 2, 26), (x - 3, 40), (x - 12, 31)
    picture.lit(picture.polygon(*rag, (x - 21, 42)), "EFG", 2)
    picture.lit(picture.stroke((x + 28, 54), (x + 26, 38), width=4), wood[1:]).outline()
    picture.shadow(length / 2, 94, length / 2 - 2, 10)
    return Tile(name, picture, [(6, 62, length - 18, 34)])


def ribs(name: str, tones: str, count: int) -> Tile:
    """Of a boat or of a whale."""
    picture = Picture(count * 11 + 14, 46)
    picture.lit(picture.stroke((3, 36), (picture.width - 4, 34), width=4), tones).outline()
    for index in range(count):
        x, tall = 9 + index * 11, 30 - 3 * abs(index - count // 3) - index % 2 * 3
        points = (x, 41), (x - 4, 41 - tall * 0.4), (x - 3, 41 - tall * 0.8), (x + 3, 38 - tall)
        rib = Picture(picture.width, 46)
        picture.paste(rib.lit(rib.stroke(*points, width=3), tones).outline())
    return aground(name, picture, 12)


def buoy(name: str, size: int, tones: str) -> Tile:
    """The large one has a bell in its cage."""
    picture = Picture(size + 6, size * 2)
    middle, deck = size // 2 + 2, size * 1.4
    picture.ball(middle, size * 1.6, size / 2, size / 3, tones)
    picture.fill(picture.solid & (abs(picture.y - size * 1.62) < size / 14), "w")
    picture.fill(picture.solid & ~shift(picture.solid, 0, -3), "j")
    for side in (-1, 1):
        leg = (middle + side * size * 0.33, deck), (middle + 2 + side * size * 0.14, size * 0.4)
        picture.lit(picture.stroke(*leg, width=2), tones)
    if size > 16:
        picture.ball(middle + 2, 24, 4, 7, "TUV").block(middle - 4, 28, 12, 3, "TUV")
    picture.ball(middle + 2, size * 0.35, size / 5 + 1, size / 8 + 1, tones)
    return aground(name, picture.outline(), size // 2)


def boats() -> list[Tile]:
    skiff = hull(40, 6, "XYZ", 5)
    return [
        *(
            aground(f"boat-{name}", _rigged(heeled(hull(54, 9, paint), slope), 66, lean), 18)
            for (name, paint), slope, lean in zip(
                PAINT.items(), (0.1, -0.12, -0.08, 0.13), (9, -8, -5, 11), strict=True
            )
        ),
        *(
            afloat(f"boat-{name}-afloat", _rigged(hull(54, 9, paint), 66, 0, "qrw"))
            for name, paint in PAINT.items()
        ),
        aground("ferry", heeled(ferry(), 0.05), 22),
        afloat("ferry-afloat", ferry()),
        aground("dinghy", heeled(hull(34, 5, "nop", 5), 0.1).inked(), 13),
        aground("skiff", heeled(skiff, -0.14).inked(), 14),
        wreck("wreck", 124, "mnop"),
        wreck("wreck-grey", 104, "5678"),
        ribs("boat-ribs", "mno", 4),
        ribs("whale-ribs", "FGw", 7),
        buoy("buoy", 14, "efg"),
        buoy("bell-buoy", 32, "ABC"),
    ]
