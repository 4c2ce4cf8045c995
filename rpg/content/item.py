from rpg.level.counters import Terms, fold
from rpg.level.has_properties import HasProperties, values_of
from rpg.level.item_catalogue import POWERS, ItemDescription, item_name, sprite_for
from rpg.level.properties import prop
from rpg.sim.effects import Emit, Power, Reset, Say, exchange
from rpg.sim.events import EventKind
from rpg.sim.rulebook import ALWAYS, GONE, Rule, Rules, Trigger
from rpg.sim.sentences import sentence, spoken
from rpg.sim.thing import Thing


class OnShow(HasProperties):
    display = prop(False, "It is only on show, and cannot be picked up.", newer=True)


class Item(Thing, ItemDescription, OnShow, name="item", colour="#f2d04b"):
    """Picked up on touch, once. With no `gives`, it gives one of its own name.

    With `requires` or `unless`, it is there only while they hold. With `takes`, it has a price.
    What it says of itself, from `about` to `slot`, holds for that item throughout the game.
    """

    point_tiles = 0.5
    seldom_set = ("display", "layout", "max_health", "scale", "shot_damage", "slot", "use_power")
    _is_described = False

    text = prop("", "Said when it is picked up.")
    power = prop("none", "A power-up that it grants for a time.", choices=POWERS)
    duration = prop(8.0, "How long the power-up lasts.")
    respawn = prop(0.0, "It comes back this long after being picked up; 0 for never.")

    def prepare(self) -> None:
        self._is_described = bool(values_of(self, ItemDescription).stated)
        name = item_name(self.name, self.written.values) if self._is_described else fold(self.name)
        if not self.gives and self.power == "none" and name:
            self.gives = ((name, 1),)
            self.terms = Terms(self.requires, self.unless, self.gives, self.takes)
        super().prepare()

    def choose_sprite(self) -> str:
        names = [self.power, fold(self.name), *(name for name, _ in self.gives)]
        return next(filter(None, (sprite_for(each, self._is_described) for each in names)), "bag")

    def declare_rules(self) -> Rules:
        if values_of(self, OnShow).display:
            return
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
