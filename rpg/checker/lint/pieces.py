"""Shops with no prices, items described twice, and pieces that are set up to do nothing."""

from collections.abc import Iterator

from rpg.checker.game_maps import GameMaps, things_on
from rpg.checker.problems import Problem, at_thing
from rpg.level.properties import did_you_mean, property_name
from rpg.sim.effects import Drop
from rpg.sim.obstacles import Trap
from rpg.sim.shop import Shop
from rpg.sim.thing import Thing


def piece_faults(maps: GameMaps) -> Iterator[Problem]:
    items = maps.items
    for warning in items.warnings:
        is_error = warning.code == "bad-value"
        yield Problem(
            "error" if is_error else "warning", warning.code, warning.path, warning.message
        )
    for level in maps.levels.values():
        for thing in things_on(level):
            yield from (at_thing("warning", "no-effect", thing, each) for each in _idle(thing))
            shops = thing.effects_of_kind(Shop)[:1] if maps.is_game else []
            for name in (name for shop in shops for name in shop.unpriced(items)):
                mend = did_you_mean(name, (each for each in items if items[each].price))
                mend = mend or f" Give an item of that name a 'price', or write '{name} for 10'."
                yield at_thing("error", "no-price", thing, f"'{name}' has no price.{mend}")
        health = next((each for each in items.values() if each.max_health), None)
        if health and level is maps.start and not maps.rules_on(level).health:
            fault = f"{health.where}, 'max_health' does nothing. Set 'health' on the start map."
            yield Problem("warning", "no-effect", health.path, fault)


def given_by_pieces(maps: GameMaps) -> Iterator[str]:
    """The counters that shops, drops, items and the clock can give."""
    items = maps.items
    yield from (name for kind in items.values() for name, _ in kind.use)
    for level in maps.levels.values():
        yield from maps.clock_names(level)
        for thing in things_on(level):
            drops = (each for drop in thing.effects_of_kind(Drop) for each in drop.chances)
            yield from (name for each in drops for name, _ in items.gives(each.name))
            choices = (
                c for shop in thing.effects_of_kind(Shop) for c in shop.opened(items).choices
            )
            yield from (name for c in choices for each in c.exchanges for name, _ in each.gives)


def _idle(thing: Thing) -> Iterator[str]:
    if isinstance(thing, Trap) and not thing.prey:
        yield "no monster starts in it, so it never shuts. Place monsters within its area."
    names = map(property_name, thing.written.values.keys() - thing.written.defaulted)
    if thing.newer and not thing.level.floors and "floor" in names:
        yield "'floor' does nothing on a map with no stairs. Add an object of that class."
