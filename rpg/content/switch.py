from rpg.content.talker import Fixture
from rpg.level.counters import Amounts
from rpg.level.properties import prop
from rpg.sim.effects import Emit, Exchange, exchange
from rpg.sim.events import EventKind
from rpg.sim.rulebook import ALWAYS, Condition, Mark, Rule, Rules, Trigger
from rpg.sim.sentences import sentence
from rpg.sim.thing import Memory


class Switch(Fixture, name="switch", colour="#58c8c0"):
    """Goes on at the interact key and `gives` a counter, which layers and gates can require.

    The second frame of its sprite is the one for on.
    """

    usual_sprite = "switch"

    toggle = prop(False, "Used again, it goes off and takes back what it gave.")

    def sprite_frame(self, memory: Memory) -> int:
        return int(bool(memory.get("on")))

    def declare_rules(self) -> Rules:
        click = Emit(EventKind.SWITCH)
        for speech in self.speeches:
            gave = [Mark(gave_mark(speech.terms.gives))] if self.toggle else []
            going_on = *gave, click, *self.telling(speech, exchange(speech.terms))
            yield Rule(Trigger.USE, going_on, when=speech.when, once="on", verb="turn on")
        yield Rule(Trigger.USE, [self.refuse(speaker=self.speaker)], when=ALWAYS.without("on"))
        if not self.toggle:
            return
        off, stuck = Mark("on", on=False), Emit(EventKind.LOCKED, sentence("locked.switch"))
        for gives in dict.fromkeys(speech.terms.gives for speech in self.speeches):
            gave_these = gave_mark(gives)
            going_off = off, Mark(gave_these, on=False), Exchange(takes=gives), click
            unspent = Condition(gives, marked=(gave_these,))
            yield Rule(Trigger.USE, going_off, when=unspent, verb="turn off")
            # It stays on if what it gave has been spent, or it would be a mint.
            yield Rule(Trigger.USE, [stuck], when=Condition(marked=(gave_these,)))
        # The map has been edited since it went on, and it gives something else now.
        yield Rule(Trigger.USE, [off, click], when=Condition(marked=("on",)), verb="turn off")


def gave_mark(gives: Amounts) -> str:
    """The mark by which a switch that is on remembers what to take back."""
    return "gave " + ", ".join(f"{name}:{count}" for name, count in gives)
