from collections.abc import Mapping
from typing import Any

from rpg.content.talker import Talker
from rpg.level.properties import prop
from rpg.sim.breed import BEHAVIOURS
from rpg.sim.creature import Creature
from rpg.sim.effects import Appear
from rpg.sim.game import Game
from rpg.sim.rulebook import Rule, Rules, Trigger
from rpg.space.grid import Box
from rpg.space.movement import box_at


class Npc(Talker, Creature, name="npc", colour="#9a7be0"):
    """A person, who talks on the interact key under the object's name.

    People are solid, but let the player squeeze past where there is no way round.
    """

    unused_properties = ("hit_shape", "explosion")
    seldom_set = ("reach", "sight", "sight_shape", "size", "speed", "locked", "takes")
    hostile = False
    verb = "talk to"

    behaviour = prop("stand", "How it moves.", choices=BEHAVIOURS)
    speed = prop(1.5, "How fast it moves.", most=1000)

    @property
    def speaker(self) -> str:
        return self.name

    def preset(self) -> Mapping[str, Any]:
        # A person drawn as a line is meant to walk it.
        return {"usual_sprite": "farmer"} | ({"behaviour": "patrol"} if self.source.points else {})

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.ARRIVE, [Appear()])
        yield from super().declare_rules()

    def box(self, game: Game) -> Box:
        index = game.people.index_of(self.id)
        x, y = self.start if index is None else game.people.position[:, index].tolist()
        return box_at((x, y), self.breed.half)

    def solid_box(self, game: Game) -> Box:
        return self.box(game)
