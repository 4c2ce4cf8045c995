"""Where a player's own files are kept."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from rpg.level.counters import fold
from rpg.level.level import Level
from rpg.level.map_properties import MapSetting
from rpg.store.files import SaveError
from rpg.store.saves import SAVE
from rpg.tiled.paths import resolved


def home() -> Path:
    chosen = os.environ.get("TILEWALKER_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("tilewalker", appauthor=False)


def titled_folder(setting: MapSetting) -> Path:
    """A game with a title is known by that, wherever its files are."""
    title = fold(setting.title)
    return home() / "games" / f"{_slug(title)}-{_digest(title, fold(setting.game_id))}"


def folder_of(start: Level) -> Path:
    """The folder for one game's saves and best score.

    A map with no title is known by its path. Once nothing is at that path, its saves pass to a
    map of the same name, size and tilesets: it has moved.
    """
    if start.setting.title:
        return titled_folder(start.setting)
    if start.source.document:  # made in code, so its path does not tell it from others
        return home() / "maps" / f"{_slug(start.path.stem)}-{_digest(start.source.document)}"
    opened = start.world.path if start.world else start.path
    tilesets = sorted(tileset.name for tileset in start.source.tilesets)
    likeness = f"{_slug(opened.stem)}-{_digest(opened.name, start.columns, start.rows, tilesets)}"
    place = _digest(opened.as_posix())
    folder = home() / "maps" / f"{likeness}-{place}"
    with suppress(OSError):  # saving will say what is wrong
        if not folder.exists():
            edited = folder.parent.glob(f"*-{place}")
            alike = sorted(folder.parent.glob(f"{likeness}-*"))
            moved = (each for each in alike if _is_orphan(each, opened))
            if earlier := next(edited, None) or next(moved, None):
                earlier.rename(folder)
    return folder


def _is_orphan(folder: Path, opened: Path) -> bool:
    """Are all the maps that its saves were made on gone, or `opened` by another spelling?"""
    origins = []
    for path in folder.glob("*.json"):
        with suppress(SaveError), SAVE.trusting(path):
            origins.append(Path(SAVE.read(path)["start"]["places"][-1]))
    return bool(origins) and not any(each.exists() and resolved(each) != opened for each in origins)


def _slug(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:32] or "game"


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:8]
