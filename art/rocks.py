"""Boulders, crystals and stalagmites."""

from art.picture import Picture, shift
from art.tsx import Tile

# Outline, then the sunlit top and the shaded flank, in sixteenths of the picture.
SHAPES = (
    (
        ((1, 11), (2, 6), (5, 3), (10, 2), (13, 5), (14, 11), (12, 13), (4, 13)),
        ((2, 7), (5, 2), (10, 1), (11, 5), (7, 8)),
        ((12, 5), (15, 5), (15, 14), (3, 14), (3, 12), (10, 11)),
    ),
    (
        ((1, 12), (1, 9), (4, 5), (8, 5), (13, 7), (14, 11), (12, 13), (3, 13)),
        ((1, 9), (4, 4), (9, 4), (10, 7), (5, 9)),
        ((11, 8), (15, 6), (15, 14), (2, 14), (2, 13), (9, 11)),
    ),
)


def _standing(name: str, picture: Picture) -> Tile:
    width, height = picture.width, picture.height
    picture.outline().shadow(width / 2 + 1, height - 1 - width / 8, width / 2 - 1, 1 + width / 8)
    return Tile(name, picture, [(2, height - 2 - width // 2, width - 4, width // 2)])


def rock(name: str, size: int, shape: int, tones: str, cap: str = "") -> Tile:
    picture = Picture(size, size)
    scale = size / 16
    whole, top, flank = (
        picture.polygon(*((x * scale, y * scale) for x, y in points)) for points in SHAPES[shape]
    )
    picture.fill(whole, tones[2]).fill(whole & flank, tones[1]).fill(whole & top, tones[3])
    picture.fill(whole & ~shift(whole, 0, -1), tones[0])
    if size > 16:
        picture.fill(picture.stroke((14, 17), (12, 20), (14, 23)), tones[1])
        picture.fill(picture.stroke((26, 15), (24, 19), (25, 22)), tones[0])
        picture.rect(6, 19, 2, 1, tones[3]).rect(15, 9, 3, 1, tones[2]).rect(18, 17, 2, 1, tones[3])
    if cap:
        picture.lit(whole & (picture.y < size * 0.5 + picture.x // 3 % 2), cap)
    return _standing(name, picture)


def _spike(x: int, half: int, top: int, foot: int, lean: int, tones: str, blunt: bool) -> Picture:
    spike = Picture(32, 32)
    shoulder = half if blunt else half / 3
    tip, neck = x + lean, top + half + 1
    left = ((x - half, foot - 1), (tip - shoulder, neck), (tip, top))
    whole = spike.polygon(*left, (tip + shoulder, neck), (x + half, foot - 1), (x, foot))
    spike.fill(whole, tones[1]).fill(whole & spike.polygon(*left, (x, foot)), tones[2])
    if blunt:
        spike.fill(spike.stroke((tip, top + 1), (x, foot - 3)), tones[3])
    else:
        spike.fill(whole & ~shift(whole, 1, 0), tones[3])
    spike.fill(whole & ((spike.y + spike.x // 3) % 6 == 0) & (not blunt) & (spike.x >= x), tones[0])
    return spike.fill(whole & ~shift(whole, -1, 0), tones[0]).outline()


def spikes(name: str, height: int, tones: str, blunt: bool = False) -> Tile:
    picture = Picture(16, height)
    foot = height - 3
    tall = height > 16
    picture.paste(_spike(7, 4 if blunt else 5, 7 if tall else 1, foot - 1, 1, tones, blunt))
    picture.paste(_spike(12, 2, foot - (13 if tall else 7), foot - 1, 0, tones, blunt))
    return _standing(name, picture.paste(_spike(4, 2, foot - 6, foot, -1, tones, blunt)))


def rocks() -> list[Tile]:
    return [
        rock("rock", 16, 0, "1234"),
        rock("rock-2", 16, 1, "1234"),
        rock("boulder", 32, 0, "1234"),
        rock("mossy-boulder", 32, 1, "1234", "efg"),
        rock("snowy-rock", 16, 0, "k123", "uxw"),
        rock("snowy-boulder", 32, 0, "k123", "uxw"),
        rock("cave-stone", 16, 1, "5670"),
        rock("cave-boulder", 32, 0, "5670"),
        spikes("crystal", 32, "IJKw", blunt=True),
        spikes("crystal-violet", 32, "PQRw", blunt=True),
        spikes("crystal-small", 16, "IJKw", blunt=True),
        spikes("stalagmite", 32, "6780"),
        spikes("stalagmite-small", 16, "6780"),
    ]
