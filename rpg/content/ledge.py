from rpg.level.properties import prop
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.effects import Hop, deal
from rpg.sim.rulebook import If, Rule, Rules, Trigger
from rpg.sim.thing import NO_PICTURE, Thing


class Ledge(Thing, name="ledge", colour="#7fb069"):
    """A one-way edge: a solid rectangle that the player hops over in its `direction`.

    There must be room to land just beyond it. Monsters cannot follow.
    """

    unused_properties = NO_PICTURE
    blocks = True
    can_open = True  # never opens, but like a gate it stands on a bridge

    direction = prop("down", "The way that it can be crossed.", choices=FACINGS)

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.PUSH, [Hop(self.direction), If(self.terms_met, deal(self.terms))])
