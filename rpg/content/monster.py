from rpg.content.hostile import Hostile
from rpg.sim.creature import Creature
from rpg.sim.effects import Appear, exchange
from rpg.sim.rulebook import ALWAYS, GONE, If, Mark, Rule, Rules, Trigger


class Monster(Hostile, name="monster", colour="#e0484e"):
    """One enemy. Killed, it `gives` what it gives and never comes back.

    With `requires` or `unless`, it is there only while they hold.
    """

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.ARRIVE, [Appear()], when=ALWAYS.without(GONE))
        yield Rule(Trigger.KILL, [If(self.terms_met, exchange(self.terms)), Mark(GONE)])


Creature.class_of_extras = Monster
