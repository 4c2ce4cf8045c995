from dataclasses import replace

from rpg.level.properties import prop
from rpg.sim.effects import Emit, Exchange, gave_mark
from rpg.sim.events import EventKind
from rpg.sim.figure import Figure
from rpg.sim.rulebook import Condition, Mark, Rule, Rules, Trigger
from rpg.sim.thing import Memory, Thing


class Plate(Thing, name="plate", colour="#f4b53a"):
    """`gives` its counters for as long as the player or a pushable is on it.

    The second frame of its sprite is the pressed one.
    """

    newer = True
    unused_properties = ("takes",)
    usual_sprite = "plate"

    heavy = prop(False, "Only a pushable is heavy enough to press it.")

    def prepare(self) -> None:
        super().prepare()
        if not self.gives:
            mend = "set 'gives' to a counter such as '_plate', which a gate then requires"
            self.written.warn(f"it gives nothing; {mend}", "no-effect")

    def sprite_frame(self, memory: Memory) -> int:
        return int(bool(memory))

    def figures(self, memory: Memory) -> list[Figure]:
        return [replace(each, lies_flat=True) for each in super().figures(memory)]

    def declare_rules(self) -> Rules:
        gave, click = gave_mark(self.gives), Emit(EventKind.SWITCH)
        yield Rule(Trigger.PRESS, [click, Exchange(gives=self.gives)], once=gave, verb="press")
        rising = Mark(gave, on=False), Exchange(takes=self.gives), click
        yield Rule(Trigger.RELEASE, rising, when=Condition(marked=(gave,)))
