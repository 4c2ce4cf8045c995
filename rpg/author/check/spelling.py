"""Names that are nearly ours, and terms that their class does nothing with."""

import difflib
import re
from collections.abc import Callable, Collection, Iterator

from rpg.author.check.deals import own_hooks
from rpg.author.check.problems import Problem, at_object, at_thing
from rpg.content.talker import Talker
from rpg.level import conventions
from rpg.level.counters import fold
from rpg.level.declared import Declared
from rpg.level.level import Level
from rpg.level.placed import CLASSES, Placed
from rpg.level.properties import property_name
from rpg.level.rules import LayerRules, Rules, Setting
from rpg.tiled.model import Layer, MapObject, ObjectLayer, Properties

_TERMS = ("requires", "unless", "gives", "takes")
_NEVER_DEAL = ("wall", "light")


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
    for fault in _properties(source.properties, source.defaulted, _finder(Setting, Rules)):
        yield Problem("warning", "misspelt-property", level.path, fault, subject="the map")
    for layer in dict.fromkeys(group for each in source.layers for group in each.lineage()):
        for fault in _properties(layer.properties, layer.defaulted, _finder(LayerRules)):
            subject = f"layer '{layer.name}'"
            yield Problem("warning", "misspelt-property", level.path, fault, subject=subject)
        for obj in layer.objects if isinstance(layer, ObjectLayer) else ():
            if placed := level.by_id.get(obj.id):
                yield from _of_placed(placed)
            else:
                yield from _of_unplaced(level, layer, obj)


def _finder(*classes: type[Declared]) -> Callable[[str], str | None]:
    """Gives a name back if it is known, else the one that was meant, if any."""

    def find(name: str) -> str | None:
        if any(each.find_property(name) for each in classes):
            return name
        return slip_for(name, [listed for each in classes for listed in each.listed()])

    return find


def _properties(
    values: Properties, defaulted: frozenset[str], find: Callable[[str], str | None]
) -> Iterator[str]:
    for typed in values:
        name = property_name(typed)
        if typed not in defaulted and (meant := find(name)) and meant != name:
            yield f"the property '{typed}' does nothing. Did you mean '{meant}'?"


def _of_placed(thing: Placed) -> Iterator[Problem]:
    def find(name: str) -> str | None:
        if isinstance(thing, Talker) and re.search(r"\d", name) and not thing.find_property(name):
            words = ("text", "choice", "reply", *_TERMS)
            meant = re.sub("[a-z]+", lambda word: slip_for(word[0], words) or word[0], name)
            return meant if thing.find_property(meant) else None
        return _finder(type(thing))(name)

    written = thing.written
    for fault in _properties(dict(written.values), written.defaulted, find):
        yield at_thing("warning", "misspelt-property", thing, fault)
    for fault in () if own_hooks(thing) else _idle_terms(thing):
        yield at_thing("warning", "no-effect", thing, fault)


def _idle_terms(thing: Placed) -> Iterator[str]:
    kind = thing.class_name
    for name in ("gives", "takes"):
        if kind in _NEVER_DEAL and getattr(thing, name):
            yield f"'{name}' does nothing on a {kind}. Use a gate, zone or switch instead."
    if kind == "spawn" and thing.terms.conditional and not (thing.gives or thing.takes):
        yield "'requires' and 'unless' do not stop an arrival at a spawn. Put them on the door."
    if "difficulty" in dict(thing.gives + thing.takes):
        yield "'difficulty' cannot be given or taken. Set 'difficulty_time' on the map instead."
    if isinstance(thing, Talker):
        always = (
            n for n, s in enumerate(thing.speeches) if not s.terms.conditional and not s.terms.takes
        )
        first = next(always, len(thing.speeches))
        for hidden in thing.speeches[first + 1 :]:
            if hidden.text or hidden.choices or hidden.terms.gives:
                key = thing.speeches[first].key
                yield f"'{hidden.key}' is never said: '{key}' comes first. Add '{key}.requires'."
        for name, value in thing.stated.items():
            if name.endswith("reply") and "choice" not in name and value:
                yield f"'{name}' does nothing: only a choice has a reply."


def _of_unplaced(level: Level, layer: Layer, obj: MapObject) -> Iterator[Problem]:
    typed = fold(obj.class_name)
    if conventions.marks_start(obj) or conventions.object_blocks(obj):
        return
    ours = [name for name in obj.properties if property_name(name) in _TERMS]
    if meant := slip_for(typed, CLASSES) if typed else None:
        fault = f"the class '{obj.class_name}' does nothing. Did you mean '{meant}'?"
        yield at_object("warning", "misspelt-class", level, layer, obj, fault)
    elif not typed and ours and not obj.defaulted.issuperset(ours):
        guess = (
            f"'{fold(obj.name)}'" if fold(obj.name) in CLASSES else "one such as 'item' or 'gate'"
        )
        fault = f"it has '{ours[0]}' but no class, so it does nothing. Set its class to {guess}."
        yield at_object("warning", "no-class", level, layer, obj, fault)
