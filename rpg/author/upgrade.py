"""Tells what an earlier `rpg new` wrote from what the author has done since.

Tiled drops whatever it does not know from a project, so the record is a file of its own.
"""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from rpg.author.tiled_types import custom_types, listed_in, usual_value
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Raw

RECORD_FILE = ".tilewalker-types.json"

_FIRST_RELEASE = Path(__file__).with_name("first_release_types.json")  # which kept no record


@dataclass(frozen=True)
class Record:
    types: dict[str, list[str]]  # the members of each class, and the values of each enum
    templates: dict[str, str]  # a digest of each, by its path in the game's folder

    @classmethod
    def read(cls, folder: Path) -> Self:
        """Raises MapError."""
        path = folder / RECORD_FILE
        try:
            raw = json.loads((path if path.is_file() else _FIRST_RELEASE).read_bytes())
            types = {name: list(map(str, listed)) for name, listed in raw["types"].items()}
            return cls(types, dict(raw["templates"]))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise MapError(path, "This file is damaged. Delete it, and try again.") from None

    def renewed(self, templates: Mapping[str, bytes]) -> bytes:
        """The record once today's types and these templates are written."""
        types = {each["name"]: listed_in(each) for each in custom_types()}
        digests = self.templates | {name: _digest(data) for name, data in templates.items()}
        return json.dumps(asdict(Record(types, digests)), sort_keys=True).encode() + b"\n"

    def wrote_template(self, name: str, data: bytes) -> bool:
        return self.templates.get(name) == _digest(data)

    def wrote_type(self, name: str, listed: Collection[str]) -> bool:
        """False for the author's own type of that name, which has little in common with ours."""
        ours = self.types.get(name, [])
        return 2 * len(set(ours) & set(listed)) > len(ours)

    def changes(self, today: Raw, values: Mapping[str, Any]) -> tuple[list[Raw], set[str]]:
        """The members to add to one of our classes, and the names of those to take out.

        `values` are the defaults that it has now. A member that the author has added, removed or
        given another default stays as they left it.
        """
        name, written = today["name"], self.types[today["name"]]
        added = [each for each in today["members"] if each["name"] not in {*written, *values}]
        dropped = {
            member
            for member in (set(written) - set(listed_in(today))) & values.keys()
            if _as_text(values[member]) == _as_text(usual_value(name, member))
        }
        return added, dropped


def _as_text(value: Any) -> str:
    """The same for a value in JSON and in XML, however Tiled last spelt it."""
    return str(value).casefold().removesuffix(".0")


def _digest(data: bytes) -> str:
    return hashlib.sha256(b"".join(data.split())).hexdigest()[:16]
