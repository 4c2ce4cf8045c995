"""The base of all that an author sets with properties.

A class declares each property once, with `prop`. The loader, the checker, the reference page and
the Tiled project all read that declaration.
"""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

from rpg.level.properties import Property, property_name


@dataclass(frozen=True)
class Written:
    """The properties of one map, layer or object, and where to report what is wrong with them."""

    values: Mapping[str, Any]
    defaulted: frozenset[str]  # the names that only a Tiled project's defaults supplied
    named_in: Path
    warn: Callable[[str, str], None]  # takes a message and a code


class Declared:
    properties: ClassVar[dict[str, Property]] = {}

    def __init_subclass__(cls) -> None:
        cls.properties = {}
        for base in reversed(cls.__bases__):
            cls.properties |= getattr(base, "properties", {})
        for name, value in list(vars(cls).items()):
            if isinstance(value, Property):
                cls.properties[name] = value
                setattr(cls, name, value.default)

    def __init__(self, written: Written | None = None) -> None:
        self.stated: dict[str, Any] = {}  # what the author set, by declared name
        for typed_name, typed in written.values.items() if written else ():
            name = property_name(typed_name)
            declared = self.find_property(name)
            if not written or not declared or typed is None or not str(typed).strip():
                continue
            try:
                value = declared.read(typed, written.named_in)
            except ValueError as error:
                code = getattr(error, "code", "bad-value")
                written.warn(f"property '{typed_name}': {error}", code)
                continue
            if typed_name not in written.defaulted or value != declared.default:
                self.stated[name] = value
        self.assume(self.stated)

    @classmethod
    def find_property(cls, name: str) -> Property | None:
        return cls.listed().get(name)

    @classmethod
    def listed(cls) -> dict[str, Property]:
        """The properties that an author is told of."""
        return cls.properties

    def assume(self, values: Mapping[str, Any]) -> None:
        """Take on values, except where the author has stated others."""
        vars(self).update(
            (name, self.stated.get(name, value))
            for name, value in values.items()
            if name in self.properties
        )

    def overridden(self, values: Mapping[str, Any]) -> Self:
        twin = copy.copy(self)
        twin.stated = self.stated | {
            name: values[name] for name in values if name in self.properties
        }
        twin.assume(twin.stated)
        return twin
