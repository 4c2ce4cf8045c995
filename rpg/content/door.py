from rpg.level.properties import file_prop, prop
from rpg.sim.effects import Travel, exchange, once
from rpg.sim.rulebook import Condition, Rule, Rules, Trigger
from rpg.sim.thing import NO_PICTURE, Lockable


class Door(Lockable, name="door", colour="#4f9be8"):
    """A way to another place, taken on touch.

    It `takes` and `gives` the first time only, and one that has taken something stays unlocked.
    """

    unused_properties = NO_PICTURE
    ignores_rivals = True
    touched_on_arrival = False

    to = file_prop("map", "The map that it leads to; leave it empty for this map.")
    at = prop("", "The name of the spawn to arrive at, or a tile as `COL,ROW`.")

    def declare_rules(self) -> Rules:
        if not (self.to or self.at):
            return
        travel = Travel(self.to, self.at)
        if self.takes:
            yield Rule(Trigger.TOUCH, [travel], when=Condition(marked=("passed",)))
        toll = once("passed", exchange(self.terms))
        yield Rule(Trigger.TOUCH, [travel, *toll], when=self.terms_met)
        yield Rule(Trigger.TOUCH, [self.refuse(at_player=True)])
