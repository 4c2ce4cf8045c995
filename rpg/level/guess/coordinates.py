"""Finds a pair of coordinates among the names and values of properties."""

import re

from rpg.level.guess.vocabulary import read_name
from rpg.tiled.model import Point

_NUMBER = r"-?\d{1,9}(?:\.\d+)?"
_AXES = ({"x", "col", "column", "tx", "dx"}, {"y", "row", "ty", "dy"})
_NO_PLACE = {"offset", "delta", "scale", "size", "speed", "dir", "direction"}


def point_among(values: list[tuple[str, str]]) -> Point | None:
    """From two properties such as destX and destY, or else from one value such as "6,1"."""
    by_axis: dict[int, float] = {}
    for key, text in sorted(values, key=lambda each: read_name(each[0]).unknown, reverse=True):
        if (axis := axis_of(key)) and re.fullmatch(_NUMBER, text.strip()):
            by_axis[axis] = float(text)
    if len(by_axis) == 2:
        return by_axis[1], by_axis[2]
    named = ((read_name(key), text) for key, text in values)
    texts = [text for name, text in named if not (name.means("media") or name.means_only("other"))]
    return next(filter(None, map(pair_in, texts)), None)


def is_coordinate(key: str, text: str) -> bool:
    return bool(pair_in(text) or (axis_of(key) and re.fullmatch(_NUMBER, text.strip())))


def axis_of(key: str) -> int:
    """1 for the name of an X, 2 for that of a Y, and else 0."""
    name = read_name(key)
    words = set(name.words)
    # "targetx" has no break before its last letter.
    if len(name.words) == 1 and read_name(name.words[0][:-1]).meanings:
        words.add(name.words[0][-1])
    if name.means("origin", "sensor") or words & _NO_PLACE:
        return 0
    return next((number for number, axis in enumerate(_AXES, 1) if words & axis), 0)


def pair_in(text: str) -> Point | None:
    """As in "6,1", or in "x: 6, y: 1" with or without quotes."""
    text = re.sub(r"""["']?\b[xy]["']? *[:=]""", " ", text)
    found = re.search(rf"(?<![\w.])({_NUMBER}) *[,;: ] *({_NUMBER})(?![\w.])", text)
    return (float(found[1]), float(found[2])) if found else None
