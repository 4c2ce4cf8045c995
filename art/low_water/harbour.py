"""Lays out `harbour.tsx`: what stands on the coast and the seabed. New props go at the end."""

import math

from art.low_water import TILESETS
from art.low_water.boats import boats
from art.low_water.buildings import buildings
from art.picture import Picture, grids, shift
from art.rocks import rock, spikes
from art.things import framed
from art.tsx import Tile, write_collection


def _standing(name: str, picture: Picture, depth: int = 7, inset: int = 2) -> Tile:
    width, height = picture.width, picture.height
    picture.outline().shadow(width / 2 + 1, height - 3, width / 2 - 1, 3)
    return Tile(name, picture, [(inset, height - 2 - depth, width - 2 * inset, depth)])


def _small(name: str, drawing: str = "", old: str = "", new: str = "") -> Tile:
    return Tile(name, framed(grids("shore")[drawing or name][0].swap(old, new)), [(3, 8, 10, 6)])


def kelp(name: str, height: int, tones: str) -> Tile:
    """The salt has stiffened it where it stood."""
    picture = Picture(28, height)
    for stalk, (root, tall) in enumerate(((9, 0.72), (19, 0.85), (14, 1))):
        frond = Picture(28, height)
        for step in range(0, int((height - 12) * tall), 5):
            x, y = root + 2.5 * math.sin(step / 7 + stalk * 2), height - 6 - step
            side = step // 5 % 2 * 2 - 1
            blade = (x, y + 2), (x + side * 6, y - 2), (x + side * 6, y - 7), (x + side, y - 3)
            frond.lit(frond.polygon(*blade), tones[1:])
            frond.fill(frond.stroke((x, y + 2), (x, y - 4), width=2), tones[1])
            frond.rect(int(x), y - 2, 1, 1, "Y")
        frond.fill(frond.solid & ~shift(frond.solid, 0, 1) & (frond.y < height * 0.45), "w")
        picture.paste(frond.outline(tones[0]))
    picture.ball(14, height - 5, 7, 3, "123")
    picture.shadow(15, height - 3, 12, 3)
    return Tile(name, picture, [(7, height - 10, 14, 8)])


def sea_fan(name: str, tones: str) -> Tile:
    picture = Picture(30, 30)
    for arm in range(7):
        angle = math.pi * (0.14 + arm * 0.12)
        tip = 15 - 13 * math.cos(angle), 24 - (21 - arm % 2 * 3) * math.sin(angle)
        limb = picture.stroke((15, 26), ((15 + tip[0]) / 2, tip[1] / 2 + 14), tip, width=2)
        picture.lit(limb | picture.oval(*tip, 2, 2), tones)
    return _standing(name, picture.ball(15, 26, 5, 2.5, "123"), inset=9)


def sponges() -> Tile:
    picture = Picture(22, 26)
    for x, top in ((8, 2), (14, 8), (3, 12)):
        tube = Picture(6, 23 - top).block(0, 1, 6, 22 - top, "XYZ").ball(3, 2, 3, 2, "YZZ")
        picture.paste(tube.rect(2, 1, 2, 2, "n").inked(), x - 1, top)
    return _standing("sponges", picture)


def _line(name: str, hung: Picture) -> Tile:
    picture = Picture(48, 32).block(2, 4, 3, 26, "nop").block(43, 4, 3, 26, "nop").outline()
    picture.fill(picture.stroke((5, 6), (24, 8), (42, 6)), "m").paste(hung)
    return Tile(name, picture.shadow(25, 29, 23, 2.5), [(1, 24, 46, 6)])


def lines() -> list[Tile]:
    net, washing, fish = (Picture(48, 32) for _ in range(3))
    mesh = ((net.x + net.y) % 4 == 0) | ((net.x - net.y) % 4 == 0)
    net.fill(mesh & net.oval(24, 8, 19, 18) & (net.y > 7), "T")
    for x, y in ((10, 19), (19, 24), (29, 24), (38, 19)):
        net.ball(x, y, 2, 2, "XYZ")
    for x, tall, tones in ((8, 12, "4ww"), (20, 9, "BCD"), (31, 13, "IJK")):
        washing.block(x, 8, 9, tall, tones)
    for x in range(9, 42, 6):
        fish.ball(x, 15, 2, 6, "oXY").rect(x - 2, 8, 4, 1, "o")
    return [
        _line("net-rack", net),
        _line("washing", washing.outline()),
        _line("kipper-rack", fish.outline()),
    ]


