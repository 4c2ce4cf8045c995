"""The built-in declarations, without any that a user's own code has added."""

from collections.abc import Mapping
from typing import TypeVar

from rpg import content
from rpg.content.talker import Talker
from rpg.level.has_properties import HasProperties
from rpg.level.placed_object import CLASSES, PlacedObject
from rpg.level.properties import Property
from rpg.sim.breed import BEHAVIOURS, Behaviour
from rpg.sim.creature import Creature

D = TypeVar("D", bound=HasProperties)

# Tiled can list only so many of the numbered properties; these show the pattern.
_SECOND_TEXT = ("text2", "text2.requires", "text2.gives", "text2.takes")
_CHOICES = tuple(
    f"choice{number}{part}" for number in (1, 2) for part in ("", ".gives", ".takes", ".reply")
)


def classes() -> dict[str, type[PlacedObject]]:
    return _built_in(CLASSES)


def behaviours() -> dict[str, type[Behaviour]]:
    return _built_in(BEHAVIOURS)


def choices_of(declared: Property) -> list[str]:
    return list(behaviours() if declared.choices is BEHAVIOURS else declared.choices)


def offered(cls: type[HasProperties]) -> dict[str, Property]:
    """The properties that Tiled lists for a class."""
    properties: dict[str, Property] = {}
    if issubclass(cls, Creature):
        for behaviour in behaviours().values():
            properties |= behaviour.properties
    if issubclass(cls, Talker):
        numbered = _SECOND_TEXT + (_CHOICES if issubclass(cls, Creature) else ())
        properties |= {name: found for name in numbered if (found := cls.find_property(name))}
    return dict(sorted((properties | cls.properties).items()))


def _built_in(registry: Mapping[str, type[D]]) -> dict[str, type[D]]:
    ours = f"{content.__name__}."
    return {name: cls for name, cls in sorted(registry.items()) if cls.__module__.startswith(ours)}
