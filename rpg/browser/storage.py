"""Saves and settings, kept in the browser's local storage.

That answers at once, so a game knows whether it is saved, even as its page closes.
"""

import errno
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rpg.store.home import home

_FAULTS = {
    "full": "the browser's storage for this site is full",
    "forbidden": "the browser does not let this page store anything",
}


class Storage:
    """A key names its game, and not the page: a host may give each upload a new address."""

    def __init__(self, shelf: Any, save_folders: Sequence[str]) -> None:
        """`shelf` is the page's."""
        self._shelf = shelf
        self._folders = {home() / "games" / name: f"tilewalker/{name}/" for name in save_folders}
        self._folders[home()] = f"tilewalker/settings of {save_folders[0]}/"

    def fault(self) -> str:
        """Why nothing can be kept, if that is so."""
        return _FAULTS.get(self._shelf.probe(), "")

    def restore(self) -> None:
        """Put what is kept where the game will look for it."""
        for folder, prefix in self._folders.items():
            folder.mkdir(parents=True, exist_ok=True)
            for key, text in self._shelf.startingWith(prefix):
                (folder / Path(key).name).write_bytes(_unpacked(text))

    def keep(self, path: Path, data: bytes) -> None:
        """Raises OSError."""
        if prefix := self._folders.get(path.parent):
            text = b64encode(zlib.compress(data)).decode()
            if fault := self._shelf.put(prefix + path.name, text):
                raise OSError(errno.ENOSPC, _FAULTS[fault])


def _unpacked(text: str) -> bytes:
    try:
        return zlib.decompress(b64decode(text))
    except (ValueError, zlib.error):
        return text.encode(errors="replace")  # which the game will report as damaged
