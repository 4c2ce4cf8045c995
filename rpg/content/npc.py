from collections.abc import Mapping
from typing import Any

from rpg.content.talker import Talker
from rpg.level.has_properties import HasProperties, values_of
from rpg.level.item_lists import parse_offers
from rpg.level.properties import prop
from rpg.sim.breed import BEHAVIOURS
from rpg.sim.creature import Creature
from rpg.sim.effects import Appear
from rpg.sim.game import Game
from rpg.sim.rulebook import Rule, Rules, Trigger
from rpg.sim.shop import Shop
from rpg.space.grid import Box
from rpg.space.movement import box_at


class Keeper(HasProperties):
    sells = prop(
        "",
        "Opens a shop after its text: `potion, arrow:10, sword for 50, map for 20 once`.",
        check=parse_offers,
        newer=True,
    )
    buys = prop(
        "",
        "What its shop pays for, as `pelt, gem for 30`; or `anything` that has a price.",
        check=parse_offers,
        newer=True,
    )


class Npc(Talker, Creature, Keeper, name="npc", colour="#9a7be0"):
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
        keeper = values_of(self, Keeper)
        shop = Shop(self.speaker, parse_offers(keeper.sells), parse_offers(keeper.buys))
        for rule in super().declare_rules():
            # The rule by which it refuses has no verb.
            rule.effects += (shop,) * bool(rule.verb and (shop.sells or shop.buys))
            yield rule

    def box(self, game: Game) -> Box:
        index = game.people.index_of(self.id)
        x, y = self.start if index is None else game.people.position[:, index].tolist()
        return box_at((x, y), self.breed.half)

    def solid_box(self, game: Game) -> Box | None:
        return None if self.breed.behaviour.accompanies else self.box(game)
