"""Houses. Each door fills the middle 16-pixel column of the bottom row, above a step."""

import random

import numpy as np

from art.barriers import bricks
from art.grounds import masonry
from art.picture import Picture, grids, sheet
from art.tsx import Tile

WALL_HEIGHT, STEP = 29, 3


def _tiled(texture: Picture, width: int, height: int) -> Picture:
    return sheet([texture] * 64, 8).crop(0, 0, width, height)


def _walls(width: int, kind: str) -> Picture:
    walls = Picture(width, WALL_HEIGHT, "r")
    if kind == "stone":
        walls = _tiled(masonry(bricks(8, 4), "234", {9: "z", 24: "4"}), width, WALL_HEIGHT)
        for x in (0, width - 4):
            walls.block(x, 0, 4, WALL_HEIGHT, "244")
    elif kind == "logs":
        for row, tone in enumerate("poonm"):
            walls.fill(walls.y % 5 == row, tone)
        for y in range(0, WALL_HEIGHT, 5):
            walls.ball(2.5, y + 2, 2.6, 2.4, "oqr").ball(width - 2.5, y + 2, 2.6, 2.4, "opq")
    else:
        walls.rect(0, 0, width, 6, "q").rect(0, 21, width, 2, "n").rect(0, 21, width, 1, "o")
        for x in (0, width // 2 - 12, width // 2 + 9, width - 3):
            walls.block(x, 0, 3, 23, "mno")
        walls.paste(_tiled(masonry(bricks(8, 4), "123"), width, 6), 0, 23)
    under_eaves = walls.swap("rqpon432", "qponm321")
    return walls.paste(under_eaves.crop(0, 0, width, 4))


def _roof(width: int, height: int, tones: str, kind: str) -> Picture:
    deep, dark, middle, light = tones
    roof = Picture(width, height, middle)
    rng = random.Random(width + height)
    course = 7 if kind == "thatch" else 5
    row, down = divmod(roof.y - height, course)
    across = (roof.x + row % 2 * 3) % 6
    if kind == "thatch":
        for _ in range(width * height // 14):
            roof.rect(rng.randrange(width), rng.randrange(height), 1, 3, rng.choice(tones[2:]))
        ragged = np.array([rng.randrange(3) for _ in range(width)])[roof.x]
        roof.fill(down >= course - 1 - ragged // 2, dark)
    else:
        shingle = (roof.x + row % 2 * 3) // 6 + row * 31
        picked = np.isin(shingle % 23, (2, 9, 13))
        roof.fill(((down == 1) & (across > 0) & (across < 4)) | (picked & (down < 4)), light)
        roof.fill((down == 4) | (across == 0) | ((down == 3) & np.isin(across, (1, 5))), dark)
    inset = (height - 1 - roof.y) * 8 // height
    hip = 2 + (height - roof.y) * 0.36
    lighter, darker = roof.swap(tones[1:3], tones[2:]), roof.swap(tones[1:], tones[:3])
    roof.paste(lighter.fill(roof.x > hip, ".")).paste(darker.fill(width - 1 - roof.x > hip, "."))
    roof.rect(0, 0, width, 3, light).rect(0, 2, width, 1, middle).rect(0, 3, width, 1, deep)
    roof.rect(0, height - 2, width, 1, dark).rect(0, height - 1, width, 1, deep)
    if kind == "snow":
        _snow_over(roof)
    return roof.fill((roof.x < inset) | (roof.x >= width - inset), ".").inked()


def _snow_over(roof: Picture) -> None:
    hem = roof.height - 7 + 1.6 * np.sin(roof.x / 3.1) + np.sin(roof.x / 1.7)
    roof.fill(roof.y < hem + 1, "u").fill(roof.y < hem, "v").fill(roof.y < hem - 2, "x")
    roof.fill((roof.y < 5) | ((roof.x < 13 - roof.y / 4) & roof.has("x")), "w")
    roof.fill((roof.x > roof.width - 14 + roof.y / 4) & roof.has("xw"), "v")
    for x, y in ((16, 12), (40, 9), (24, 22), (48, 20)):
        roof.rect(x, y, 7, 1, "w").rect(x + 1, y + 1, 7, 1, "v")


def _gable(tones: str, wall: str, badge: Picture) -> Picture:
    gable = Picture(36, 25)
    under = gable.y - abs(gable.x - 17.5) * 0.95
    gable.fill((under > 0) & (under < 7), tones[2])
    gable.fill(gable.solid & (gable.x < 18), tones[3]).fill((under > 4) & gable.solid, tones[1])
    inside = (under >= 7) & (abs(gable.x - 17.5) < 15)
    gable.fill(inside, wall[1]).fill(inside & (under < 10), wall[0])
    gable.fill(inside & (under < 8), "m").fill(inside & (gable.y > 22), "n")
    return gable.paste(badge, 18 - badge.width // 2, 23 - badge.height).inked()


def house(name: str, size: tuple[int, int], walls: str, roof: str, tones: str) -> Tile:
    width, height = size
    parts = {key: frames[0] for key, frames in grids("houses").items()}
    picture = Picture(width, height)
    eaves, middle = height - STEP - WALL_HEIGHT, width // 2
    picture.paste(_walls(width - 12, walls).inked(), 5, eaves - 1)
    picture.paste(parts["door"], middle - 8, height - parts["door"].height)
    window = parts["window"].swap("KL", "YZ") if roof == "snow" else parts["window"]
    for offset in (21, 38)[: 1 + (width > 80)]:
        for x in (middle - offset - 8, middle + offset - 4):
            picture.paste(window, x, eaves + 7)
            if name == "cottage":
                picture.paste(parts["window-box"], x - 1, eaves + 16)
            if name == "shop":
                picture.paste(parts["awning"], x - 3, eaves + 4)
    picture.paste(_roof(width - 6, eaves - 7, tones, roof), 2, 7)
    if name in ("shop", "hall"):
        badge = parts["shop-sign" if name == "shop" else "round-window"]
        picture.paste(
            _gable(tones, "qr" if name == "shop" else "34", badge), middle - 19, eaves - 22
        )
    elif roof == "shingles":
        picture.paste(_gable(tones, "qr", parts["round-window"]), middle - 19, eaves - 22)
    picture.paste(parts["chimney"].swap("4", "w" if roof == "snow" else "4"), width - 27, 2)
    ground = picture.box(8, eaves + 1, width - 9, WALL_HEIGHT + STEP - 1)
    picture.fill(ground & ~picture.solid, "_")
    return Tile(name, picture, [(5, eaves - 14, width - 10, WALL_HEIGHT + 14)])


def houses() -> list[Tile]:
    return [
        house("cottage", (80, 80), "timber", "shingles", "ABCD"),
        house("cottage-thatched", (80, 64), "timber", "thatch", "nopq"),
        house("shop", (80, 80), "timber", "shingles", "HIJK"),
        house("hall", (112, 80), "stone", "shingles", "mnXY"),
        house("snowy-hut", (80, 64), "logs", "snow", "mnop"),
    ]
