from rpg import shipped
from rpg.level.counters import Terms, fold
from rpg.level.properties import prop
from rpg.sim.effects import Emit, Power, Reset, Say, exchange
from rpg.sim.events import EventKind
from rpg.sim.rulebook import ALWAYS, GONE, Rule, Rules, Trigger
from rpg.sim.sentences import sentence, spoken
from rpg.sim.thing import Thing

POWERS = ("none", "speed", "shield", "rapid")
_SPRITE_FOR = {"health": "heart", "lives": "life", "score": "star", "speed": "boots"}
_THINGS = {name for name, path in shipped.named("sprite").items() if path.parent.name == "things"}


class Item(Thing, name="item", colour="#f2d04b"):
    """Picked up on touch, once. With no `gives`, it gives one of its own name.

    With `requires` or `unless`, it is there only while they hold. With `takes`, it has a price.
    """

    is_item = True
    point_tiles = 0.5

    text = prop("", "Said when it is picked up.")
    power = prop("none", "A power-up that it grants for a time.", choices=POWERS)
    duration = prop(8.0, "How long the power-up lasts.")
    respawn = prop(0.0, "It comes back this long after being picked up; 0 for never.")

    def prepare(self) -> None:
        if not self.gives and self.power == "none" and fold(self.name):
            self.gives = ((fold(self.name), 1),)
            self.terms = Terms(self.requires, self.unless, self.gives, self.takes)
        super().prepare()

    def choose_sprite(self) -> str:
        names = [self.power, fold(self.name), *(name for name, _ in self.gives)]
        return next(filter(None, map(sprite_for, names)), "bag")

    def declare_rules(self) -> Rules:
        if self.takes:
            price = Emit(EventKind.LOCKED, sentence("locked.price", amounts=spoken(self.takes)))
            yield Rule(Trigger.TOUCH, [], when=self.terms_met)
            yield Rule(Trigger.TOUCH, [price], when=ALWAYS.without(GONE))
        pickup = [Emit(EventKind.PICKUP), *exchange(self.terms)]
        if self.power != "none":
            pickup.append(Power(self.power, self.duration))
        if self.respawn:
            pickup.append(Reset(self.respawn))
        if self.text:
            pickup.append(Say(self.text))
        yield Rule(Trigger.STAY, pickup, when=self.terms_met, once=GONE, verb="pick up")


def sprite_for(counter: str) -> str | None:
    """The shipped picture that suits a counter's name: `key` for `cellar key` and `keys`."""
    words = [counter, counter.replace("_", "-").replace(" ", "-")]
    words += reversed(words[1].split("-"))
    names = (_SPRITE_FOR.get(n, n) for word in words for n in (word, word.removesuffix("s")))
    return next((name for name in names if name in _THINGS), None)
