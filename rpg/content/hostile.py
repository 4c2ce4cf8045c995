"""What a monster and a spawner's monsters have in common."""

from collections.abc import Mapping
from typing import Any

from rpg.content.monster_kinds import KINDS
from rpg.level.counters import fold
from rpg.level.properties import prop
from rpg.sim.creature import Creature


class Hostile(Creature):
    kind = prop(
        "wolf",
        "A ready-made monster, which sets whatever you leave unset. The object's name does too.",
        choices=KINDS,
    )
    health = prop(2, "The damage that kills it.", least=1)
    damage = prop(1, "The health that its touch takes; 0 makes it harmless.")
    score = prop(10, "Points for killing it.")

    def preset(self) -> Mapping[str, Any]:
        by_name = "kind" not in self.stated and fold(self.name) in KINDS
        return KINDS[fold(self.name) if by_name else self.kind]

    def fighting_traits(self) -> dict[str, Any]:
        numbers = {"health": self.health, "damage": self.damage, "score": self.score}
        return {**numbers, "explosion": self.level.look(self.explosion, "puff")}
