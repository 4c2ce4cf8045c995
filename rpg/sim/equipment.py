"""What the items that the player carries add to the map's rules. Nothing has to be put on."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rpg.level.item_catalogue import ItemKind
from rpg.level.library import Library
from rpg.level.map_properties import PlayerRules

_MOST_HEALTH = 1000


class Equipment(NamedTuple):
    attack: int = 0
    shot_damage: int = 0
    defence: int = 0
    speed: float = 1
    max_health: int = 0

    def added_to(self, rules: PlayerRules) -> PlayerRules:
        if self == Equipment():
            return rules
        # Where any touch is a catch, there is no health to add to.
        health = rules.health and min(rules.health + self.max_health, _MOST_HEALTH)
        raised = {"health": health, "speed": rules.speed * self.speed}
        raised["attack"] = rules.attack + self.attack
        raised["shot_damage"] = rules.shot_damage + self.shot_damage
        return rules.overridden(raised)


def in_effect(library: Library, inventory: Mapping[str, int]) -> list[ItemKind]:
    """The described items that are carried, less any that a better one in its slot outdoes."""
    carried = [library.items[name] for name in inventory if name in library.items]
    by_slot = {(each.slot.casefold() or each): each for each in sorted(carried, key=_worth)}
    return list(by_slot.values())


def equipment_of(library: Library, inventory: Mapping[str, int]) -> Equipment:
    kinds = in_effect(library, inventory)
    return Equipment(
        sum(each.attack for each in kinds),
        sum(each.shot_damage for each in kinds),
        sum(each.defence for each in kinds),
        math.prod(each.speed for each in kinds),
        sum(each.max_health * inventory[each.name] for each in kinds),
    )


def _worth(kind: ItemKind) -> tuple[int, float, str]:
    return kind.attack + kind.shot_damage + kind.defence + kind.max_health, kind.speed, kind.name
