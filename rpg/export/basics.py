"""What every part of an export shares."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

TARGETS = ("web", "windows", "linux", "macos")
PYTHON = "3.14"  # of every runtime

# An export is put together in memory, since the author's disk may lack links, modes or letter case.
Files = dict[str, bytes]  # by path, with forward slashes
Tell = Callable[[str], None]  # hears what the export has turned to


class ExportError(Exception):
    """Says what stopped an export, and what to do."""


@dataclass(frozen=True)
class Bundle:
    files: Files
    programs: tuple[str, ...] = ()  # the files that must be executable


def read_folder(folder: Path) -> Files:
    files = (each for each in sorted(folder.rglob("[!.]*")) if each.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def write_folder(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def inside(folder: str, files: Files) -> Files:
    prefix = f"{folder}/"
    return {name[len(prefix) :]: data for name, data in files.items() if name.startswith(prefix)}


def matching(files: Files, patterns: Iterable[str]) -> Files:
    """In a pattern, * matches slashes too."""
    patterns = list(patterns)
    return {n: data for n, data in files.items() if any(fnmatchcase(n, each) for each in patterns)}


def without(files: Files, patterns: Iterable[str]) -> Files:
    dropped = matching(files, patterns)
    return {name: data for name, data in files.items() if name not in dropped}
