"""Trees, bushes and what is left of them."""

import math
import random

import numpy as np

from art.picture import Picture, grow, shift
from art.tsx import Tile

Lobe = tuple[float, float, float, float]
SUMMER, DEEP, AUTUMN, BLOSSOM = "defghi", "ddefbg", "ABXYZZ", "AQRSww"
CROWNS: tuple[tuple[Lobe, ...], ...] = (
    ((16, 27, 11, 8), (9, 23, 7.5, 8), (23, 23, 7.5, 8), (16, 13, 11.5, 10.5)),
    ((16, 28, 12, 7), (22, 19, 8.5, 8), (10, 21, 8.5, 8), (15, 10, 9, 8)),
)
WIDE_CROWN = ((24, 40, 16, 8), (12, 34, 10.5, 9), (36, 34, 10.5, 9), (15, 22, 10, 9))
WIDE_CROWN += ((33, 22, 10, 9), (24, 16, 11, 9), (24, 31, 11, 8))
GREAT_CROWN = ((28, 56, 17, 10), (54, 56, 17, 10), (16, 44, 14, 12), (64, 44, 14, 12))
GREAT_CROWN += ((40, 47, 17, 12), (22, 27, 16, 13), (58, 27, 16, 13), (40, 16, 18, 13))
GREAT_CROWN += ((40, 32, 14, 10),)


def _scalloped(picture: Picture, lobe: Lobe, rng: random.Random) -> np.ndarray:
    cx, cy, rx, ry = lobe
    leaf = min(2.6, ry * 0.6)
    mask = picture.oval(cx, cy, max(rx - 1.6, 1), max(ry - 1.6, 1))
    count, start = int((rx + ry) * 0.62) + 1, rng.random()
    for index in range(count):
        angle = (index + start) * math.tau / count
        x, y = cx + (rx - leaf) * math.cos(angle), cy + (ry - leaf) * math.sin(angle)
        mask |= picture.oval(round(x), round(y), leaf, leaf)
    return mask


def foliage(picture: Picture, lobes: tuple[Lobe, ...], tones: str, seed: int = 0) -> Picture:
    """Lobes from back to front; those low in the crown get less light."""
    rng = random.Random(seed)
    lowest = max(lobe[1] for lobe in lobes)
    for cx, cy, rx, ry in lobes:
        whole = _scalloped(picture, (cx, cy, rx, ry), rng)
        picture.fill(shift(whole, 1, 2) & picture.has(tones), tones[1])
        picture.fill(shift(whole, 0, 1) & picture.has(tones), tones[0]).fill(whole, tones[1])
        shaded = cy == lowest and len(lobes) > 2
        for tone, size in list(enumerate((0.9, 0.7, 0.42), 2))[: 1 if shaded else 3]:
            lobe = (cx - rx * (1 - size) * 0.55, cy - ry * (1 - size) * 0.9 - 0.5)
            light = _scalloped(picture, (*lobe, rx * size, ry * size), rng)
            picture.fill(light & whole, tones[tone])
        for _ in range(int(rx * ry / 9)):
            x, y = int(cx + rng.uniform(-rx, rx) * 0.8), int(cy + rng.uniform(-ry, ry) * 0.8)
            if whole[y, x]:
                leaf = picture.box(x, y, 2, 1) | picture.box(x - 1, y - 1, 1, 1)
                picture.fill(leaf & whole, tones[min(tones.rindex(picture.px[y, x]) + 1, 5)])
    return picture


