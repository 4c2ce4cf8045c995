from rpg.level.properties import prop
from rpg.sim.effects import Emit, Exchange
from rpg.sim.events import EventKind
from rpg.sim.figure import Figure
from rpg.sim.obstacles import CLEARED, SHUT, Trap
from rpg.sim.rulebook import Rule, Rules, Trigger
from rpg.sim.thing import Memory
from rpg.space.grid import centre_of


class Ambush(Trap, name="ambush", colour="#d8506a"):
    """An area that shuts on the player while its monsters live, and `gives` once they are dead.

    Draw it over a room's floor. Its monsters are those placed in it. Bars stand just outside it,
    and its doors do not open. It opens again if the player is caught.
    """

    newer = True
    unused_properties = ("takes",)
    usual_sprite = "bars"
    point_tiles = 7

    text = prop("", "Shown as it shuts.")
    cleared_text = prop("", "Shown as the last of its monsters falls.")
    surprise = prop(False, "Its monsters appear only as it shuts.")

    def prepare(self) -> None:
        super().prepare()
        self.hides_prey = self.surprise

    def declare_rules(self) -> Rules:
        if self.text:
            yield Rule(Trigger.SHUT, [Emit(EventKind.NOTICE, self.text, at_player=True)])
        told = [Emit(EventKind.NOTICE, self.cleared_text, at_player=True)] * bool(self.cleared_text)
        yield Rule(Trigger.CLEAR, [*told, Exchange(gives=self.gives)], once=CLEARED, verb="clear")

    def figures(self, memory: Memory) -> list[Figure]:
        if not self.sprite_look or not memory.get(SHUT):
            return []
        return [Figure(self.sprite_look, centre_of(each), frame=0) for each in self.shown_bars]
