from rpg.level.properties import prop
from rpg.sim.effects import Win, exchange
from rpg.sim.rulebook import Rule, Rules, Trigger
from rpg.sim.thing import Lockable


class Goal(Lockable, name="goal", colour="#ffffff"):
    """Wins the game on touch, if its terms are met."""

    usual_sprite = "flag"

    text = prop("", "The ending, shown on the victory screen.")

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.TOUCH, [], when=self.terms_met)
        yield Rule(Trigger.TOUCH, [self.refuse()])
        yield Rule(Trigger.STAY, [*exchange(self.terms), Win(self.text)], when=self.terms_met)
