"""The sprites of Low Water's items, and of what opens or breaks outdoors."""

from art.low_water import GAME
from art.picture import Picture, grids, sheet
from art.things import framed

_PLAIN = ("cap", "slate", "boathook", "kipper", "bucket", "fish", "pattens", "lens", "pearl")
_PLAIN += ("whistle",)
# Name: the file and drawing that it is made from, and the colours to swap.
_BORROWED = {
    "mallet": ("gear", "hammer", "1234", "nopq"),
    "rings": ("gear", "ring", "", ""),
    "oilskin": ("gear", "armour", "1234", "oXYZ"),
    "sea-heart": ("things", "heart", "ABCD", "TUVV"),
    "tonic": ("things", "potion", "ABCD", "TUVV"),
    "letter": ("things", "letter", "", ""),
    "mill-key": ("things", "key", "XYZ", "nop"),
    "seed-wheat": ("things", "bag", "", ""),
    "brass-hook": ("shore", "boathook", "34", "YZ"),
}


def _clam(is_open: bool) -> Picture:
    picture = Picture(32, 28).ball(16, 20, 13, 6, "QRS")
    lid = Picture(32, 28).ball(16, 10 if is_open else 15, 13, 8 if is_open else 6, "RSw")
    lid.fill(lid.solid & (((lid.x - 15.5) * 9 / (30 - lid.y)).astype(int) % 2 == 1), "R")
    picture.paste(lid.outline("P"))
    if is_open:
        picture.ball(16, 11, 10, 6, "PQQ").ball(16, 19, 10, 3, "ABS")
    else:
        picture.fill(picture.solid & (picture.y == 20 + picture.x // 3 % 2), "#")
    return picture.outline().shadow(17, 24, 15, 4).crop(0, -4, 32, 32)


def _salt_crust() -> Picture:
    picture = Picture(16, 16)
    for x, top, half in ((8, 0, 3), (3, 5, 2), (12, 4, 2), (7, 8, 2)):
        spike = Picture(16, 16)
        points = (x - half, 14), (x - half, top + 3), (x, top + 1), (x + half, top + 3)
        spike.lit(spike.polygon(*points, (x + half, 14)), "Sxw", 2)
        picture.paste(spike.outline("P"))
    return picture


def _thorns() -> Picture:
    picture = Picture(16, 16)
    for tones, *points in (
        ("mno", (2, 14), (3, 6), (8, 2), (13, 5), (12, 10)),
        ("jjl", (13, 14), (11, 7), (5, 6), (2, 9)),
        ("mno", (7, 14), (7, 9), (11, 11), (14, 9)),
    ):
        picture.lit(picture.stroke(*points, width=2), tones)
    for x, y in ((1, 5), (7, 1), (14, 3), (9, 8), (4, 11)):
        picture.rect(x, y, 1, 1, "r")
    return picture.outline().shadow(8, 14, 8, 2)


def build() -> None:
    drawings = grids("shore")
    frames = {name: [framed(each) for each in drawings[name]] for name in _PLAIN}
    for name, (file, drawing, old, new) in _BORROWED.items():
        frames[name] = [framed(grids(file)[drawing][0].swap(old, new))]
    frames["clam"] = [_clam(is_open=False), _clam(is_open=True)]
    frames["salt-crust"] = [_salt_crust()]
    frames["thorns"] = [_thorns()]
    for name, strip in frames.items():
        sheet(strip).save(f"{GAME}/sprites/{name}.png")
