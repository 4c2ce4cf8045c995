"""Mistakes in scripts, each with its file, line and cause."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Location(NamedTuple):
    file: str
    line: int = 0  # 0 stands for the whole file

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file


class YarnError(Exception):
    """A script cannot be compiled, or cannot go on."""

    def __init__(self, location: Location, message: str) -> None:
        super().__init__(location, message)
        self.location, self.message = location, message

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class YarnWarning(NamedTuple):
    """Something that compiles, but is probably not what the writer meant."""

    location: Location
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    spellings = {name.casefold(): name for name in sorted(known) if name != typed}
    close = get_close_matches(typed.casefold(), spellings, 1, 0.7)
    return f" Did you mean '{spellings[close[0]]}'?" if close else ""
