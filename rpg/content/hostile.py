"""What a monster and a spawner's monsters have in common."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rpg import shipped
from rpg.content.dropping import Dropping
from rpg.level.counters import fold
from rpg.level.properties import prop
from rpg.sim.creature import Creature

_SPRITES = shipped.named("sprite")

# The ready-made monsters. Whatever an author states wins over these.
KINDS: dict[str, dict[str, Any]] = {
    "wolf": {"usual_sprite": "wolf"},
    "slime": {"usual_sprite": "slime", "speed": 1.4, "sight": 5.0, "health": 1, "score": 5},
    "bat": {
        "usual_sprite": "bat",
        "behaviour": "wander",
        "speed": 4.0,
        "roam": 5.0,
        "health": 1,
        "hit_shape": "circle",
    },
    "tank": {
        "usual_sprite": "tank",
        "behaviour": "shoot",
        "speed": 2.0,
        "sight": 10.0,
        "health": 3,
        "score": 30,
        "hit_shape": "pixels",
        "explosion": _SPRITES["explosion"],
        "shot_sprite": _SPRITES["shell"],
    },
    "imp": {"usual_sprite": "imp", "behaviour": "shoot", "speed": 2.2, "score": 20},
    "ogre": {
        "usual_sprite": "boss",
        "size": 2.0,
        "speed": 2.0,
        "health": 12,
        "damage": 2,
        "score": 200,
        "explosion": _SPRITES["explosion"],
    },
}


class Hostile(Creature, Dropping):
    seldom_set = ("explosion", "hit_shape", "offstage", "sight_shape", "takes")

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

    def prepare(self) -> None:
        super().prepare()
        self.breed = replace(self.breed, health=self.health, damage=self.damage, score=self.score)
        self.breed = replace(self.breed, explosion=self.level.look(self.explosion, "puff"))
