"""Names that are nearly ours, and properties that their class does nothing with."""

import difflib
import re
import textwrap
from collections.abc import Collection, Container, Iterable, Iterator
from itertools import combinations

from rpg.checker.branch import find
from rpg.checker.problems import Problem, at_object, at_thing
from rpg.level import conventions
from rpg.level.counters import fold
from rpg.level.has_properties import HasProperties
from rpg.level.level import Level
from rpg.level.map_properties import LayerProperties, MapSetting, PlayerRules
from rpg.level.placed_object import CLASSES
from rpg.level.properties import property_name
from rpg.sim.effects import Exchange, Say
from rpg.sim.rulebook import ALWAYS
from rpg.sim.thing import Thing
from rpg.tiled.model import Layer, MapObject, ObjectLayer

_TERMS = ("requires", "unless", "gives", "takes")
_WORDS = ("text", "choice", "reply", *_TERMS)


def slip_for(typed: str, known: Collection[str]) -> str | None:
    """The name that this is a slip of the fingers from. Other games' own names are further off."""
    for name in difflib.get_close_matches(typed, list(known), 3, 0.6):
        edits = difflib.SequenceMatcher(None, typed, name).get_opcodes()
        changed = sum(max(b - a, d - c) for tag, a, b, c, d in edits if tag != "equal")
        swapped = changed == 2 and sorted(typed) == sorted(name)
        if changed == 1 or swapped or (changed == 2 and min(len(name), len(typed)) >= 7):
            return name
    return None


def misspellings(level: Level) -> Iterator[Problem]:
    source = level.source
    for fault in _slips(source.properties, source.defaulted, MapSetting, PlayerRules):
        yield Problem("warning", "misspelt-property", level.path, fault, subject="the map")
    for layer in dict.fromkeys(group for each in source.layers for group in each.lineage()):
        for fault in _slips(layer.properties, layer.defaulted, LayerProperties):
            subject = f"layer '{layer.name}'"
            yield Problem("warning", "misspelt-property", level.path, fault, subject=subject)
        for obj in layer.objects if isinstance(layer, ObjectLayer) else ():
            if not isinstance(thing := level.by_id.get(obj.id), Thing):
                yield from _of_unplaced(level, layer, obj)
                continue
            slips = list(_slips(thing.written.values, thing.written.defaulted, type(thing)))
            yield from (at_thing("warning", "misspelt-property", thing, each) for each in slips)
            for fault in () if thing.hooked_triggers or slips else _to_no_effect(thing):
                yield at_thing("warning", "no-effect", thing, fault)


def _slips(
    names: Iterable[str], defaulted: Container[str], *kinds: type[HasProperties]
) -> Iterator[str]:
    def known(name: str) -> bool:
        return any(each.find_property(name) for each in kinds)

    for typed in (each for each in names if each not in defaulted):
        if not known(name := property_name(typed)):
            # A numbered name, such as `choice1.gives`, is mended word by word.
            mended = re.sub("[a-z]+", lambda word: slip_for(word[0], _WORDS) or word[0], name)
            listed = [each for kind in kinds for each in kind.listed()]
            if meant := mended if known(mended) else slip_for(name, listed):
                yield f"the property '{typed}' does nothing. Did you mean '{meant}'?"


def _to_no_effect(thing: Thing) -> Iterator[str]:
    for name in () if thing.id in thing.level.reading.translations else thing.ignored_properties():
        yield f"'{name}' does nothing on this {thing.class_name}. Remove it, or use another class."
    if thing.marks_start and thing.terms.conditional and not (thing.gives or thing.takes):
        yield "'requires' and 'unless' do not stop an arrival at a spawn. Put them on the door."
    if any("difficulty" in each.writes for each in thing.effects_of_kind(Exchange)):
        yield "'difficulty' cannot be given or taken. Set 'difficulty_time' on the map instead."
    for name, value in thing.stated.items():
        if re.fullmatch(r"text[\d_.]+reply", name) and value:
            yield f"'{name}' does nothing: only a choice has a reply."
    for rules in thing.rules_by_trigger.values():
        for first, later in combinations(rules, 2):
            said = find(later.effects, Say)
            if said and said.text and first.when == ALWAYS.without(*later.when.unmarked):
                fault = f"'{textwrap.shorten(said.text, 40)}' is never said: a text with a higher"
                yield f"{fault} number comes first. Give that one a 'requires'."


def _of_unplaced(level: Level, layer: Layer, obj: MapObject) -> Iterator[Problem]:
    typed = fold(obj.class_name)
    if conventions.marks_start(obj) or conventions.object_blocks(obj):
        return
    ours = [name for name in obj.properties if property_name(name) in _TERMS]
    known = [name for name, cls in CLASSES.items() if level.reads_newer or not cls.newer]
    if meant := slip_for(typed, known) if typed else None:
        fault = f"the class '{obj.class_name}' does nothing. Did you mean '{meant}'?"
        yield at_object("warning", "misspelt-class", level, layer, obj, fault)
    elif not typed and ours and not obj.defaulted.issuperset(ours):
        name = fold(obj.name)
        guess = f"'{name}'" if name in CLASSES else "one such as 'item' or 'gate'"
        fault = f"it has '{ours[0]}' but no class, so it does nothing. Set its class to {guess}."
        yield at_object("warning", "no-class", level, layer, obj, fault)
