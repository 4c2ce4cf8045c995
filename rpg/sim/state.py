"""All that a game can change, as plain data."""

import json
from collections import Counter, OrderedDict
from dataclasses import dataclass, field
from typing import Any

from rpg.level.counters import fold
from rpg.sim.dialogue import Dialogue, Said
from rpg.sim.player import Player
from rpg.sim.rulebook import Effect
from rpg.sim.scene_effects import PLAYER, Quest, SetMusic
from rpg.tiled.model import Point


class Inventory(Counter[str]):
    """Name -> count, whatever the letter case. What the player lacks counts 0.

    A script's variable that is not carried is not listed, but indexing reads and sets it.
    """

    variables: dict[str, Any] = {}  # noqa: RUF012 (a game's inventory is given the game's)

    def __missing__(self, name: str) -> int:
        return self.get(name, 0)

    def __contains__(self, name: object) -> bool:
        return super().__contains__(fold(str(name)))

    def __setitem__(self, name: str, count: int) -> None:
        self.variables.pop(fold(name), None)
        if count > 0:
            super().__setitem__(fold(name), count)
        else:
            del self[name]

    def __delitem__(self, name: object) -> None:
        self.pop(str(name), None)

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(fold(name), self.variables.get(fold(name), default))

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
            if not (isinstance(key, str) and isinstance(value, float | int)):  # set in every tick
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
    """Effects of one thing that wait for the dialogue box to close, or for a step of a scene."""

    map: str  # as a key of the game's library
    thing: int
    player: int
    effects: list[Effect]


@dataclass
class Staging:
    """How a script has set the scene."""

    doing: Effect | None = None  # the step that is under way
    ticks_left: int = 0
    route: list[Point] = field(default_factory=list)  # of a walk
    camera: str = PLAYER  # this and the dark last until the script ends
    is_dark: bool = False
    weather: str | None = None  # this and the music last until the map is left
    music: SetMusic | None = None


@dataclass
class Timer:
    """A thing's countdown."""

    map: str
    thing: int
    started_at: int
    ends_at: int


@dataclass
class Dropped:
    """Something that lies where it was dropped."""

    name: str
    count: int
    position: Point
    floor: int
    fell_at: int
    fades_at: int  # 0 for never


@dataclass(eq=False, repr=False)
class GameState:
    """Every field is saved, with the bodies and shots of the current `Place`.

    The checker's `Facts` are the inventory, the variables, the notes and the memories.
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
    variables: dict[str, Any] = field(default_factory=dict)  # counters that are not carried
    notes: dict[str, Any] = field(default_factory=dict)  # what scripts keep besides counters
    declared: list[str] = field(default_factory=list)  # counters that scripts have given a start
    staging: Staging = field(default_factory=Staging)
    quests: dict[str, Quest] = field(default_factory=dict)  # by folded name; the latest is last
    history: list[Said] = field(default_factory=list)
    days_skipped: float = 0  # by scripts; the clock is this far ahead of the ticks
    timers: list[Timer] = field(default_factory=list)
    dropped: dict[str, list[Dropped]] = field(default_factory=dict)  # by map
    followers: list[tuple[str, int]] = field(default_factory=list)  # who came along: map and id

    def __post_init__(self) -> None:
        self.inventory.variables = self.variables
