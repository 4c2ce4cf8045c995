from rpg.level.properties import prop
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.effects import deal
from rpg.sim.rulebook import Rule, Rules, Trigger
from rpg.sim.script import Scripted, script_of
from rpg.sim.thing import NO_PICTURE, Memory, Thing


class Spawn(Thing, Scripted, name="spawn", colour="#3fd35a"):
    """Where the player starts or arrives. Give it a name, and a door can lead to it.

    A game starts at the spawn named `start`, or else at one with no name, or else at the first.
    What it `gives` is handed over on the first arrival.
    """

    unused_properties = NO_PICTURE
    marks_start = True

    facing = prop("same", "The way that the player faces on arriving.", choices=("same", *FACINGS))

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.LAND, deal(self.terms) + script_of(self), when=self.terms_met)

    def shows_tile(self, memory: Memory) -> bool:
        return False
