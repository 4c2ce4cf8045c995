"""The files in a game's `look` folder, which stand in for Tilewalker's own."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from rpg import shipped
from rpg.level.properties import did_you_mean
from rpg.tiled.errors import MapError
from rpg.tiled.paths import is_file, locate, names_in

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
SOUNDS = (".ogg", ".wav", ".mp3", ".flac")
FONTS = (".ttf", ".otf")

_PICTURE_NAMES: tuple[str, ...] = ("title", "logo", "icon", "panel", "heart", "font")
_MOST_STRAYS = 3


@dataclass(frozen=True)
class OwnLook:
    """With no files, it is Tilewalker's own look. Names match whatever their letter case."""

    files: tuple[Path, ...] = ()
    stamps: tuple[int, ...] = ()  # make two readings differ once a file is saved again

    @classmethod
    def of(cls, start_map: Path) -> Self:
        return cls.in_folder(start_map.parent)

    @classmethod
    def in_folder(cls, top: Path) -> Self:
        """From the `look` in that folder, or else in the one above it."""
        folders = (_subfolder(each, "look") for each in (top, top.parent))
        if not (look := next(filter(names_in, folders), None)):
            return cls()
        both = look, _subfolder(look, "sounds")
        paths = (folder / name for folder in both for name in names_in(folder))
        files = tuple(path for path in paths if is_file(path) and not path.name.startswith("."))
        return cls(files, stamps_of(files))

    def file(self, name: str, endings: tuple[str, ...] = ("",)) -> Path | None:
        wanted = [name + ending for ending in endings]
        return next((f for each in wanted for f in self.files if f.name.casefold() == each), None)

    def credits(self) -> str:
        """Raises MapError."""
        path = self.file("credits.txt")
        return read_text(path) if path else ""

    def strays(self, most: int | None = _MOST_STRAYS) -> list[MapError]:
        """The files that look meant to replace something, and replace nothing."""
        known = dict.fromkeys(PICTURES, _PICTURE_NAMES) | dict.fromkeys(FONTS, ("font",))
        known |= dict.fromkeys(SOUNDS, ("title", *shipped.named("sound")))
        faults = []
        for path in self.files:
            name, names = path.stem.casefold(), known.get(path.suffix.casefold())
            if names and name not in names:
                mend = did_you_mean(name, names) or f" Name it one of: {', '.join(sorted(names))}."
                faults.append(MapError(path, f"This name replaces nothing.{mend}", "stray-look"))
        return faults[:most]


def read_text(path: Path) -> str:
    """Raises MapError."""
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeError):
        raise MapError(path, "The file cannot be read as UTF-8. Save it again as that.") from None


def stamps_of(files: Iterable[Path]) -> tuple[int, ...]:
    try:
        return tuple(path.stat().st_mtime_ns for path in files)
    except OSError:  # an editor is replacing one of them
        return ()


def _subfolder(folder: Path, name: str) -> Path:
    """`locate` allows for letter case. It looks beside a file, which need not exist."""
    return locate(folder / name, name)
