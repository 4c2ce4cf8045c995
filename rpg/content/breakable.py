from rpg.content.dropping import Dropping, dropping
from rpg.level.counters import fold
from rpg.level.properties import file_prop, prop
from rpg.sim.effects import Emit, deal
from rpg.sim.events import EventKind
from rpg.sim.figure import Figure, filling
from rpg.sim.rulebook import ALWAYS, GONE, Mark, Rule, Rules, Trigger
from rpg.sim.thing import Lockable, Memory

# The shipped pictures, each with what it breaks into.
_DEBRIS = {"pot": "shards", "crate": "shards", "bush": "clippings"}
_DEBRIS |= {"rock": "rubble", "crack": "rubble"}


class Breakable(Lockable, Dropping, name="breakable", colour="#cc9558"):
    """Solid until it is struck or shot by a player who has what it `requires`.

    Named `pot`, `crate`, `bush`, `rock` or `crack`, it looks so.
    """

    newer = True
    blocks = True
    can_open = True
    uses_tile_shapes = True

    health = prop(1, "The damage that breaks it.", least=1)
    text = prop("", "Shown as it breaks.")
    regrows = prop(False, "It is back once the player has left the map.")
    explosion = file_prop("sprite", "A strip of square frames that plays once as it breaks.")

    def choose_sprite(self) -> str:
        return next((word for word in reversed(fold(self.name).split()) if word in _DEBRIS), "pot")

    def declare_rules(self) -> Rules:
        breaking = Emit(EventKind.BROKE, self.text), *dropping(self), *deal(self.terms)
        yield Rule(Trigger.STRIKE, breaking, when=self.terms_met, once=GONE, verb="break")
        yield Rule(Trigger.STRIKE, [self.refuse()], when=ALWAYS.without(GONE))
        if self.regrows:
            yield Rule(Trigger.LEAVE, [Mark(GONE, on=False)])

    def prepare(self) -> None:
        super().prepare()
        named = self.choose_sprite() if self.name or not self.source.gid else ""
        self.event_look = self.level.look(self.explosion, _DEBRIS.get(named, "puff"))

    def figures(self, memory: Memory) -> list[Figure]:
        if not self.sprite_look or memory.get(GONE):
            return []
        return filling(self.area.box, self.sprite_look, None)
