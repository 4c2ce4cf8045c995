"""The buildings of the coast. As with every house, the door is in the middle of the bottom row."""

import math

from art.barriers import bricks
from art.grounds import masonry
from art.houses import house
from art.picture import Picture, grids, sheet, shift
from art.tsx import Tile


def _stonework(width: int, height: int, tones: str) -> Picture:
    return sheet([masonry(bricks(8, 4), tones, {9: tones[2]})] * 100, 10).crop(0, 0, width, height)


def _part(name: str) -> Picture:
    return grids("houses")[name][0]


def _tower(size: tuple[int, int], top: int, halves: tuple[int, int], tones: str) -> Picture:
    """Round, tapering and shaded on its right."""
    picture = _stonework(*size, tones[1:])
    across = picture.x + 0.5 - size[0] / 2
    half = halves[0] + (halves[1] - halves[0]) * (picture.y - top) / (size[1] - top)
    picture.paste(picture.swap(tones[1:], tones[:3]).fill(across < half * 0.45, "."))
    foot = size[1] - 3 - (across / halves[1]) ** 2 * 5
    return picture.fill((abs(across) > half) | (picture.y < top) | (picture.y > foot), ".")


def _with_door(picture: Picture) -> Picture:
    picture.paste(_part("door"), picture.width // 2 - 8, picture.height - _part("door").height)
    return picture.shadow(picture.width / 2 + 3, picture.height - 7, min(picture.width / 2, 38), 7)


def lighthouse() -> Tile:
    picture = _tower((48, 128), 36, (12, 20), "34ww")
    band = (picture.y + abs(picture.x - 23.5) ** 2 // 90) // 18 % 2 == 1
    picture.paste(picture.swap("34w", "ABC").fill(~band, "."))
    picture.block(15, 16, 18, 17, "XYZ").ball(24, 24, 4, 5, "Zww")
    for x in (15, 20, 27, 32):
        picture.rect(x, 16, 1, 17, "k")
    picture.lit(picture.oval(24, 17, 12, 11) & (picture.y < 17), "TUV", 2).block(23, 2, 2, 5, "XYZ")
    picture.block(7, 34, 34, 4, "k12").rect(7, 28, 34, 1, "1")
    picture.fill(picture.box(7, 28, 34, 6) & (picture.x % 3 == 1), "1")
    picture.outline().paste(_part("round-window"), 20, 48).paste(_part("round-window"), 20, 80)
    return Tile("lighthouse", _with_door(picture), [(5, 100, 38, 25)])


def salt_mill() -> Tile:
    body = _tower((112, 144), 54, (19, 31), "opqr")
    body.lit(body.oval(56, 57, 23, 22) & (body.y < 58), "HIJ", 3)
    body.fill(body.has("I") & (body.y % 4 == 0), "H")
    crust = body.solid & (body.y > 122 - body.x * 5 % 13 - abs(body.x - 56) // 2)
    body.lit(crust, "uxw", 2).outline().paste(_part("window"), 50, 92)
    frames = []
    for step in range(6):
        sails = Picture(112, 144)
        for arm in range(4):
            angle = (arm + step / 6) * math.pi / 2
            dx, dy = math.cos(angle), math.sin(angle)
            spots = ((13, 0), (50, 0), (50, 13), (13, 10))
            corners = [(56 + a * dx - b * dy, 54 + a * dy + b * dx) for a, b in spots]
            cloth = sails.polygon(*corners)
            out = (sails.x - 56) * dx + (sails.y - 54) * dy
            sails.lit(cloth, "4ww").fill(cloth & (out % 8 < 1.1), "p")
            sails.fill(sails.stroke((56, 54), corners[1], width=2), "n")
        sails.ball(56, 54, 4, 4, "123").outline()
        frames.append(_with_door(body.copy()).paste(sails))
    return Tile("salt-mill", frames[0], [(26, 108, 60, 33)], frames[1:], frame_ms=220)


def sluice_gate() -> Tile:
    """To lay over the face of the dike."""
    picture = Picture(112, 96).block(14, 44, 84, 50, "mno")
    picture.fill(picture.solid & (picture.x % 7 == 0), "m")
    picture.fill(picture.solid & (picture.y > 78 + picture.x * 3 % 5), "j")
    for y in (50, 70):
        picture.block(14, y, 84, 4, "k12")
        picture.fill((picture.y == y + 1) & (picture.x % 7 == 3) & picture.solid, "4")
    picture.rect(55, 44, 2, 50, "#").block(8, 16, 96, 7, "nop")
    for x in (32, 78):
        picture.fill(picture.box(x, 23, 2, 22), "1")
        picture.fill(picture.box(x - 1, 23, 4, 22) & (picture.y % 4 < 2), "3")
    rim = picture.oval(56, 17, 15, 15) & ~picture.oval(56, 17, 11, 11)
    dx, dy = abs(picture.x - 55.5), abs(picture.y - 16.5)
    spokes = picture.oval(56, 17, 12, 12) & ((dx == dy) | (dx < 1) | (dy < 1))
    picture.lit(rim | spokes, "TUV").ball(56, 17, 3, 3, "XYZ").outline()
    for x in (0, 94):
        pier = _stonework(16, 82, "1z3").block(0, 0, 16, 8, "244")
        picture.paste(pier.paste(pier.swap("1z3", "djl").crop(0, 68, 16, 14), 0, 68).inked(), x, 12)
    return Tile("sluice-gate", picture, [(0, 44, 112, 52)])


def sail_tent() -> Tile:
    picture = Picture(56, 46)
    cloth = picture.polygon((2, 41), (17, 6), (40, 4), (53, 38), (32, 42))
    picture.lit(cloth, "pqr", 2).fill(cloth & ((picture.x - picture.y // 3) % 8 == 0), "p")
    picture.lit(picture.polygon((2, 41), (17, 6), (32, 42)), "qrw")
    picture.fill(picture.polygon((11, 41), (17, 17), (23, 42)), "m").block(36, 20, 7, 7, "BCD")
    picture.block(16, 1, 2, 7, "nop").outline().shadow(30, 40, 26, 6)
    return Tile("sail-tent", picture, [(4, 24, 48, 18)])


def _repainted(tile: Tile, name: str, old: str, new: str) -> Tile:
    return Tile(name, tile.picture.swap(old, new), tile.blocks)


def inn() -> Tile:
    tile = house("inn", (112, 96), "timber", "shingles", "dTUV")
    for x in (22, 78):
        dormer = Picture(16, 20).block(1, 7, 14, 13, "qrr").paste(_part("window"), 2, 9)
        dormer.lit(dormer.polygon((0, 8), (7, 0), (8, 0), (15, 8)), "TUV")
        tile.picture.paste(dormer.inked(), x - 3, 24)
    tile.picture.paste(tile.picture.swap("KL", "YZ"))
    return tile


def chandlery() -> Tile:
    tile = house("shop", (80, 80), "stone", "shingles", "ABCD")
    return _repainted(tile, "chandlery", "z", "4")


def sluice_house() -> Tile:
    tile = house("hall", (112, 112), "stone", "shingles", "k123")
    turret = _stonework(22, 30, "234").paste(_part("round-window").swap("KLJ", "YZX"), 7, 16)
    turret.fill(turret.y < 12, ".").lit(turret.polygon((0, 12), (10, 0), (11, 0), (21, 12)), "TUV")
    roof = tile.picture.has("23") & (tile.picture.y < 74) & ~shift(tile.picture.has("23"), 0, -1)
    tile.picture.fill(roof & (tile.picture.x * tile.picture.y % 17 < 2), "l")
    return Tile("sluice-house", tile.picture.paste(turret.inked(), 44, 8), tile.blocks)


def buildings() -> list[Tile]:
    slate = house("cottage", (80, 80), "timber", "shingles", "k123")
    blue = house("cottage", (80, 80), "timber", "shingles", "HIJK")
    return [
        inn(),
        chandlery(),
        _repainted(slate, "cottage-pink", "rq", "SD"),
        _repainted(blue, "cottage-white", "rq", "w4"),
        house("ferry-house", (80, 80), "logs", "shingles", "defg"),
        house("net-loft", (80, 64), "stone", "thatch", "nopq"),
        lighthouse(),
        salt_mill(),
        sluice_house(),
        sluice_gate(),
        sail_tent(),
    ]
