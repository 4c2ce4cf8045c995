"""The base of all that an author sets with properties.

A class declares each property once, with `prop`. The loader, the checker, the reference page and
the Tiled project all read that declaration.
"""

import copy
import inspect
import traceback
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from rpg.level.counters import fold
from rpg.level.properties import Property, did_you_mean, property_name

G = TypeVar("G", bound="HasProperties")


@dataclass(frozen=True)
class RawProperties:
    """The properties of one map, layer or object, and where to report what is wrong with them."""

    values: Mapping[str, Any]
    defaulted: frozenset[str]  # the names that only a Tiled project's defaults supplied
    named_in: Path
    warn: Callable[[str, str], None]  # takes a message and a code
    reads_newer: Callable[[str], bool] = lambda _name: True  # may that newer property be read?


class HasProperties:
    properties: ClassVar[dict[str, Property]] = {}
    newer: ClassVar[bool] = False  # than the first release, so its name is free for others to take
    unused_properties: ClassVar[tuple[str, ...]] = ()  # inherited, but of no use to this class
    seldom_set: ClassVar[tuple[str, ...]] = ()  # these work, but Tiled's panel leaves them out
    overridable: ClassVar[tuple[str, ...]] = ()  # its hooks, against which misspellings are found
    own_attributes: ClassVar[tuple[str, ...]] = ("stated",)  # no property may have these names

    def __init_subclass__(cls) -> None:
        cls.properties = {}
        for base in reversed(cls.__bases__):
            cls.properties |= getattr(base, "properties", {})
        for name in cls.unused_properties:
            cls.properties.pop(name, None)
        for name, value in list(vars(cls).items()):
            inherited = getattr(super(cls, cls), name, None)
            if isinstance(value, Property):
                is_code = callable(inherited) or isinstance(inherited, property | cached_property)
                if name in cls.own_attributes or is_code:
                    raise TypeError(
                        f"{cls.__name__} cannot have a property called '{name}', since Tilewalker "
                        f"uses that name on it. Choose another, such as '{name}_value'."
                    )
                cls.properties[name] = value
                setattr(cls, name, value.default)
            elif callable(value) and not inherited and name not in (cls.overridable or [name]):
                mend = did_you_mean(name.lower(), cls.overridable, 0.8)
                if mend or name.startswith("on_"):
                    mend = mend or f" The hooks are: {', '.join(sorted(set(cls.overridable)))}."
                    _warn(f"{cls.__name__}.{name} is not a hook, so play never calls it.{mend}")

    def __init__(self, written: RawProperties | None = None) -> None:
        self.stated: dict[str, Any] = {}  # what the author set, by declared name
        for typed_name, typed in written.values.items() if written else ():
            name = property_name(typed_name)
            declared = self.find_property(name)
            if not written or not declared or typed is None or not str(typed).strip():
                continue
            if declared.newer and not written.reads_newer(name):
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


def values_of(owner: HasProperties, group: type[G]) -> G:
    """The owner's values of a base's properties, less any whose name a subclass has taken."""
    ours = (
        name for name in group.properties if owner.find_property(name) is group.properties[name]
    )
    return group().overridden({name: owner.stated[name] for name in ours if name in owner.stated})


def register(registry: dict[str, Any], name: str, cls: type) -> None:
    """Make a class known to maps by a name."""
    old = registry.get(fold(name))
    if old and old.__module__.startswith("rpg.") and not old.newer:
        _warn(f"{cls.__name__} replaces the built-in '{fold(name)}' on every map.")
    registry[fold(name)] = cls


def _warn(message: str) -> None:
    """The warning points at the class statement, above the chain of `__init_subclass__`."""
    frames = enumerate(traceback.walk_stack(inspect.currentframe()), 1)
    outside = (n for n, (frame, _) in frames if not frame.f_globals["__name__"].startswith("rpg."))
    warnings.warn(message, stacklevel=next(outside, 1))