def trunk(picture: Picture, half: int, top: int, tones: str = "mnop") -> Picture:
    middle, foot = picture.width / 2, picture.height - 4
    across = picture.x + 0.5 - middle
    flare = np.maximum(picture.y - foot + half + 2, 0) ** 2 / (half * 2 + 4)
    roots = picture.y <= foot - (picture.x // 3 % 2) * (abs(across) > 1)
    mask = (abs(across) < half + flare) & (picture.y >= top) & roots
    picture.fill(mask, tones[2]).fill(mask & (across > half * 0.3 + flare / 2), tones[1])
    picture.fill(mask & ~shift(mask, 1, 0), tones[3])
    bark = (picture.x % 3 == 0) & ((picture.y + picture.x * 5) % 9 < 4) & shift(mask, 1, 0)
    picture.fill(mask & bark & (across > half * 0.3), tones[0])
    return picture.fill(mask & bark & (across <= half * 0.3), tones[1])


def _planted(name: str, picture: Picture, half: int) -> Tile:
    width, height = picture.width, picture.height
    depth = max(9, half + 4)
    picture.outline().shadow(width / 2 + 1, height - 2 - width / 10, width * 0.44, 2 + width / 10)
    return Tile(name, picture, [(width // 2 - half, height - 2 - depth, 2 * half, depth)])


def oak(name: str, size: tuple[int, int], lobes: tuple[Lobe, ...], tones: str, half: int) -> Tile:
    crown = foliage(Picture(*size), lobes, tones, len(name))
    picture = trunk(Picture(*size), half, size[1] // 2)
    picture.fill(shift(crown.solid, 0, 3) & picture.solid, "m")
    if name == "apple-tree":
        for x, y in ((8, 21), (19, 9), (23, 22), (13, 14), (15, 27)):
            crown.paste(Picture.parse(["DC", "CB"]), x, y)
    return _planted(name, picture.paste(crown), half + 3)


def pine(name: str, height: int, tiers: int, tones: str, snowy: bool = False) -> Tile:
    picture = trunk(Picture(32, height), 2, height - 14, "mmno")
    across = picture.x - 15.5
    teeth = np.array([2, 1, 0, 1, 2])[abs(across).astype(int) % 5]
    for tier in range(tiers):
        share = tier / (tiers - 1)
        half, hem = 14.5 - 8 * share, height - 11 - (height - 24) * share
        depth = picture.y - (hem - 12 - 5 * (1 - share))
        lower = hem - (across / half) ** 2 * 2.5 + teeth - 1
        slope = np.clip(depth / (10 + 5 * (1 - share)), 0, 1) ** 0.85 * half
        mask = (abs(across) < slope + 0.1) & (picture.y <= lower)
        picture.fill(shift(mask, 0, 2) & picture.solid, tones[0])
        side = across / np.maximum(slope, 1) + (teeth - 1) * 0.14
        picture.fill(mask, tones[1]).fill(mask & (side < 0.35), tones[2])
        picture.fill(mask & (side < -0.3) & (picture.y < lower - 1), tones[3])
        if snowy:
            cap = mask & (picture.y < lower - 2.5)
            picture.fill(cap, "v").fill(cap & (side < 0.35), "w")
            picture.fill(cap & ~shift(cap, 0, -1) & (side >= 0.35), "u")
    return _planted(name, picture, 5)


def dead_tree() -> Tile:
    picture = Picture(32, 48)
    limbs = np.zeros_like(picture.solid)
    for width, *points in (
        (4, (15, 32), (16, 22), (14, 16)),
        (3, (15, 29), (8, 23), (6, 16)),
        (3, (16, 24), (23, 18), (24, 12)),
        (2, (14, 16), (15, 9), (12, 3)),
        (2, (6, 17), (3, 11)),
        (1, (7, 18), (10, 12)),
        (2, (23, 19), (29, 16)),
        (1, (24, 12), (27, 6)),
        (1, (15, 10), (20, 5)),
    ):
        limbs |= picture.stroke(*points, width=width)
    trunk(picture.lit(limbs, "678"), 3, 29, "5678").ball(16, 35, 1.6, 2.4, "#55")
    return _planted("dead-tree", picture, 5)


def bush(name: str, width: int, tones: str, berries: str = "") -> Tile:
    lobes = ((8, 8, 7, 6),) if width == 16 else ((22, 8, 9, 6), (10, 8, 9, 6.5))
    picture = foliage(Picture(width, 16), lobes, tones, len(name))
    for x, y in ((4, 6), (9, 4), (11, 9), (6, 10)) if berries else ():
        picture.paste(Picture.parse([berries[:2], berries[1:]]), x, y)
    picture.outline().shadow(width / 2 + 1, 13, width / 2 - 1, 3)
    return Tile(name, picture, [(2, 6, width - 4, 8)])


def stump() -> Tile:
    picture = trunk(Picture(16, 18), 5, 6).crop(0, 1, 16, 16)
    picture.fill(~picture.box(1, 0, 14, 16), ".")
    for size, tone in ((5, "q"), (3.4, "p"), (2, "r")):
        picture.fill(picture.oval(8, 5, size, size * 0.62), tone)
    return Tile("stump", picture.outline().shadow(9, 13, 7, 3), [(2, 6, 12, 8)])


def log() -> Tile:
    picture = Picture(32, 16)
    picture.lit(picture.box(5, 4, 22, 9) | picture.oval(26, 8.5, 4, 4.5), "nop", 3)
    picture.rect(12, 7, 6, 1, "n").rect(21, 8, 5, 1, "n").block(19, 2, 3, 3, "nop")
    picture.fill(picture.oval(13, 4, 4, 2) & picture.solid, "g")
    picture.fill(grow(picture.oval(5, 8.5, 3.5, 4.5)) & picture.solid, "m")
    for size, tone in ((4.5, "q"), (3, "p"), (1.6, "r")):
        picture.fill(picture.oval(5, 8.5, size * 0.8, size), tone)
    return Tile("log", picture.outline().shadow(17, 13, 15, 3), [(2, 6, 28, 8)])


def plants() -> list[Tile]:
    return [
        oak("oak", (32, 48), CROWNS[0], SUMMER, 3),
        oak("oak-2", (32, 48), CROWNS[1], SUMMER, 3),
        oak("oak-3", (48, 64), WIDE_CROWN, SUMMER, 4),
        oak("oak-dark", (32, 48), CROWNS[0], DEEP, 3),
        oak("oak-dark-2", (48, 64), WIDE_CROWN, DEEP, 4),
        oak("oak-autumn", (32, 48), CROWNS[1], AUTUMN, 3),
        oak("apple-tree", (32, 48), CROWNS[0], SUMMER, 3),
        oak("blossom-tree", (32, 48), CROWNS[0], BLOSSOM, 3),
        oak("great-tree", (80, 96), GREAT_CROWN, SUMMER, 9),
        pine("pine", 48, 4, "defc"),
        pine("pine-2", 48, 3, "deab"),
        pine("pine-3", 64, 5, "deab"),
        pine("snowy-pine", 48, 4, "deef", snowy=True),
        pine("snowy-pine-2", 48, 3, "deef", snowy=True),
        pine("snowy-pine-3", 64, 5, "deef", snowy=True),
        dead_tree(),
        bush("bush", 16, SUMMER),
        bush("bush-berries", 16, SUMMER, "DCB"),
        bush("bush-flowers", 16, DEEP, "wSR"),
        bush("bush-wide", 32, SUMMER),
        bush("snowy-bush", 16, "deuvww"),
        stump(),
        log(),
    ]
