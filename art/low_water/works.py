"""What stands in the two dungeons or hangs on their walls: `works.tsx`, and its moving parts."""

import math
import random
from collections.abc import Callable

import numpy as np

from art.barriers import bricks
from art.grounds import masonry, scatter
from art.low_water import GAME, TILESETS
from art.low_water.masonry import METALS
from art.picture import Picture, sheet
from art.tsx import Box, Tile, write_collection

SPRITES = f"{GAME}/sprites"


def _moving(name: str, draw: Callable[[int], Picture], *blocks: Box, ms: int = 200) -> Tile:
    first, *later = map(draw, range(4))
    return Tile(name, first, list(blocks), later, ms)


def _stood(name: str, picture: Picture, depth: int = 14) -> Tile:
    """It fills its cells nearly to their edges, so that a block cannot be pushed into it."""
    width, height = picture.width, picture.height
    picture.outline().shadow(width / 2 + 1, height - 3, width / 2, 3)
    return Tile(name, picture, [(1, height - 1 - depth, width - 2, depth)])


def _stonework(width: int, height: int, tones: str) -> Picture:
    return sheet([masonry(bricks(8, 4), tones)] * 36, 6).crop(0, 0, width, height)


def _polar(picture: Picture, cx: float, cy: float, squash: float = 1) -> tuple[np.ndarray, ...]:
    """Each pixel's distance from a point, and its bearing in turns."""
    dx, dy = picture.x + 0.5 - cx, (picture.y + 0.5 - cy) / squash
    return np.hypot(dx, dy), np.arctan2(dy, dx) / math.tau % 1


def crystal(picture: Picture, x: int, foot: int, height: int, half: int, lean: int = 0) -> Picture:
    """One spike of salt, outlined so that it stands clear of those behind it."""
    top, spike = foot - height, Picture(picture.width, picture.height)
    shoulders = (x + half + lean, top + half), (x + lean, top), (x - half + lean, top + half)
    whole = spike.polygon((x - half, foot), (x + half, foot), *shoulders)
    ridge = x + lean * (foot - spike.y) / height
    spike.fill(whole, "w").fill(whole & (spike.x > ridge), "S")
    spike.fill(whole & (spike.y > foot - 3), "S").fill(
        whole & (spike.y > foot - 4) & (spike.x > ridge), "R"
    )
    return picture.paste(spike.outline("P"))


def crust() -> Picture:
    picture = Picture(16, 16)
    for spike in ((8, 10, 9, 3, 0), (3, 13, 9, 2, 0), (12, 13, 10, 2, 0), (7, 14, 7, 2, -1)):
        crystal(picture, *spike)
    return picture


def salt_heart() -> Picture:
    picture = Picture(48, 48)
    spikes = ((24, 36, 34, 6, 0), (13, 39, 27, 4, -5), (35, 39, 29, 4, 5), (6, 45, 16, 3, -2))
    for spike in (*spikes, (41, 45, 17, 3, 2), (18, 46, 19, 4, -2), (30, 46, 15, 4, 2)):
        crystal(picture, *spike)
    return picture


def millstone(frame: int) -> Picture:
    """It strains a little each way, and cannot turn."""
    picture = Picture(80, 80)
    drum = picture.oval(40, 54, 38, 24) | picture.box(2, 44, 76, 10)
    picture.fill(drum, "n").fill(drum & (picture.x % 6 == 0), "m")
    picture.fill(picture.oval(40, 50, 38, 24) & ~picture.oval(40, 48, 38, 24), "1")
    picture.lit(picture.oval(40, 44, 38, 24), "opq", 2).fill(picture.oval(40, 44, 33, 20), "v")
    picture.fill(picture.oval(40, 43, 29, 18), "#").fill(picture.oval(40, 42, 28, 18), "2")
    picture.lit(picture.oval(40, 36, 28, 18), "34w")
    distance, turn = _polar(picture, 40, 36, 18 / 28)
    furrow = (turn * 12 + distance / 26 + (0, 0.06, 0.12, 0.06)[frame]) % 1 < 2.2 / (distance + 1)
    picture.fill(furrow & (distance > 9) & (distance < 26), "3").fill(distance < 8, "1")
    picture.block(35, 2, 10, 36, "mno").block(34, 10, 12, 3, "k13").block(34, 29, 12, 3, "k13")
    return picture.outline().shadow(43, 60, 37, 20)


