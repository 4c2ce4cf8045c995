from rpg.content.hostile import Hostile
from rpg.sim.creature import Creature
from rpg.sim.effects import Appear, exchange
from rpg.sim.rulebook import ALWAYS, GONE, If, Mark, Rule, Rules, Trigger
from rpg.sim.script import Scripted, script_of


class Monster(Hostile, Scripted, name="monster", colour="#e0484e"):
    """One enemy. Killed, it `gives` what it gives and never comes back.

    With `requires` or `unless`, it is there only while they hold.
    """

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.ARRIVE, [Appear()], when=ALWAYS.without(GONE))
        loot = If(self.terms_met, exchange(self.terms))
        yield Rule(Trigger.KILL, [loot, Mark(GONE), *script_of(self)])


Creature.class_of_extras = Monster
