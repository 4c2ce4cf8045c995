"""Every text that a player can read in a folder's games."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from rpg.level.games import games_among, list_maps
from rpg.level.has_properties import HasProperties
from rpg.level.item_lists import parse_drops, parse_offers
from rpg.level.level import Level, load_level
from rpg.level.library import Library
from rpg.level.own_look import OwnLook
from rpg.level.placed_object import describe
from rpg.sim.dialogue import pages_of
from rpg.sim.effects import Exchange
from rpg.sim.story import Story, scripts_in
from rpg.tiled.errors import MapError

# The text properties that players read. Others, such as `at` and `node`, are names.
_PROSE = re.compile("text|locked|choice|title|about|place")


class Text(NamedTuple):
    source: str
    file: Path | None = None
    line: int | None = None
    note: str = ""  # for the translator
    context: str | None = None  # keeps it apart from the same words elsewhere


def game_texts(folder: Path) -> Iterator[Text]:
    """Raises MapError, so that a broken file's translations are never taken for unused."""
    if not (maps := list_maps(folder)):
        raise MapError(folder, "There are no maps in this folder. Name the folder of a game.")
    for listing in maps:
        level = load_level(listing.path)
        yield from _on_map(level)
        look = OwnLook.of(level.path)
        yield from (Text(page, look.file("credits.txt")) for page in pages_of(look.credits()))
    # Each script belongs to the games whose start maps are beside or above it.
    starts = [each.path for each in games_among(maps) or maps]
    for start in {each.parent: each for each in starts}.values():
        yield from _in_scripts(Story(start, scripts_in(start.parent)))
    for start in starts:
        # An item may be described on a tile that no map has placed.
        for name, kind in Library(load_level(start)).items.items():
            yield from _counters([name], kind.path)
            yield from (Text(each, kind.path, note=name) for each in pages_of(kind.about))


def _in_scripts(story: Story) -> Iterator[Text]:
    if story.error:
        raise story.error
    for key, line in story.program.lines.items() if story.program else ():
        context = key if key.startswith("line:") else None
        yield Text(line.text, Path(line.location.file), line.location.line, context=context)
    for shown, at in story.texts:
        yield from (Text(page, Path(at.file), at.line) for page in pages_of(shown))
    for step, effects in story.commands:
        for each in (each for each in effects if isinstance(each, Exchange)):
            yield from _counters(dict(each.gives + each.takes), Path(step.location.file))


def _on_map(level: Level) -> Iterator[Text]:
    for owner in level.setting, level.rules:
        yield from _of(owner, level.path, "the map")
    for placed in level.objects:
        is_named = getattr(placed, "speaker", "") or getattr(placed, "shows_boss_bar", False)
        if is_named and placed.name.strip():
            yield Text(placed.name.strip(), level.path, note="someone's name")
        yield from _of(placed, level.path, describe(placed.source))


def _of(owner: HasProperties, file: Path, whose: str) -> Iterator[Text]:
    # An item with no `gives` gives one of its own name.
    for name, value in {**owner.stated, "gives": getattr(owner, "gives", ())}.items():
        if not (declared := owner.find_property(name)):
            continue
        if declared.kind == "text" and _PROSE.search(name):
            yield from (Text(page, file, note=f"{whose}: {name}") for page in pages_of(value))
        elif declared.kind == "counters":
            yield from _counters(dict(value), file)
        elif declared.check is parse_offers:
            yield from _counters((each.name for each in parse_offers(value)), file)
        elif declared.check is parse_drops:
            yield from _counters((each.name for each in parse_drops(value)), file)


def _counters(names: Iterable[str], file: Path) -> Iterator[Text]:
    for name in names:
        if not name.startswith("_") and name not in ("score", "health", "anything"):
            yield Text(name.replace("_", " "), file, note="an item or other counter")
