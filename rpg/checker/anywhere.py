"""What the player can do wherever they are: use an item, or wait for a time of day."""

from collections.abc import Iterator, Mapping, Sequence

from rpg.checker.actions import Action
from rpg.checker.branch import Branch
from rpg.checker.game_maps import GameMaps
from rpg.checker.problems import stand_in
from rpg.level.clock import time_of_day
from rpg.sim.effects import Choice, Exchange, Put, Say
from rpg.sim.rulebook import ALWAYS, Condition, Rule, Trigger

_DAY = [time_of_day((hours + 0.5) / 24) for hours in range(12, 36)]  # from midnight


def item_actions(maps: GameMaps, can_be_hurt: bool) -> Iterator[Action]:
    for kind in (each for each in maps.items.values() if each.is_usable):
        # A player in full health cannot use what only heals.
        if can_be_hurt or not kind.gives_only_health or kind.use_power != "none":
            one = ((kind.name, 1),)
            rule = Rule(Trigger.USE, [Exchange(one, kind.use)], when=Condition(one), verb="use")
            thing = stand_in(maps.start, kind.name)
            yield Action(thing, "item", [rule], ALWAYS, maps.scripts)


class Clock:
    """A day, cut into the stretches that the game can tell apart.

    In the search, time passes only while the player waits. So a win is always played out.
    """

    def __init__(self, maps: GameMaps, branches: Sequence[Branch]) -> None:
        by_map = {tuple(maps.clock_names(each)) for each in maps.levels.values()}
        tests = {test for each in branches for test in each.tests if test[0] in max(by_map)}
        every_hour = any("hour" in each.exact for each in branches) and "hour" in max(by_map)
        self._names = sorted({name for name, _ in tests})
        first: dict[object, dict[str, int]] = {}
        keys = [(every_hour and e["hour"], *(e[n] >= count for n, count in tests)) for e in _DAY]
        # By hour: the first hour that is like it.
        self._alike = [first.setdefault(key, each) for key, each in zip(keys, _DAY, strict=True)]
        puts = (tuple(Put(name, each[name]) for name in self._names) for each in first.values())
        question = Say("", "", tuple(Choice("", each) for each in puts))
        thing, rules = stand_in(maps.start, "time of day"), [Rule(Trigger.USE, [question])]
        self.actions = [Action(thing, "wait", rules, ALWAYS, maps.scripts)] * bool(tests)
        for action in self.actions if len(by_map) > 1 else ():
            action.caveat = "only some of the maps have a clock"

    def reading(self, hour: int) -> dict[str, int]:
        """The counters that the search has at that hour."""
        return {name: self._alike[hour][name] for name in self._names}

    def hours(self, counts: Mapping[str, int]) -> list[int]:
        """Those at which the search has these counters, from the first of a stretch."""
        known = [name for name in self._names if name in counts]
        hours = [
            n for n, each in enumerate(self._alike) if all(each[e] == counts[e] for e in known)
        ]
        return sorted(hours, key=lambda hour: (hour - 1) % 24 in hours)