def tide_post() -> Tile:
    picture = Picture(16, 56).block(5, 2, 6, 51, "4ww").block(5, 2, 6, 6, "ABC")
    picture.fill(picture.box(5, 10, 3, 40) & (picture.y % 4 == 0), "k")
    picture.lit(picture.box(5, 30, 6, 23) & (picture.y > 33 + picture.x % 3), "jjl")
    return _standing("tide-post", picture, inset=4)


def bench() -> Tile:
    picture = Picture(32, 20).block(3, 3, 2, 15, "mno").block(27, 3, 2, 15, "mno")
    return _standing("bench", picture.block(1, 3, 30, 4, "opq").block(1, 10, 30, 5, "opq"))


def notice_board() -> Tile:
    picture = Picture(32, 32).block(4, 8, 3, 22, "mno").block(25, 8, 3, 22, "mno")
    picture.block(2, 6, 28, 16, "nop").block(1, 3, 30, 4, "TUV")
    for x, y in ((5, 9), (13, 10), (21, 8)):
        picture.block(x, y, 7, 10, "qrw").rect(x + 3, y, 1, 1, "C")
        picture.fill(picture.box(x + 1, y + 3, 4, 5) & (picture.y % 2 == 0), "o")
    return _standing("notice-board", picture, 5)


def trough() -> Tile:
    picture = Picture(32, 20).block(1, 9, 30, 9, "123").block(1, 3, 30, 9, "344")
    return _standing("trough", picture.block(3, 5, 26, 5, "KJI").rect(8, 7, 4, 1, "L"), 11)


def salt_heap() -> Tile:
    picture = Picture(32, 26)
    cone = picture.polygon((2, 20), (14, 3), (17, 3), (29, 20)) | picture.oval(16, 20, 14, 4)
    picture.fill(cone, "x").fill(cone & (picture.x > 14 + picture.y // 4), "v")
    picture.fill(cone & (picture.x < 16 - picture.y // 3), "w").outline("u")
    return Tile("salt-heap", picture.shadow(18, 22, 14, 4), [(3, 13, 26, 10)])


def gull() -> Tile:
    still, ruffled = map(framed, grids("shore")["gull"])
    return Tile("gull", still, [], [ruffled, still.mirror()], frame_ms=900)


def swimming_otter() -> Tile:
    head = grids("cast")["otter-down"][0].crop(0, 0, 10, 6).inked()

    def frame(dip: int) -> Picture:
        picture = Picture(18, 12)
        ripple = picture.oval(9, 8, 7.5 + dip, 3) & ~picture.oval(9, 8, 6 + dip, 2)
        return picture.fill(ripple, "L").paste(head.crop(0, -dip, 12, 8), 3, 1)

    return Tile("swimming-otter", frame(0), later_frames=[frame(1)], frame_ms=500)


def build() -> None:
    tiles = [
        *boats(),
        *buildings(),
        kelp("kelp", 48, "djly"),
        kelp("kelp-tall", 68, "dTUV"),
        kelp("kelp-red", 40, "mABD"),
        sea_fan("sea-fan", "QRS"),
        sea_fan("sea-fan-red", "BCD"),
        sponges(),
        _small("coral"),
        _small("coral-teal", "coral", "SRQ", "VUT"),
        rock("weedy-rock", 16, 0, "k123", "jll"),
        rock("weedy-boulder", 32, 1, "k123", "jll"),
        rock("sea-stack", 32, 0, "k123", "TUV"),
        spikes("salt-spire", 32, "uvxw", blunt=True),
        salt_heap(),
        *(_small(name) for name in ("anchor", "lobster-pot", "bollard", "gravestone")),
        *lines(),
        tide_post(),
        bench(),
        notice_board(),
        trough(),
        gull(),
        swimming_otter(),
    ]
    write_collection("harbour", tiles, TILESETS)
