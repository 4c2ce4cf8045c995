"""Saved games."""

import json
import time
import zlib
from pathlib import Path

from rpg.level.level import Level
from rpg.sim.game import Game
from rpg.sim.snapshot import restore, snapshot
from rpg.store.files import Document, Format
from rpg.store.migrations import from_version_1
from rpg.store.start_map import describe_start, open_start


def _verify(document: Document) -> None:
    if document["checksum"] != _checksum(document["state"]):
        raise ValueError("its contents do not match their checksum")


SAVE = Format("save", verify=_verify, migrations=[from_version_1])


def save_game(game: Game, path: Path | str, extra: Document | None = None) -> None:
    """Raises SaveError, and then the previous save is whole.

    `extra` is kept beside the game's state, for what only the window knows.
    """
    path, level = Path(path), game.level
    state = snapshot(game)
    summary = {
        "place": level.setting.place or level.path.stem,
        "seconds": game.seconds,
        "saved_at": time.time(),
    }
    SAVE.write(
        path,
        {
            "start": describe_start(game.library.start, path),
            "summary": summary,
            "extra": extra or {},
            "checksum": _checksum(state),
            "state": state,
        },
    )


def load_game(path: Path | str, start: Level | Path | str | None = None) -> Game:
    """Raises SaveError, or MapError for a map that does not open.

    `start` is the game's start map, needed only if the game has moved and the save has not.
    """
    path = Path(path)
    document = SAVE.read(path)
    with SAVE.trusting(path):
        return restore(document["state"], open_start(document["start"], path, start))


def _checksum(state: Document) -> int:
    """Of the values, not the bytes: a change of line ends or indenting is no damage."""
    return zlib.crc32(json.dumps(json.loads(json.dumps(state)), sort_keys=True).encode())
