from collections.abc import Mapping
from typing import Any

from rpg.level.map_properties import Climate
from rpg.level.properties import prop
from rpg.sim.effects import Emit, Hurt, Pace, deal, once
from rpg.sim.events import EventKind
from rpg.sim.rulebook import Effects, If, Rule, Rules, Trigger
from rpg.sim.script import Scripted, script_of
from rpg.sim.thing import NO_PICTURE, Thing


class Zone(Thing, Climate, Scripted, name="zone", colour="#6fd0f0"):
    """An area with its own weather, music or speed, or one that hurts, tells or gives.

    With `requires` or `unless`, it is there only while they hold.
    """

    unused_properties = NO_PICTURE

    speed = prop(
        1.0, "How many times as fast the player goes here; 0.5 is mud.", least=0.05, most=10
    )
    damage = prop(0, "The health that it takes each second.")
    text = prop("", "A hint, shown for a few seconds on entering.")
    once = prop(False, "Shows the hint, and runs its node, only the first time.")

    def climate(self) -> Mapping[str, Any]:
        return {name: value for name, value in self.stated.items() if name in Climate.properties}

    def declare_rules(self) -> Rules:
        hint: Effects = (Emit(EventKind.NOTICE, self.text, at_player=True),) if self.text else ()
        hint = once("told", hint) if self.once else hint
        script = once("ran", script_of(self)) if self.once else script_of(self)
        yield Rule(Trigger.TOUCH, [*hint, If(self.terms_met, deal(self.terms)), *script])
        yield Rule(Trigger.STAY, [Pace(self.speed), *[Hurt(self.damage)] * bool(self.damage)])
