from rpg.content.dropping import dropping
from rpg.content.hostile import Hostile
from rpg.level.properties import prop
from rpg.sim.effects import Appear, Replenish, exchange
from rpg.sim.rulebook import Mark, Rule, Rules, Trigger
from rpg.space.batch_movement import MAX_BODIES


class Spawner(Hostile, name="spawner", colour="#b0408a"):
    """An area that makes monsters at random free spots, never on top of the player.

    It works faster as the difficulty rises, and each monster killed `gives` what it gives.
    """

    interval = prop(5.0, "The time between one monster and the next.", least=0.001)
    chance = prop(
        0.0, "Instead of the timer: the chance of a monster in each second, 0 to 1.", most=1
    )
    cap = prop(5, "The most of its monsters that may be alive at once.", most=MAX_BODIES)
    initial = prop(0, "How many are there when the player arrives.", most=MAX_BODIES)

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.ARRIVE, [Mark("due", on=False), Appear(min(self.initial, self.cap))])
        yield Rule(Trigger.TICK, [Replenish(self.interval, self.chance, self.cap)])
        yield Rule(Trigger.KILL, [*dropping(self), *exchange(self.terms)], when=self.terms_met)
