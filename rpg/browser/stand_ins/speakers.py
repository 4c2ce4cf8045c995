"""`rpg.view.speakers`: the browser decodes and plays each file."""

from pathlib import Path
from typing import Any

from page import speakers

Voice = Any  # the page's, which has `volume` and `delete`


def effect(path: Path, volume: float) -> Voice | None:
    return speakers.effect(str(path), volume) if path.is_file() else None


def loop(path: Path, volume: float) -> Voice | None:
    return speakers.loop(str(path), volume) if path.is_file() else None
