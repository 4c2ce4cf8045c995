"""From the game state that version 1 of saves and replays holds to today's."""

import re

from rpg.content.talker import choice
from rpg.level.counters import Terms
from rpg.sim.effects import Say, gave_mark, gift_mark
from rpg.sim.rulebook import Memory
from rpg.sim.snapshot import as_json
from rpg.store.files import Document


def from_version_1(document: Document) -> Document:
    if state := document["state"]:
        state |= {"rules_from": None, "queue": []}
        for memories in state["memories"].values():
            for memory in memories.values():
                memory |= dict.fromkeys(_marks_for(memory), True)
        if talk := state["dialogue"]:
            talk["choices"] = [_choice(each, talk["speaker"]) for each in talk["choices"]]
            # It had no queue, whose first task is now the one that is speaking.
            task = {"map": state["map"], "thing": talk["thing"], "player": 0, "effects": []}
            state["queue"] = [task]
    return document


def _marks_for(memory: Memory) -> list[str]:
    """Gifts and switches kept lists. Someone's own class may use the same keys for other data."""
    marks = []
    match memory:
        case {"given": [*keys]}:
            marks += [gift_mark(key) for key in keys if re.match(r"text|choice\d", str(key))]
    match memory:
        case {"on": [*gave]} if all(isinstance(each, list) and len(each) == 2 for each in gave):
            marks += [gave_mark(tuple(gave)), *["on"] * (not gave)]
    return marks


def _choice(old: Document, speaker: str) -> Document:
    terms = Terms(**{part: tuple(map(tuple, amounts)) for part, amounts in old["terms"].items()})
    return as_json(choice(old["key"], old["label"], terms, Say(old["reply"], speaker)), str)
