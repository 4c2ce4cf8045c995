"""What a rule can do, as plain data. `rpg.sim.interpreter` carries these out in play."""

from dataclasses import dataclass, field
from pathlib import Path

from rpg.level.counters import Amounts, Terms, as_amounts
from rpg.level.item_lists import Chance
from rpg.sim.events import EventKind
from rpg.sim.rulebook import ALWAYS, Condition, Effect, Effects, Facts, If, Mark, all_within
from rpg.sim.sentences import sentence, spoken
from rpg.yarn import Line

GAVE = "gave "  # how each `gave_mark` begins


class Exchange(Effect):
    """Takes and gives counters. The rule's condition should see that the player can pay."""

    takes: Amounts = ()
    gives: Amounts = ()

    def __post_init__(self) -> None:
        vars(self).update(takes=as_amounts(self.takes), gives=as_amounts(self.gives))

    def apply(self, facts: Facts) -> Effects:
        for name, count in self.takes:
            facts.add(name, -count)
        for name, count in self.gives:
            facts.add(name, count)
        return ()

    @property
    def writes(self) -> frozenset[str]:
        return frozenset(name for name, _ in self.takes + self.gives)


class Put(Effect):
    """Sets a counter that the player does not carry."""

    name: str
    value: int

    def apply(self, facts: Facts) -> Effects:
        facts.put(self.name, self.value)
        return ()

    @property
    def writes(self) -> frozenset[str]:
        return frozenset([self.name])


class Emit(Effect):
    """Reports an event, at the thing or at the player."""

    only_tells = True

    kind: str
    text: str = ""
    at_player: bool = False


@dataclass(frozen=True)
class Choice:
    label: str
    effects: Effects = ()
    shown: Condition = ALWAYS
    allowed: Condition = ALWAYS  # without this, it is shown but cannot be picked
    line: Line | None = None  # if it is from a script
    item: str = ""  # what it buys or sells, in a shop

    @property
    def exchanges(self) -> list[Exchange]:
        return [each for each in all_within(self.effects) if isinstance(each, Exchange)]

    @property
    def price(self) -> Amounts:
        return sum((each.takes for each in self.exchanges), ())


class Say(Effect):
    """Opens the dialogue box. What follows waits until it closes, and after the choice picked."""

    only_tells = True

    text: str
    speaker: str = ""
    choices: tuple[Choice, ...] = ()
    starts_talk: bool = False  # whether it is reported as a `talk` event
    line: Line | None = None  # if it is from a script
    again: Effects = field(default=(), compare=False)  # say it anew, after its script is edited
    currency: str = ""  # makes it a shop, which stays open after a trade

    def offered(self, facts: Facts) -> list[Choice]:
        choices = [choice for choice in self.choices if choice.shown.holds(facts)]
        # Nobody is made to buy.
        if choices and all(choice.exchanges for choice in choices):
            choices.append(Choice(sentence("choice.leave")))
        return choices

    @property
    def nested(self) -> Effects:
        return tuple(effect for choice in self.choices for effect in choice.effects)


class Refuse(Effect):
    """Tells the player `text`, or else what is lacking: briefly, or in the dialogue box."""

    only_tells = True

    needs: Amounts
    text: str = ""
    at_player: bool = False
    speaker: str | None = None  # who says it in the dialogue box

    def apply(self, facts: Facts) -> Effects:
        lacking = spoken(Terms(self.needs).lacking(facts.counters))
        text = self.text or sentence(f"locked.{'needs' if lacking else 'secret'}", amounts=lacking)
        if self.speaker is None:
            return (Emit(EventKind.LOCKED, text, self.at_player),)
        return Emit(EventKind.LOCKED, at_player=True), Say(text, self.speaker)


class Travel(Effect):
    """Moves the players to a place on a map. If there is no such place, the rule ends here."""

    to: Path | None  # None for the thing's own map
    at: str = ""


class Hop(Effect):
    """Carries a player who pushes that way over the thing. Otherwise the rule ends here."""

    direction: str


class Win(Effect):
    text: str = ""


class Lose(Effect):
    text: str = ""


class Hurt(Effect):
    damage: int


class Pace(Effect):
    """Multiplies the speed of the player's next step."""

    factor: float


class Power(Effect):
    name: str
    seconds: float


class Reset(Effect):
    """The thing forgets all its marks this much later."""

    seconds: float


class Countdown(Effect):
    """Sets off the thing's `TIME_UP` this much later. With 0, it calls that off."""

    seconds: float


class Slide(Effect):
    """Moves a block a cell away from the player. If it cannot go, the rule ends here."""


class Drop(Effect):
    """Leaves things on the ground, where the thing or its body fell."""

    chances: tuple[Chance, ...]


class Appear(Effect):
    """Gives a creature one body where it is drawn, or `scattered` ones at random in its area."""

    scattered: int | None = None


class Replenish(Effect):
    """One tick's share of scattering bodies, by a timer or by `chance`, while under the cap."""

    interval: float
    chance: float
    cap: int


def exchange(terms: Terms) -> Effects:
    return (Exchange(terms.takes, terms.gives),) if terms.takes or terms.gives else ()


def once(mark: str, effects: Effects) -> Effects:
    """The effects, but only the first time."""
    return (If(ALWAYS.without(mark), (Mark(mark), *effects)),) if effects else ()


def gift_mark(key: str) -> str:
    return f"given {key}"


def gave_mark(gives: Amounts) -> str:
    """The mark by which a switch or plate that is on remembers what to take back."""
    return GAVE + ", ".join(f"{name}:{count}" for name, count in gives)


def deal(terms: Terms, key: str = "text") -> Effects:
    """An exchange that is made only once if it is a gift. `key` tells a thing's gifts apart."""
    return once(gift_mark(key), exchange(terms)) if terms.is_gift else exchange(terms)