def gear(tones: str, frame: int) -> Picture:
    picture = Picture(32, 32)
    distance, turn = _polar(picture, 16, 16)
    teeth = (distance < 14.5) & ((turn * 10 + frame / 4) % 1 < 0.5)
    spokes = (abs(picture.x - 15.5) < 2) | (abs(picture.y - 15.5) < 2)
    picture.lit(teeth | ((distance < 11.5) & ((distance > 7.5) | spokes)), tones)
    return picture.ball(16, 16, 3, 3, "k24").outline().cast()


def pan(frame: int) -> Picture:
    picture = Picture(48, 32).paste(_stonework(44, 13, "mAB"), 2, 17)
    picture.fill(picture.oval(24, 29, 8, 7) & picture.solid, "#")
    flames = 25 + np.array([0, 2, 1, 3, 0, 2])[(picture.x + frame * 2) % 6]
    picture.fill(picture.has("#") & (picture.y >= flames) & (abs(picture.x - 23.5) < 6), "Y")
    picture.block(1, 2, 46, 17, "k12").rect(4, 4, 40, 12, "x").rect(7, 6, 34, 8, "V")
    scatter_at = random.Random(frame)
    for _ in range(4):
        bubble = Picture.parse([".w.", "wUw"])
        picture.paste(bubble, scatter_at.randint(8, 37), scatter_at.randint(6, 11))
    return picture.outline().cast()


def _sack(picture: Picture, x: int, foot: int) -> Picture:
    sack = Picture(16, 17).ball(8, 10.5, 6.5, 5.5, "pqr").block(6, 2, 5, 3, "pqr")
    sack.rect(6, 5, 4, 1, "n").rect(6, 9, 4, 1, "I").rect(7, 11, 4, 1, "I")
    return picture.paste(sack.outline("m"), x, foot - 17)


