"""The people of Low Water and its otter, as walkers and as portraits."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from art.low_water import GAME
from art.picture import Picture, grids, sheet
from art.portraits import MOODS, SIDE, beard, bust, face, hair, moustache
from art.walkers import CLOTHES, VIEWS, body

_GRID_HAIR, _GRID_HAT = "nop", "ABCD"
_DARK_SKIN, _BROWN_SKIN = "noB", "opC"


class Person(NamedTuple):
    outfit: str  # stands in for `CLOTHES`
    hair: str
    wears: str  # names in grids/cast.txt, in the order in which they are put on
    hat: str = _GRID_HAT
    skin: str = "tsD"  # shade, light and cheek


CAST = {
    "marram": Person("HHIJ4ww", "34w", "souwester"),
    "pomfret": Person("AABCXYZ", "mno", "moustache bicorne"),
    "hob": Person("EFGwnop", "pqr", "beard woolly", "34ww"),
    "dorrit": Person("defgpqr", "#km", "kerchief", skin=_BROWN_SKIN),
    "ansa": Person("kk12TUV", "k12", "tresses"),
    "gannet": Person("AABC4ww", "#km", "tresses kerchief", "PPQR", _DARK_SKIN),
    "wick": Person("kHHIXYZ", "BXY", "peaked"),
    "minnow": Person("TTUVXYZ", "BCD", ""),
    "bream": Person("HIJK123", "34w", "beard woolly"),
    "elsie": Person("PQRS4ww", "34w", "bun"),
    "mabbott": Person("k123qrw", "#km", "beard", skin=_BROWN_SKIN),
    "tench": Person("ABCDqrw", "#k1", "bun", skin=_DARK_SKIN),
}


def _walking(person: Person, view: str, step: int) -> Picture:
    old, new = _GRID_HAIR + _GRID_HAT + "ts", person.hair + person.hat + person.skin[:2]
    frame = Picture(16, 20)
    frame.paste(body(view, step).swap(CLOTHES + "ts", person.outfit + person.skin[:2]), 1, 12)
    for part in ("bare", *person.wears.split()):
        drawing = grids("cast")[part][VIEWS.index(view)]
        cheeks = "D" * (part == "bare")
        frame.paste(drawing.swap(old + cheeks, new + person.skin[2] * len(cheeks)), 1, 1 + step % 2)
    return frame.outline().shadow(8, 18, 6, 2)


def otter(view: str, step: int) -> Picture:
    trunk = grids("cast")[f"otter-{view}"][0]
    legs = grids("cast")["otter-left-legs" if view == "left" else "otter-legs"][step]
    x = (20 - trunk.width) // 2
    frame = Picture(20, 15).paste(legs, x, 11).paste(trunk, x, 11 - trunk.height + step % 2)
    return frame.outline().shadow(10, 13, trunk.width / 2, 2)


def _dome(picture: Picture, tones: str, brim: int, half: float = 15.5) -> Picture:
    return picture.lit(picture.oval(24, brim + 1, half, brim - 2) & (picture.y < brim), tones, 2)


def _souwester(picture: Picture, _: Person) -> Picture:
    brim = picture.oval(24, 22, 22, 11) & ~picture.oval(24, 29, 16, 12)
    return _dome(picture.lit(brim, "XYZ", 2), "XYZ", 14, 13).rect(12, 13, 24, 1, "X")


def _bicorne(picture: Picture, _: Person) -> Picture:
    hat = picture.polygon((1, 16), (12, 9), (19, 2), (28, 2), (35, 9), (46, 16))
    return picture.lit(hat, "#k1").block(2, 15, 44, 2, "XYZ").ball(24, 9, 3.5, 3.5, "BCw")


def _woolly(picture: Picture, person: Person) -> Picture:
    _dome(picture, person.hat[1:], 15).block(8, 13, 32, 5, person.hat[1:])
    return picture.fill(picture.box(9, 14, 30, 3) & (picture.x % 3 == 0), person.hat[1])


def _peaked(picture: Picture, _: Person) -> Picture:
    picture.ball(24, 9, 17, 6, "4ww").block(10, 11, 28, 4, "kHI").ball(24, 12, 2.5, 2.5, "XYZ")
    for x in (18, 30):
        picture.fill(picture.oval(x, 25.5, 5.5, 5) & ~picture.oval(x, 25.5, 4.5, 4), "X")
    return picture.ball(24, 16, 14, 2, "#k1")


def _kerchief(picture: Picture, person: Person) -> Picture:
    _dome(picture, person.hat[1:], 16, 16).ball(42, 17, 4, 2.5, person.hat[1:])
    for x, y in ((15, 10), (22, 6), (25, 12), (31, 8), (35, 13)):
        picture.rect(x, y, 2, 1, "w")
    return picture.ball(41, 22, 2, 4, person.hat[1:]).ball(10, 33, 1.6, 2, "XYZ")


def _tresses(picture: Picture, person: Person) -> Picture:
    for x in (9, 39):
        picture.ball(x, 30, 4.5, 15, person.hair)
    return picture.fill(picture.stroke((21, 8), (14, 13), (9, 24), (8, 38)), "4")


_WORN: dict[str, Callable[[Picture, Person], Picture]] = {
    "souwester": _souwester,
    "bicorne": _bicorne,
    "woolly": _woolly,
    "peaked": _peaked,
    "kerchief": _kerchief,
    "tresses": _tresses,
    "bun": lambda p, who: p.ball(24, 5, 7, 4.5, who.hair).rect(19, 8, 10, 1, "Y"),
    "beard": lambda p, who: beard(p, who.hair, 12),
    "moustache": lambda p, _: moustache(p),
}


def _portrait(person: Person, mood: str) -> Picture:
    parting = (9, 29), (12, 20), (19, 16), (22, 12), (27, 16), (35, 20), (38, 29)
    picture = hair(bust(person.outfit), person.hair, *parting)
    for part in person.wears.split():
        _WORN[part](picture, person)
    return face(picture, mood, person.hair[0]).swap("ts", person.skin[:2]).outline()


def _otter_portrait(mood: str) -> Picture:
    picture = Picture(SIDE, SIDE).ball(24, 48, 13, 14, "nop").ball(24, 48, 8, 11, "qrr")
    for x in (9, 39):
        picture.ball(x, 16, 4, 4, "nop").ball(x, 17, 2, 2, "mmn")
    picture.ball(24, 26, 17, 14, "nop").ball(24, 34, 13, 6.5, "qrr")
    for x, side in ((15, -1), (31, 1)):
        eye = grids("portraits")[f"eye-{mood}"][0]
        picture.paste(eye if side < 0 else eye.mirror(), x - 2, 21)
    picture.paste(grids("portraits")[f"mouth-{mood}"][0], 20, 34).ball(24, 30, 3.6, 2.2, "#k2")
    picture.outline()
    for side in (-1, 1):
        for y in (29, 33, 37):
            picture.fill(picture.stroke((23.5 + side * 10, 33), (23.5 + side * 22, y)), "w")
    return picture


def _save_walker(draw: Callable[[str, int], Picture], path: str) -> None:
    down, left, up = ([draw(view, step) for step in range(4)] for view in VIEWS)
    sheet(down + left + [frame.mirror() for frame in left] + up, 4).save(path)


def build() -> None:
    for name, person in CAST.items():
        _save_walker(partial(_walking, person), f"{GAME}/sprites/{name}.png")
        sheet([_portrait(person, mood) for mood in MOODS]).save(f"{GAME}/portraits/{name}.png")
    _save_walker(otter, f"{GAME}/sprites/ballast.png")
    sheet([_otter_portrait(mood) for mood in MOODS]).save(f"{GAME}/portraits/ballast.png")
