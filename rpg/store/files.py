"""Versioned JSON files that a kill or a full disk cannot leave half written."""

import glob
import json
import logging
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

Document = dict[str, Any]
_MISFITS = ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError
_LONGEST_WRITE_SECONDS = 10
# A browser's files vanish with its page, so each is first given to these. They raise OSError.
LASTING_STORES: list[Callable[[Path, bytes], None]] = []


class SaveError(Exception):
    """A save, replay or settings file that cannot be read or written."""

    def __init__(self, path: Path | str, message: str, reason: str) -> None:
        super().__init__(path, message, reason)
        self.path, self.message = Path(path), message
        self.reason = reason  # missing, damaged, newer, moved, different or unwritable

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


class DamageError(ValueError):
    """Says what is wrong with a file, in words that a player can follow."""


@dataclass(frozen=True)
class Format:
    name: str
    verify: Callable[[Document], None] = lambda document: None  # raises DamageError
    # migrations[0] turns version 1 into version 2, and so on.
    migrations: list[Callable[[Document], Document]] = field(default_factory=list)

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, path: Path) -> Document:
        try:
            data = path.read_bytes()
        except OSError as error:
            message = f"cannot read this {self.name}: {error.strerror}"
            raise SaveError(path, message, "missing") from None
        with self.trusting(path):
            document = _parse(data)
            if document.get("format") != f"tilewalker-{self.name}" or document["version"] < 1:
                raise DamageError("it is some other kind of file")
            if document["version"] > self.version:
                message = f"this {self.name} is from a newer Tilewalker; update to open it"
                raise SaveError(path, message, "newer")
            self.verify(document)
            for migrate in self.migrations[document["version"] - 1 :]:
                document = migrate(document)
            return document

    def write(self, path: Path, body: Document) -> None:
        """A file there that is damaged or newer is first copied aside, as NAME.kept-N."""
        head = {"format": f"tilewalker-{self.name}", "version": self.version}
        data = json.dumps(head | body, separators=(",", ":")).encode()
        try:
            self._keep_unreadable(path)
            write_whole(path, data)
        except OSError as error:
            message = f"cannot write this {self.name}: {error.strerror}"
            raise SaveError(path, message, "unwritable") from None

    @contextmanager
    def trusting(self, path: Path) -> Iterator[None]:
        """Within this, data of the wrong shape is reported as a damaged file."""
        try:
            yield
        except _MISFITS as error:
            cause = error if isinstance(error, DamageError) else "part of it is missing or wrong"
            raise SaveError(path, f"this {self.name} is damaged: {cause}", "damaged") from error

    def _keep_unreadable(self, path: Path) -> None:
        try:
            self.read(path)
        except SaveError as error:
            if error.reason != "missing":
                names = (path.with_name(f"{path.name}.kept-{n}") for n in count(1))
                kept = next(name for name in names if not name.exists())
                write_whole(kept, path.read_bytes())
                logging.getLogger("rpg").warning("%s. It is kept as %s.", error, kept.name)


def remove_old_drafts(folder: Path) -> None:
    """Delete the half-written files that a kill has left in a folder of ours."""
    with suppress(OSError):
        for draft in folder.glob(".*.part"):
            if draft.stat().st_mtime < time.time() - _LONGEST_WRITE_SECONDS:
                draft.unlink()


def _parse(data: bytes) -> Document:
    try:
        return json.loads(data)
    except ValueError:
        raise DamageError("it is cut short or garbled" if data.strip() else "it is empty") from None


def write_whole(path: Path, data: bytes) -> None:
    """All or nothing, so that neither a kill nor a full disk cuts a file short."""
    for keep in LASTING_STORES:
        keep(path, data)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except FileNotFoundError:
        # Another process may have just written the same file, and cleared our draft away.
        if not path.exists():
            raise
    finally:
        draft.unlink(missing_ok=True)
    for left_by_a_kill in path.parent.glob(f".{glob.escape(path.name)}.????????.part"):
        with suppress(OSError):
            left_by_a_kill.unlink()
