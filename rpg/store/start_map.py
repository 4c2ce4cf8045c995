"""How a save or a replay names the map at which its game starts."""

import os
from contextlib import suppress
from pathlib import Path

from rpg.level.corrections import Corrections
from rpg.level.level import Level, open_level
from rpg.store.files import Document, SaveError


def describe_start(start: Level, stored_in: Path) -> Document:
    opened = start.world.path if start.world else start.path
    places = [opened.as_posix()]
    with suppress(ValueError):  # on another drive
        # Tried first: it holds if the file and the game were moved or copied together.
        places.insert(0, Path(os.path.relpath(opened, stored_in.resolve().parent)).as_posix())
    return {"places": places, "wall_layer": start.wall_layer}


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
    found = start or next((place for place in places if place.is_file()), None)
    if not found:
        message = f"its game is no longer at {places[-1]}; pass its start map as `start`"
        raise SaveError(stored_in, message, "moved")
    return open_level(Path(found), described["wall_layer"], corrections)
