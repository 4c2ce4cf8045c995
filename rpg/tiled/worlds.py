"""Reading a `.world`: maps laid side by side, by a list or by a pattern in their names."""

import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from rpg.tiled import limits
from rpg.tiled.documents import read_document
from rpg.tiled.fields import Fields, quoted
from rpg.tiled.model import World, WorldPart
from rpg.tiled.paths import is_file, locate, names_in, resolved

# Such as (a+)+, which can take years to find that a name does not match.
_REPEATED_REPEAT = re.compile(r"\([^()]*[+*|][^()]*\)[+*{]")


def read_world(path: Path | str) -> World:
    """Raises MapError. The maps themselves are not opened, and a listed one may be absent."""
    path = resolved(path)
    root = Fields(read_document(path, "world"), path, [])
    parts = [_listed(one.at(f"map {n}")) for n, one in enumerate(root.children("maps"), 1)]
    for pattern in root.children("patterns"):
        parts += _matching(pattern.at(f"pattern {quoted(pattern.text('regexp'))}"))
    if not parts:
        raise root.error(
            "the world lists no maps, and no file beside it matches a pattern. Add a map in Tiled."
        )
    first_of_each: dict[Path, WorldPart] = {}
    for part in parts:
        first_of_each.setdefault(part.path, part)
    return World(path, tuple(first_of_each.values()))


def _listed(entry: Fields) -> WorldPart:
    if not entry.has("fileName"):
        raise entry.error('"fileName" is missing. Add the map to the world again in Tiled.')
    return WorldPart(
        locate(entry.path, entry.text("fileName")),
        *(round(entry.number(key)) for key in ("x", "y")),
        *(max(round(entry.number(key)), 0) for key in ("width", "height")),
    )


def _matching(pattern: Fields) -> Iterator[WorldPart]:
    expression, folder = _expression(pattern), pattern.path.parent
    size = pattern.integer("mapWidth", least=0), pattern.integer("mapHeight", least=0)
    for name in names_in(folder):
        match = expression.search(name)
        if match and is_file(folder / name) and name != pattern.path.name:
            x, y = _position(pattern, match, 1, "X"), _position(pattern, match, 2, "Y")
            yield WorldPart(resolved(folder / name), x, y, *size)


def _expression(pattern: Fields) -> re.Pattern[str]:
    # Qt also spells a named group without the P.
    text = re.sub(r"\(\?<(?=\w)", "(?P<", pattern.text("regexp"))
    if _REPEATED_REPEAT.search(text):
        raise pattern.error("it repeats a group that itself repeats. Remove the outer + or *.")
    try:
        with warnings.catch_warnings(action="ignore"):
            expression = re.compile(text)
    except (re.error, OverflowError, RecursionError, ValueError) as error:
        raise pattern.error(f"it is not a regular expression ({error}). Correct it.") from error
    if expression.groups != 2:
        raise pattern.error("it needs two groups in brackets, for x and y, such as (\\d+)_(\\d+).")
    return expression


def _position(pattern: Fields, match: re.Match[str], group: int, axis: str) -> int:
    try:
        index = int(match[group] or 0)
    except ValueError:
        index = 0  # as in Tiled
    position = index * pattern.integer(f"multiplier{axis}", 1) + pattern.integer(f"offset{axis}")
    if abs(position) > limits.MAGNITUDE:
        message = f'"{match.string}" would lie over {limits.MAGNITUDE:,} pixels away. Rename it.'
        raise pattern.error(message, "too-large")
    return position
