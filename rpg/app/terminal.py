"""Warnings in the terminal, and text that is safe to print there."""

import sys
from collections.abc import Iterable

from rpg.tiled.errors import MapWarning

_MAX_WARNINGS = 3


class WarningLog:
    """Prints each of a map's warnings once, and only the first few."""

    def __init__(self) -> None:
        self._seen: set[MapWarning] = set()

    def report(self, warnings: Iterable[MapWarning]) -> list[MapWarning]:
        """Returns those that are new."""
        new = [each for each in dict.fromkeys(warnings) if each not in self._seen]
        self._seen.update(new)
        for warning in new[:_MAX_WARNINGS]:
            warn(str(warning))
        if len(new) > _MAX_WARNINGS:
            warn(f"and {len(new) - _MAX_WARNINGS} more; `rpg check` lists them all.")
        return new


def warn(message: str) -> None:
    print(f"Warning: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """Without control characters, since a map's escape codes could steer the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else " " for each in text)
