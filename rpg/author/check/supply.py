"""Counters that a game asks for and nothing in it gives."""

from collections.abc import Iterator, Sequence

from rpg.author.check.deals import own_hooks
from rpg.author.check.problems import Problem, Severity, at_thing
from rpg.content.talker import Talker
from rpg.level.counters import KEPT_BY_GAME, Amounts, Terms
from rpg.level.level import Level
from rpg.level.placed import Placed
from rpg.level.properties import did_you_mean

_RULES = ("shots_require", "attack_requires", "lantern_requires", "show_counters")
_NEEDS = ("requires", "takes", "shots_require", "attack_requires")


def never_given(levels: Sequence[Level]) -> Iterator[Problem]:
    things = [thing for level in levels for thing in level.objects]
    givers = (each for each in things if each.class_name not in ("wall", "light"))
    given = {name for each in givers for terms in _all_terms(each) for name, _ in terms.gives}
    given.update(KEPT_BY_GAME)
    by_python = any(map(own_hooks, things))

    def faults(asked: dict[str, Amounts]) -> Iterator[tuple[Severity, str]]:
        told = set(given)
        for part, name in ((key, each[0]) for key in asked for each in asked[key]):
            if name not in told:
                told.add(name)
                mend = did_you_mean(name, given) or " Add something that gives it."
                fault = f"'{part}' names '{name}', which nothing gives.{mend}"
                yield "error" if part in _NEEDS and not by_python else "warning", fault

    for level in levels:
        layers = dict.fromkeys(each for layer in level.source.layers for each in layer.lineage())
        owners = [("the map", {part: getattr(level.rules, part) for part in _RULES})]
        owners += [(f"layer '{e.name}'", _asked([level.layer_rules[e.id].terms])) for e in layers]
        for subject, asked in owners:
            for severity, fault in faults(asked):
                yield Problem(severity, "never-given", level.path, fault, subject=subject)
    for thing in things:
        for severity, fault in faults(_asked(_all_terms(thing))):
            yield at_thing(severity, "never-given", thing, fault)


def _asked(all_terms: list[Terms]) -> dict[str, Amounts]:
    return {
        part: tuple(dict(each for terms in all_terms for each in getattr(terms, part)).items())
        for part in ("requires", "takes", "unless")
    }


def _all_terms(thing: Placed) -> list[Terms]:
    if not isinstance(thing, Talker):
        return [thing.terms]
    choices = [choice.terms for speech in thing.speeches for choice in speech.choices]
    return [speech.terms for speech in thing.speeches] + choices
