"""Saved games."""

import json
import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

from rpg.level.corrections import Corrections
from rpg.level.level import Level, open_level
from rpg.sim.game import Game
from rpg.sim.snapshot import restore, snapshot
from rpg.store.files import DamageError, Document, Format, SaveError
from rpg.store.migrations import from_version_1
from rpg.tiled.maps import read_built_map
from rpg.tiled.paths import resolved


def _verify(document: Document) -> None:
    if document["checksum"] != _checksum(document["state"]):
        raise DamageError("it has been changed since it was saved")


SAVE = Format("save", verify=_verify, migrations=[from_version_1])


def save_game(game: Game, path: Path | str, extra: Document | None = None) -> None:
    """Raises SaveError, and then the previous save is whole.

    `extra` is kept beside the game's state, for what only the window knows.
    """
    path, level = Path(path), game.level
    state = snapshot(game)
    place = level.setting.place or level.path.stem
    summary = {"place": place, "seconds": game.seconds, "saved_at": time.time()}
    summary["title"] = game.library.start.setting.title
    about = {"start": describe_start(game.library.start, path), "summary": summary}
    SAVE.write(path, about | {"extra": extra or {}, "checksum": _checksum(state), "state": state})


def load_game(path: Path | str, start: Level | Path | str | None = None) -> Game:
    """Raises SaveError, or MapError for a map that does not open.

    `start` is the game's start map, needed only if the game has moved and the save has not.
    """
    path = Path(path)
    document = SAVE.read(path)
    with SAVE.trusting(path):
        return restore(document["state"], open_start(document["start"], path, start))


def describe_start(start: Level, stored_in: Path) -> Document:
    """How a save or a replay names the map at which its game starts."""
    opened = start.world.path if start.world else start.path
    places = [opened.as_posix()]
    with suppress(ValueError):  # on another drive
        # Tried first: it holds if the file and the game were moved or copied together.
        places.insert(0, Path(os.path.relpath(opened, stored_in.resolve().parent)).as_posix())
    described = {"places": places, "wall_layer": start.wall_layer}
    # No file holds a map that was made in code, so it goes along whole.
    return described | {"map": start.source.document} if start.source.document else described


def open_start(
    described: Document,
    stored_in: Path,
    start: Level | Path | str | None,
    corrections: Corrections | None = None,
) -> Level:
    if isinstance(start, Level):
        if not corrections:
            return start
        return Level(start.source, start.wall_layer, start.world, corrections=corrections)
    places = [stored_in.resolve().parent / place for place in described["places"]]
    if "map" in described and not start:
        place = places[-1] if places[-1].parent.is_dir() else places[0]
        return Level(read_built_map(described["map"], resolved(place)), described["wall_layer"])
    found = start or next((place for place in places if place.is_file()), None)
    if not found:
        message = f"its game is no longer at {places[-1]}; pass its start map as `start`"
        raise SaveError(stored_in, message, "moved")
    return open_level(Path(found), described["wall_layer"], corrections)


def _checksum(state: Document) -> int:
    """Of the values, not the bytes: a change of line ends or indenting is no damage."""
    return zlib.crc32(json.dumps(json.loads(json.dumps(state)), sort_keys=True).encode())
