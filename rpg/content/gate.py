from rpg.level.properties import prop
from rpg.sim.effects import Emit, exchange
from rpg.sim.events import EventKind
from rpg.sim.figure import Figure
from rpg.sim.rulebook import ALWAYS, GONE, Rule, Rules, Trigger
from rpg.sim.thing import Lockable, Memory

_MOST_PICTURES = 32  # a side


class Gate(Lockable, name="gate", colour="#c98a3a"):
    """A shape that is solid until the player walks into it with what it `requires`."""

    blocks = True
    can_open = True
    usual_sprite = "gate"

    text = prop("", "Shown as it opens.")

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.BUMP, [], when=self.terms_met)
        yield Rule(Trigger.BUMP, [self.refuse()], when=ALWAYS.without(GONE))
        opening = Emit(EventKind.GATE, self.text), *exchange(self.terms)
        yield Rule(Trigger.PUSH, opening, when=self.terms_met, once=GONE, verb="open")

    def figures(self, memory: Memory) -> list[Figure]:
        """The picture is repeated to fill the shape. Its second frame, if any, is the open one."""
        is_open = bool(memory.get(GONE))
        if not self.sprite_look or (is_open and self.sprite_look.sheet.frames.shape[1] < 2):
            return []
        left, top, right, bottom = self.area.box
        width, height = self.sprite_look.size
        xs, ys = _middles(left, right, width), _middles(top, bottom, height)
        return [Figure(self.sprite_look, (x, y), frame=int(is_open)) for y in ys for x in xs]


def _middles(low: float, high: float, size: float) -> list[float]:
    """Of as many pictures of that size as fill a stretch."""
    count = min(max(1, round((high - low) / size)), _MOST_PICTURES)
    return [low + (high - low) * (index + 0.5) / count for index in range(count)]
