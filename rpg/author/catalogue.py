"""The built-in declarations, without any that a user's own code has added."""

from collections.abc import Mapping
from typing import TypeVar

from rpg import content
from rpg.level.has_properties import HasProperties
from rpg.level.placed_object import CLASSES, PlacedObject
from rpg.level.properties import Property
from rpg.sim.breed import BEHAVIOURS, Behaviour
from rpg.sim.creature import Creature

D = TypeVar("D", bound=HasProperties)

# A person's panel shows the pattern of the numbered properties, and the author adds any others.
_NUMBERED = ("text2", "text2.requires", "choice1", "choice1.reply")


def classes() -> dict[str, type[PlacedObject]]:
    return _built_in(CLASSES)


def behaviours() -> dict[str, type[Behaviour]]:
    return _built_in(BEHAVIOURS)


def choices_of(declared: Property) -> list[str]:
    return list(behaviours() if declared.choices is BEHAVIOURS else declared.choices)


def offered(cls: type[HasProperties]) -> dict[str, Property]:
    """The properties that Tiled lists for a class. An author can add any other by its name."""
    properties: dict[str, Property] = {}
    if issubclass(cls, Creature):
        # The other behaviours' properties belong to few creatures, and come with their templates.
        properties |= BEHAVIOURS["patrol"].properties
    if issubclass(cls, Creature) and not cls.hostile:
        properties |= {name: found for name in _NUMBERED if (found := cls.find_property(name))}
    properties |= cls.properties
    # Objects mostly take their floor from their layer.
    left_out = {*cls.seldom_set, "floor"} if cls is not CLASSES["stairs"] else set()
    return {name: properties[name] for name in sorted(properties) if name not in left_out}


def _built_in(registry: Mapping[str, type[D]]) -> dict[str, type[D]]:
    ours = f"{content.__name__}."
    return {name: cls for name, cls in sorted(registry.items()) if cls.__module__.startswith(ours)}
