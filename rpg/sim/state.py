"""All that a game can change, as plain data."""

import json
from collections import Counter, OrderedDict
from dataclasses import dataclass, field
from typing import Any

from rpg.level.counters import fold
from rpg.sim.dialogue import Dialogue
from rpg.sim.player import Player
from rpg.sim.rulebook import Effect


class Inventory(Counter[str]):
    """Name -> count, whatever the letter case. What the player lacks counts 0."""

    def __missing__(self, name: str) -> int:
        return self.get(name, 0)

    def __contains__(self, name: object) -> bool:
        return super().__contains__(fold(str(name)))

    def __setitem__(self, name: str, count: int) -> None:
        if count > 0:
            super().__setitem__(fold(name), count)
        else:
            del self[name]

    def __delitem__(self, name: object) -> None:
        self.pop(str(name), None)

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(fold(name), default)

    def pop(self, name: str, *default: Any) -> Any:
        return super().pop(fold(name), *default)

    def setdefault(self, name: str, count: int = 0) -> int:
        self[name] = self.get(name, count)
        return self[name]

    def update(self, counts: Any = None, /, **more: int) -> None:
        for name, count in Counter(counts, **more).items():
            self[name] += count


class CheckedMemory(OrderedDict[str, Any]):
    """Refuses at once what a save could not hold. A plain dict's `update` would skip the check."""

    def __setitem__(self, key: str, value: Any) -> None:
        try:
            json.dumps({key: value})
        except TypeError as error:
            allowed = "numbers, text, True, False, None, and lists and dictionaries of those"
            raise TypeError(f"memory[{key!r}] is saved, so use {allowed}. {error}") from None
        super().__setitem__(key, value)


@dataclass(frozen=True)
class Options:
    """How a game was started."""

    seed: int = 1
    at: str = ""
    monsters: int = 0
    weather: str | None = None
    players: int = 1


@dataclass
class Task:
    """Effects of one thing that wait for the dialogue box to close."""

    map: str  # as a key of the game's library
    thing: int
    player: int
    effects: list[Effect]


@dataclass(eq=False, repr=False)
class GameState:
    """Every field is saved, with the bodies and shots of the current `Place`.

    The checker's `Facts` are the inventory and the memories.
    """

    players: list[Player] = field(default_factory=list)
    ticks: int = 0
    difficulty: int = 1
    outcome: str | None = None  # "won" or "over"
    ending: str = ""  # what is said with the outcome
    inventory: Inventory = field(default_factory=Inventory)
    memories: dict[str, dict[int, CheckedMemory]] = field(default_factory=dict)  # by map and id
    dialogue: Dialogue | None = None
    queue: list[Task] = field(default_factory=list)  # the first is the one that is speaking
