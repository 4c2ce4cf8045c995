from rpg.content.talker import Fixture
from rpg.sim.effects import Emit, exchange
from rpg.sim.events import EventKind
from rpg.sim.rulebook import ALWAYS, Rule, Rules, Trigger
from rpg.sim.thing import Memory


class Chest(Fixture, name="chest", colour="#e0a030"):
    """Opens once, on the interact key, and `gives` what is in it.

    The second frame of its sprite is the open one.
    """

    unused_properties = ("repeat",)
    usual_sprite = "chest"

    def sprite_frame(self, memory: Memory) -> int:
        return int(bool(memory.get("open")))

    def declare_rules(self) -> Rules:
        for speech in self.speeches:
            opening = Emit(EventKind.CHEST), *self.telling(speech, exchange(speech.terms))
            yield Rule(Trigger.USE, opening, when=speech.when, once="open", verb="open")
        yield Rule(Trigger.USE, [self.refuse(speaker=self.speaker)], when=ALWAYS.without("open"))