def heap(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    cone = picture.polygon((1, height - 6), (width / 2 - 1, 2), (width - 2, height - 6))
    cone |= picture.oval(width / 2, height - 6, width / 2 - 1, 4.5)
    picture.fill(cone, "w").fill(cone & (picture.x > width / 2 + picture.y % 3 - 2), "v")
    return picture.fill(cone & ~picture.oval(width / 2 - 2, height - 12, width / 2 + 1, 9), "u")


def pillar(tones: str, foot: str) -> Picture:
    picture = Picture(16, 40).block(1, 27, 14, 11, foot).block(3, 5, 10, 26, tones)
    picture.rect(10, 6, 2, 24, tones[0]).rect(6, 9, 1, 18, tones[0])
    return picture.block(1, 1, 14, 6, foot)


def lantern(glow: str, frame: int) -> Picture:
    picture = Picture(16, 32).block(4, 26, 8, 4, "k12").block(7, 13, 2, 14, "k12")
    picture.block(4, 4, 8, 10, "k12").rect(5, 6, 6, 6, glow[0]).block(6, 2, 4, 2, "k12")
    picture.fill(picture.oval(8, 9.5 - frame % 2 / 2, 2, 2 + frame % 3 / 3), glow[1])
    return picture.outline().shadow(9, 29, 6, 2.5)


def arch(tones: str) -> Picture:
    picture = Picture(48, 32)
    outer = picture.oval(24, 16, 17, 14) | picture.box(7, 16, 34, 16)
    inner = picture.oval(24, 17, 9, 8) | picture.box(15, 17, 18, 15)
    _, turn = _polar(picture, 24, 17)
    joints = np.where(picture.y < 17, turn * 14 % 1 < 0.14, picture.y % 5 == 2)
    picture.lit(outer & ~inner, tones).fill(outer & joints, tones[0]).fill(inner, "#")
    picture.block(21, 1, 6, 8, tones).outline()
    return picture.rect(16, 27, 16, 2, "k").rect(16, 30, 16, 2, "1")


def window() -> Picture:
    picture = Picture(16, 32)
    picture.lit(picture.oval(8, 13, 7, 6) | picture.box(1, 13, 14, 11), "mno")
    glass = picture.oval(8, 13, 5, 4) | picture.box(3, 13, 10, 9)
    picture.fill(glass, "K").fill(glass & ((picture.x + picture.y) % 9 < 4), "L")
    return picture.rect(7, 9, 2, 13, "n").rect(3, 15, 10, 1, "n").rect(1, 23, 14, 1, "w").outline()


def balance() -> Picture:
    picture = Picture(48, 48).block(14, 38, 20, 8, "mno").block(22, 6, 4, 33, "nXY")
    picture.lit(picture.stroke((7, 13), (40, 6), width=3), "nXY").ball(24, 9, 3, 3, "XYZ")
    for x, y in ((8, 14), (39, 7)):
        picture.fill(picture.stroke((x - 6, y + 18), (x, y), (x + 6, y + 18)), "3")
        picture.lit(picture.oval(x + 0.5, y + 18, 7.5, 4) & (picture.y >= y + 18), "nXY")
    return picture.paste(heap(12, 12).crop(0, 0, 12, 8), 3, 24)


def hopper() -> Picture:
    picture = Picture(48, 56).block(4, 16, 4, 38, "mno").block(40, 16, 4, 38, "mno")
    funnel = picture.polygon((2, 10), (45, 10), (29, 34), (18, 34))
    picture.lit(funnel, "nop").fill(funnel & (picture.y % 5 == 4), "n")
    picture.block(1, 2, 46, 10, "opq").rect(4, 4, 40, 5, "x").rect(4, 4, 40, 1, "u")
    return picture.block(19, 33, 10, 4, "k12").rect(23, 37, 2, 5, "w").paste(heap(28, 16), 10, 39)


def tools() -> Picture:
    picture = Picture(32, 32).block(1, 10, 30, 3, "nop")
    for x in (6, 16, 26):
        picture.rect(x, 8, 1, 14, "q")
    picture.block(3, 21, 7, 7, "234").block(12, 22, 9, 2, "234").ball(26.5, 23, 4, 4, "nXY")
    return picture.fill(picture.box(12, 24, 9, 3) & (picture.x % 2 == 0), "3").outline()


def pipe() -> Picture:
    picture = Picture(16, 32).block(4, 2, 8, 29, "TUV").rect(9, 2, 2, 29, "T")
    return picture.block(3, 7, 10, 3, "nXY").block(3, 24, 10, 3, "nXY").outline().cast(2, 0)


def valve() -> Picture:
    picture = pipe()
    distance, _ = _polar(picture, 8, 17)
    spokes = (abs(picture.x - 7.5) < 1) | (abs(picture.y - 16.5) < 1)
    wheel = Picture(16, 32).lit((distance < 7) & ((distance > 4.6) | spokes), "BCD")
    return picture.paste(wheel.outline())


def spout(frame: int) -> Picture:
    """It hangs on a wall's face, and pours into the cell below."""
    picture = Picture(16, 48).ball(8, 14, 7, 7, "TUV").fill(Picture(16, 48).oval(8, 14, 4, 4), "#")
    stream = picture.outline().box(5, 15, 6, 27)
    picture.fill(stream, "K").fill(stream & ((picture.y + picture.x * 3 - frame * 2) % 8 < 3), "L")
    foam = picture.oval(8, 42, 6 + frame % 2, 3)
    return picture.fill(foam, "L").fill(foam & ((picture.x + picture.y + frame) % 3 == 0), "w")


def tube() -> Picture:
    picture = Picture(16, 32).block(6, 2, 4, 18, "nXY").block(5, 8, 6, 2, "XYZ")
    picture.ball(8, 22, 6, 6, "XYZ")
    return picture.fill(picture.oval(8, 22.5, 3.4, 3.4), "m").outline().cast()


def gauge() -> Picture:
    picture = Picture(16, 32).block(4, 6, 8, 24, "34w")
    picture.fill(picture.box(5, 8, 3, 20) & (picture.y % 3 == 0), "k")
    return picture.rect(5, 9, 6, 1, "C").outline()


def chalk(*strokes: list[tuple[int, int]]) -> Picture:
    picture = Picture(32, 32)
    for points in strokes:
        picture.fill(picture.stroke(*points), "x")
    return picture


def _chalkings() -> list[Tile]:
    tally = [[(x, 13), (x, 20)] for x in (4, 7, 10, 13, 19, 22, 25)]
    boat = [(5, 20), (26, 20), (22, 24), (9, 24), (5, 20)], [(15, 20), (15, 9), (23, 17), (15, 17)]
    runner = [(14, 10), (17, 10), (17, 13), (14, 13), (14, 10)], [(15, 13), (13, 19), (8, 22)]
    limbs = [(13, 19), (17, 20), (17, 24)], [(10, 15), (15, 15), (19, 17)], [(3, 13), (7, 13)]
    return [
        Tile("chalk-tally", chalk(*tally, [(2, 19), (15, 14)])),
        Tile("chalk-boat", chalk(*boat)),
        Tile("chalk-runner", chalk(*runner, *limbs, [(2, 17), (6, 17)])),
    ]


def winch() -> Picture:
    picture = Picture(32, 32).block(1, 24, 30, 6, "mno").block(6, 10, 20, 13, "opq")
    picture.fill(picture.box(6, 10, 20, 13) & (picture.x % 3 == 0), "n")
    return picture.block(3, 6, 4, 20, "TUV").block(25, 6, 4, 20, "TUV").block(14, 22, 2, 7, "opq")


def pump(frame: int) -> Picture:
    lift = (0, 2, 4, 2)[frame]
    picture = Picture(32, 48).block(1, 36, 30, 10, "k12").block(14, 5 + lift, 4, 14, "34w")
    picture.block(8, 2 + lift, 16, 4, "BCD").block(5, 17, 22, 23, "TUV").rect(22, 18, 4, 21, "T")
    picture.block(4, 16, 24, 3, "nXY").block(4, 36, 24, 3, "nXY").ball(14, 27, 5, 5, "4ww")
    picture.fill(picture.stroke((14, 27), (11 + lift, 24)), "B")
    return picture.outline().shadow(17, 45, 16, 3)


def rope() -> Picture:
    picture = Picture(16, 16)
    for y in (11, 9, 7):
        picture.fill(picture.oval(8, y + 1, 6.5, 3.5), "n").fill(picture.oval(8, y, 6.5, 3.5), "q")
    return picture.fill(picture.oval(8, 7, 3, 1.5), "m")


def buoy() -> Picture:
    picture = Picture(16, 24).block(7, 2, 2, 9, "123").ball(8, 15.5, 6.5, 6.5, "BCD")
    return picture.fill(picture.box(0, 14, 16, 3) & picture.solid, "w").rect(9, 2, 4, 3, "Y")


def anchor() -> Picture:
    picture = Picture(32, 32)
    flukes = picture.oval(16, 19, 13, 11) & ~picture.oval(16, 16, 11, 10) & (picture.y > 17)
    ring = picture.oval(16, 5, 4, 4) & ~picture.oval(16, 5, 2, 2)
    return picture.lit(flukes | ring | picture.box(14, 8, 4, 20) | picture.box(8, 11, 16, 3), "mnX")


def dinghy() -> Picture:
    picture = Picture(48, 32)
    picture.lit(picture.oval(22, 19, 25, 11) & (picture.x > 2), "HIJ", 2)
    picture.lit(picture.oval(22, 14, 25, 9) & (picture.x > 2), "4ww")
    inside = picture.oval(22, 14, 21, 7) & (picture.x > 4)
    picture.fill(inside, "n").fill(inside & (picture.y % 3 == 0), "m")
    return picture.fill(inside & (picture.x % 14 > 10), "p")


def toy_boat() -> Picture:
    picture = Picture(16, 16)
    picture.lit(picture.polygon((2, 10), (13, 10), (11, 13), (4, 13)), "BCD").rect(7, 2, 1, 8, "n")
    return picture.fill(picture.polygon((8, 2), (12, 8), (8, 8)), "w").outline().cast()


def water_wheel() -> Picture:
    """Its foot is under water, and salt has grown over its paddles."""
    picture = Picture(80, 72)
    distance, turn = _polar(picture, 40, 42)
    picture.lit((distance < 39) & (distance > 28) & (turn * 16 % 1 < 0.3), "mno")
    picture.lit((distance < 30) & (abs((turn * 8 % 1) - 0.5) * distance < 2.6), "mno")
    picture.lit((abs(distance - 31) < 3) | (abs(distance - 17) < 1.6), "nop")
    picture.ball(40, 42, 7, 7, "k13").outline().rect(0, 68, 80, 4, ".")
    for x, foot, height in ((19, 22, 11), (25, 17, 9), (58, 21, 13), (64, 27, 8), (40, 38, 10)):
        crystal(picture, x, foot, height, 2, (x - 40) // 10)
    return picture.fill(picture.box(10, 67, 60, 2) & ((picture.x + picture.y * 3) % 7 < 5), "V")


def great_weight() -> Picture:
    picture = Picture(32, 32)
    picture.lit(picture.polygon((5, 9), (26, 9), (30, 30), (1, 30)), "HIJ", 3)
    picture.lit(picture.oval(16, 7, 8, 6) & ~picture.oval(16, 7, 4.5, 3), "34w")
    for x, y, width in ((9, 17, 13), (9, 20, 13), (12, 23, 7)):
        picture.rect(x, y, width, 1, "L")
    return picture.outline()


def stopcock(is_open: bool) -> Picture:
    picture = Picture(16, 16).block(3, 11, 10, 4, "TUV").block(6, 6, 4, 6, "TUV")
    distance, turn = _polar(picture, 8, 5.5, 0.65)
    spokes = (turn * 4 + is_open / 2) % 1 < 0.35
    picture.lit((distance < 7) & ((distance > 4.2) | spokes), "ghi" if is_open else "XYZ")
    return picture.outline()


def slate() -> Picture:
    picture = Picture(16, 16).rect(3, 11, 2, 4, "n").rect(11, 11, 2, 4, "n")
    picture.block(1, 1, 14, 11, "npq").rect(3, 3, 10, 7, "k")
    return picture.rect(4, 4, 7, 1, "4").rect(4, 6, 8, 1, "4").rect(4, 8, 4, 1, "4").outline()


def bollard() -> Picture:
    """Stood on the line between two cells, it lets the player by and keeps a weight in."""
    picture = Picture(16, 16).block(5, 3, 6, 8, "k12").ball(8, 3.5, 3.5, 2.5, "234")
    return picture.outline().shadow(9, 11, 5, 2)


def weight() -> Picture:
    picture = Picture(16, 16)
    picture.lit(picture.polygon((3, 5), (12, 5), (14, 14), (1, 14)), "HIJ", 2)
    picture.lit(picture.oval(8, 4, 4, 3.2) & ~picture.oval(8, 4, 2, 1.3), "34w")
    return picture.rect(5, 9, 5, 1, "L").rect(5, 11, 5, 1, "L").outline()


def plate(tones: str, pressed: bool) -> Picture:
    picture = Picture(16, 16, "#").block(1, 1, 14, 14, "31k")
    if pressed:
        return picture.block(2, 3, 12, 11, tones[2] * 2 + tones[0])
    picture.rect(2, 11, 12, 3, tones[0]).block(2, 1, 12, 10, tones)
    return picture.block(5, 4, 6, 4, tones[::-1])


def bars(tones: str) -> Picture:
    picture = Picture(16, 16)
    for x in (1, 6, 11):
        picture.block(x, 1, 4, 12, "234").block(x, 1, 4, 3, tones)
    return picture.outline().paste(Picture(16, 16).block(0, 7, 16, 3, tones))


def lever(tones: str, is_on: bool) -> Picture:
    """A clock face on its base shows that it runs down."""
    picture, x = Picture(16, 16), 12 if is_on else 3
    picture.fill(picture.stroke((8, 10), (x, 3), width=2), "4").ball(x + 0.5, 3.5, 2.5, 2.5, tones)
    picture.block(2, 9, 12, 6, tones).ball(8, 11.5, 3, 3, "4ww").rect(8, 10, 1, 2, "#")
    return picture.outline()


def _shatter() -> list[Picture]:
    frames = [Picture(32, 32) for _ in range(5)]
    for step, frame in enumerate(frames):
        for turn in range(9):
            reach = (3 + step * 2.6) * (1 - turn % 3 / 5)
            x, y = reach * math.cos(turn * 0.7), reach * math.sin(turn * 0.7) + step**2 / 5
            side = 4 - step * 2 // 3
            frame.block(round(14 + x), round(12 + y), side, side, "RSw")
    return frames


def _net() -> Picture:
    picture = Picture(32, 32)
    mesh = ((picture.x + picture.y) % 4 == 0) | ((picture.x - picture.y) % 4 == 0)
    picture.fill(mesh & picture.oval(16, 8, 14, 19) & (picture.y > 7), "O")
    return picture.paste(scatter(Picture(32, 16), ["DC CB"] * 2, random.Random(1)), 9, 9)


def build() -> None:
    spire = crystal(crystal(Picture(16, 32), 7, 28, 25, 3, 1), 11, 30, 12, 2, 1)
    sacks = _sack(_sack(_sack(Picture(32, 32), 8, 22), 1, 31), 15, 31)
    spire = crystal(spire, 4, 30, 9, 2, -1).swap("wSRP", "LKJH")
    tiles = [
        Tile("weight", weight()),
        Tile("crust", crust()),
        Tile("salt-heart", salt_heart()),
        _moving("millstone", millstone, (2, 34, 76, 34), (14, 24, 52, 54), ms=320),
        _moving("wooden-gear", lambda frame: gear("nop", (0, 0, 1, 0)[frame]), ms=320),
        _moving("brass-gear", lambda frame: gear("nXY", frame)),
        _moving("pan", pan, (1, 2, 46, 29)),
        _moving("lantern", lambda frame: lantern("YZ", frame), (3, 20, 10, 10)),
        _moving("spout", spout, ms=110),
        _moving("pump", pump, (1, 26, 30, 21), ms=240),
        _stood("sack", _sack(Picture(16, 18), 0, 17)),
        _stood("sacks", sacks),
        _stood("heap", heap(32, 28)),
        _stood("small-heap", heap(16, 16)),
        _stood("spire", spire),
        _stood("post", pillar("EFG", "567")),
        _stood("column", pillar("234", "TUV")),
        _stood("balance", balance()),
        _stood("hopper", hopper()),
        _stood("winch", winch()),
        _stood("rope", rope()),
        _stood("buoy", buoy()),
        _stood("anchor", anchor()),
        _stood("dinghy", dinghy(), 22),
        Tile("toy-boat", toy_boat()),
        Tile("mill-arch", arch("EFG")),
        Tile("sluice-arch", arch("234")),
        Tile("window", window()),
        Tile("tools", tools()),
        Tile("pipe", pipe()),
        Tile("valve", valve()),
        Tile("tube", tube()),
        Tile("gauge", gauge()),
        Tile("net", _net()),
        *_chalkings(),
        Tile("slate", slate()),
        Tile("great-weight", great_weight()),
        Tile("water-wheel", water_wheel()),
        Tile("bollard", bollard(), [(5, 5, 6, 6)]),
    ]
    write_collection("works", tiles, TILESETS)
    strips = {"salt-shards": _shatter(), "stopcock": [stopcock(False), stopcock(True)]}
    for metal, tones in METALS.items():
        strips[f"{metal}-plate"] = [plate(tones, False), plate(tones, True)]
        strips[f"{metal}-lever"] = [lever(tones, False), lever(tones, True)]
        strips[f"{metal}-bars"] = [bars(tones)]
    for name, frames in strips.items():
        sheet(frames).save(f"{SPRITES}/{name}.png")
