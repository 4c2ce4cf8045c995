"""What the search does not model. A game that has any of it gets the verdict "unknown"."""

from collections.abc import Iterator

from rpg.checker.game_maps import GameMaps, things_on
from rpg.checker.search.rooms import Doubt
from rpg.level.has_properties import HasProperties
from rpg.sim.creature import Creature
from rpg.sim.effects import Countdown, Drop, Exchange, Slide
from rpg.sim.rulebook import Trigger
from rpg.sim.shop import Shop
from rpg.sim.thing import Thing

_EFFECTS = {Shop: "a shop", Drop: "drops", Slide: "a pushable", Countdown: "a timed switch"}
_TRIGGERS = {Trigger.STRIKE: "a breakable", Trigger.PRESS: "a plate", Trigger.CLEAR: "an ambush"}


def unmodelled(maps: GameMaps) -> Doubt | None:
    found = (Doubt(thing, f"the search does not follow {what}") for thing, what in _found(maps))
    return next(found, None)


def _found(maps: GameMaps) -> Iterator[tuple[Thing | None, str]]:
    for kind in maps.items.values():
        if kind.stated.keys() - {"about", "price", "slot", "gives", "sprite", "layout", "scale"}:
            yield None, f"what the item '{kind.name}' does"
    for level in maps.levels.values():
        things, clock = things_on(level), maps.clock_names(level)
        if level.floors:
            yield None, f"the floors of {level.path.name}"
        if any(
            _names(each, clock) for each in (level.rules, *level.layer_properties.values(), *things)
        ):
            yield None, "the time of day"
        for thing in things:
            yield from ((thing, what) for e, what in _EFFECTS.items() if thing.effects_of_kind(e))
            yield from ((thing, what) for e, what in _TRIGGERS.items() if thing.responds_to(e))
            if isinstance(thing, Creature) and thing.later_phases:
                yield thing, "a boss's phases"
            follows = isinstance(thing, Creature) and thing.breed.behaviour.accompanies
            if follows and thing.effects_of_kind(Exchange):
                yield thing, "a follower who gives or takes"


def _names(owner: HasProperties, counters: list[str]) -> bool:
    amounts = (each for each in owner.stated.values() if type(each) is tuple)
    return any(name in counters for each in amounts for name, _ in each)
