"""The title screen's picture and logo, for when Low Water is played by itself."""

import random

import numpy as np

from art.font import glyphs
from art.low_water import GAME
from art.low_water.boats import boats
from art.low_water.buildings import lighthouse
from art.low_water.cast import otter
from art.low_water.harbour import tide_post
from art.picture import Picture, shift
from art.rocks import rock
from art.walkers import person

_WIDTH, _HEIGHT, _HORIZON = 427, 240, 118


def _dusk() -> Picture:
    picture = Picture(_WIDTH, _HEIGHT)
    dither = (picture.x + picture.y) % 2 * 3
    for top, tone in ((0, "H"), (26, "P"), (50, "Q"), (72, "R"), (88, "S"), (100, "D"), (110, "Y")):
        picture.fill(picture.y + dither >= top, tone)
    picture.fill(picture.oval(338, _HORIZON - 4, 15, 15), "Z")
    for x, y, half in ((90, 62, 46), (120, 67, 30), (330, 80, 40), (362, 44, 34), (300, 85, 22)):
        picture.fill(picture.oval(x, y, half, 2.5), "S" if y > 70 else "R")
    picture.rect(0, _HORIZON - 6, _WIDTH, 3, "K").rect(0, _HORIZON - 3, _WIDTH, 5, "6")
    picture.rect(372, _HORIZON - 11, 12, 9, "5").rect(376, _HORIZON - 15, 4, 4, "5")
    for top, tone in ((_HORIZON + 2, "7"), (130, "M"), (160, "N")):
        picture.fill((picture.y + dither >= top) & (picture.y > _HORIZON + 1), tone)
    return picture.rect(377, _HORIZON - 8, 2, 2, "Z")


def _title() -> Picture:
    picture, rng = _dusk(), random.Random(9)
    for _ in range(420):
        y = rng.randrange(_HORIZON + 8, _HEIGHT)
        picture.rect(rng.randrange(_WIDTH), y, 2 + (y - _HORIZON) // 16, 1, rng.choice("MMO"))
    depth = np.maximum(picture.y - _HORIZON - 1, 0)
    creek = abs(picture.x - 338 + depth * 0.6 - np.sin(depth**0.5 * 1.5) * depth * 0.3)
    picture.fill(creek < depth * 0.2, "7").fill(creek < depth * 0.15, "D")
    picture.fill((creek < depth * 0.09) & (picture.y % 3 > 0), "Z")
    picture.paste(lighthouse().picture, 18, 26)
    for index, (x, y) in enumerate(
        ((-8, 126), (60, 130), (6, 136), (46, 140), (24, 146), (-6, 148))
    ):
        picture.paste(rock("", 32, index % 2, "k123", "jll" * (index % 3 == 0)).picture, x, y)
    moored = {each.name: each.picture for each in boats()}
    for name, x, y in (("boat-blue", 84, 104), ("boat-red", 358, 112), ("ferry", 30, 166)):
        picture.paste(moored[name], x, y)
    picture.paste(moored["buoy"], 392, 196).paste(tide_post().picture, 116, 176)
    picture.paste(person("hero", "up", 0), 338, 196).paste(otter("up", 0), 352, 202)
    return picture.swap("_", "7")  # a shadow is see-through, and nothing lies behind this picture


def _logo() -> Picture:
    picture, x = Picture(216, 40), 2
    for letter in "LOW WATER":
        glyph = glyphs()[letter]
        picture.paste(glyph.scaled(4), x, -4)
        x += 4 * (int(glyph.x[glyph.solid].max(initial=0)) + 2)
    word = picture.solid | shift(picture.solid, 1, 0)
    tideline = 24 + np.sin(picture.x / 4) * 1.5
    picture.fill(shift(word, 0, 2), "H").fill(word, "r").fill(word & ~shift(word, 0, 1), "w")
    picture.fill(word & (picture.y > tideline), "w").fill(word & (picture.y > tideline + 1), "J")
    return picture.outline()


def build() -> None:
    _title().save(f"{GAME}/look/title.png")
    _logo().save(f"{GAME}/look/logo.png")
