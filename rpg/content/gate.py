from functools import cached_property

from rpg.level.counters import Terms
from rpg.level.has_properties import HasProperties, values_of
from rpg.level.layer_conditions import all_of
from rpg.level.properties import prop
from rpg.sim.effects import Emit, exchange
from rpg.sim.events import EventKind
from rpg.sim.figure import Figure, filling
from rpg.sim.rulebook import ALWAYS, GONE, Rule, Rules, Trigger
from rpg.sim.thing import Lockable, Memory


class Automatic(HasProperties):
    automatic = prop(
        False,
        "It opens by itself while the player has the one counter that it requires, and then shuts.",
        newer=True,
    )


class Gate(Lockable, Automatic, name="gate", colour="#c98a3a"):
    """A shape that is solid until the player walks into it with what it `requires`."""

    blocks = True
    can_open = True
    usual_sprite = "gate"

    text = prop("", "Shown as it opens.")

    _is_automatic = False

    def prepare(self) -> None:
        self._is_automatic = values_of(self, Automatic).automatic
        if self._is_automatic and (
            len(self.requires + self.unless) != 1 or self.gives + self.takes
        ):
            self._is_automatic = False
            fault = "an automatic gate tests one counter, and neither gives nor takes"
            mend = "for two plates, have both give '_plates' and require '_plates:2'"
            self.written.warn(f"{fault}; {mend}", "bad-value")
        super().prepare()

    def choose_sprite(self) -> str:
        """A padlock would send the player looking for a key."""
        return "bars" if self._is_automatic else self.usual_sprite

    @cached_property
    def presence_terms(self) -> Terms:
        shut = Terms(requires=self.unless, unless=self.requires)
        return all_of([super().presence_terms, *[shut] * self._is_automatic])

    def declare_rules(self) -> Rules:
        if self._is_automatic:
            yield Rule(Trigger.BUMP, [self.refuse()])
            yield Rule(Trigger.VANISH, [Emit(EventKind.GATE, self.text)])
            return
        yield Rule(Trigger.BUMP, [], when=self.terms_met)
        yield Rule(Trigger.BUMP, [self.refuse()], when=ALWAYS.without(GONE))
        opening = Emit(EventKind.GATE, self.text), *exchange(self.terms)
        yield Rule(Trigger.PUSH, opening, when=self.terms_met, once=GONE, verb="open")

    def figures(self, memory: Memory) -> list[Figure]:
        """The picture is repeated to fill the shape. Its second frame, if any, is the open one."""
        is_open = bool(memory.get(GONE))
        if not self.sprite_look or (is_open and self.sprite_look.sheet.frames.shape[1] < 2):
            return []
        return filling(self.area.box, self.sprite_look, int(is_open))

    def figures_when_absent(self) -> list[Figure]:
        return self.figures({GONE: True}) if self._is_automatic else []
