"""Counters that a game asks for and nothing in it gives."""

from collections.abc import Iterable, Iterator, Sequence

from rpg.checker.game_maps import things_on
from rpg.checker.problems import Problem, Severity, at_thing
from rpg.level.clock import CLOCK_COUNTERS
from rpg.level.counters import KEPT_BY_GAME
from rpg.level.has_properties import HasProperties
from rpg.level.level import Level
from rpg.level.properties import did_you_mean
from rpg.sim.effects import Exchange

# By how a property's name ends: is the game stuck without the counters that it names?
_ASKING = {"requires": True, "takes": True, "shots_require": True, "attack_requires": True}
_ASKING |= {"lantern_requires": False, "unless": False, "show_counters": False}


def never_given(levels: Sequence[Level], also_given: Iterable[str]) -> Iterator[Problem]:
    things = [thing for level in levels for thing in things_on(level)]
    trades = [each for thing in things for each in thing.effects_of_kind(Exchange)]
    given = {*KEPT_BY_GAME, *also_given, *(name for each in trades for name, _ in each.gives)}
    by_python = any(each.hooked_triggers for each in things)
    given.update(name for each in things if each.hooked_triggers for name, _ in each.gives)

    def faults(owner: HasProperties) -> Iterator[tuple[Severity, str]]:
        told = set(given)
        for key, value in owner.stated.items():
            part = key if key in _ASKING else next((p for p in _ASKING if key.endswith(p)), "")
            for name, _ in value if part and isinstance(value, tuple) else ():
                if name not in told:
                    told.add(name)
                    mend = did_you_mean(name, given) or " Add something that gives it."
                    mend = " Set 'day_length' on the start map." if name in CLOCK_COUNTERS else mend
                    fault = f"'{key}' names '{name}', which nothing gives.{mend}"
                    yield "error" if _ASKING[part] and not by_python else "warning", fault

    for level in levels:
        layers = dict.fromkeys(each for layer in level.source.layers for each in layer.lineage())
        owners = [(f"layer '{each.name}'", level.layer_properties[each.id]) for each in layers]
        for subject, owner in [("the map", level.rules), *owners]:
            for severity, fault in faults(owner):
                yield Problem(severity, "never-given", level.path, fault, subject=subject)
    for thing in things:
        yield from (at_thing(each, "never-given", thing, fault) for each, fault in faults(thing))
