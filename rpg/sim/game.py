"""A game in progress. The same level, seed and inputs always give the same game."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import chain, repeat

import numpy as np

from rpg.level.counters import KEPT_BY_GAME, Terms, fold, spoken
from rpg.level.level import Level
from rpg.level.library import Library
from rpg.level.looks import Look
from rpg.level.rules import WEATHERS, Rules, Setting
from rpg.sim import acting, combat, harm, shots, travel
from rpg.sim.crowd import Crowd
from rpg.sim.dialogue import Dialogue, converse, deal, pages_of
from rpg.sim.events import Event
from rpg.sim.input import TICKS_A_SECOND, Input
from rpg.sim.place import Place
from rpg.sim.player import Player
from rpg.sim.thing import Memory, Thing
from rpg.sim.walking import free_player
from rpg.space.batch_movement import MAX_BODIES
from rpg.space.walls import Walls
from rpg.tiled.model import Point

_IDLE = Input()
_HARDEST = 100
_ATTENTION_TILES = 1.4  # people this near a player stand still


@dataclass(frozen=True)
class Options:
    """How a game was started. With the start map, this is all that a replay needs."""

    seed: int = 1
    at: str = ""
    monsters: int = 0
    weather: str | None = None
    players: int = 1


class Inventory(Counter[str]):
    """Name -> count, whatever the letter case. What the player lacks counts 0."""

    def __missing__(self, name: str) -> int:
        return self.get(fold(name), 0)

    def __setitem__(self, name: str, count: int) -> None:
        if count > 0:
            super().__setitem__(fold(name), count)
        else:
            self.pop(fold(name), None)


class Game:
    place: Place
    no_clip = False  # for authors: walls do not stop the player. Neither saved nor recorded.
    rules: Rules  # those of the start map, with the current map's on top

    def __init__(
        self,
        level: Level,
        seed: int = 1,
        *,
        at: str | int | tuple[int, int] = "",
        monsters: int = 0,
        weather: str | None = None,
        players: int = 1,
    ) -> None:
        """`at` is an object's name or id, or a tile. `monsters` and `weather` add to the map's own.

        Raises MapError if the map has no such place.
        """
        if weather not in (None, *WEATHERS):
            raise ValueError(f"weather must be one of {', '.join(WEATHERS)}")
        if players < 1 or not 0 <= monsters <= MAX_BODIES:
            raise ValueError(f"a game needs a player, and has from 0 to {MAX_BODIES} monsters")
        where = ",".join(map(str, at)) if isinstance(at, tuple) else str(at)
        self.options = Options(seed, where, monsters, weather, players)
        self.library = Library(level)
        self.restart()

    def restart(self) -> None:
        """Begin anew, with everything as it was at the start."""
        start = self.library.start
        self.random = np.random.Generator(np.random.PCG64(self.options.seed % 2**64))
        self.ticks = 0
        self.difficulty = 1
        self.outcome: str | None = None  # "won" or "over"
        self.ending = ""  # what is said with it
        self.inventory = Inventory()
        self.dialogue: Dialogue | None = None
        self.memories: dict[str, dict[int, Memory]] = {}  # by map, then by object
        aim = (0, -1) if start.rules.controls == "tank" else (0, 1)
        self.players = [Player(index, aim=aim) for index in range(self.options.players)]
        self._events: list[Event] = []
        self._bound_for: travel.Destination | None = None
        self._reviewed: dict[str, int] | None = None
        travel.arrive(self, travel.destination(self, start, self.options.at), fresh=True)
        self.settle()
        self._events = []

    @property
    def level(self) -> Level:
        return self.place.level

    @property
    def player(self) -> Player:
        return self.players[0]

    @property
    def monsters(self) -> Crowd:
        return self.place.monsters

    @property
    def people(self) -> Crowd:
        return self.place.people

    @property
    def walls(self) -> Walls:
        return self.place.walls

    @property
    def score(self) -> int:
        return self.player.score

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_A_SECOND

    @property
    def haste(self) -> float:
        """How many times as fast as at first the difficulty makes monsters."""
        return 1 + self.rules.difficulty_speed * (self.difficulty - 1)

    @property
    def counters(self) -> dict[str, int]:
        """What terms are judged by: the inventory, and the counters that the game keeps."""
        player = self.player
        kept = player.score, player.health, player.lives, player.caught, self.difficulty
        return {**self.inventory, **dict(zip(KEPT_BY_GAME, kept, strict=True))}

    @property
    def setting(self) -> Setting:
        """The map's setting, with the weather and music of the zones that the player is in."""
        values: dict[str, object] = {}
        if self.options.weather and self.library.adjoins_start(self.level):
            values["weather"] = self.options.weather
            # The map's intensity was chosen for its own weather.
            if self.level.setting.weather not in ("none", self.options.weather):
                values["intensity"] = 1.0
        for thing_id in self.player.touching:
            values.update(self.place.things[thing_id].climate())
        return self.level.setting.overridden(values) if values else self.level.setting

    def tick(self, wanted: Input = _IDLE, *rivals: Input) -> list[Event]:
        """Advance by 1/60 s, with an input for each player. Returns what happened."""
        self.settle()
        inputs = chain([wanted], rivals, repeat(_IDLE))
        turns = [
            (player, each, acting.press(player, each))
            for player, each in zip(self.players, inputs, strict=False)
        ]
        if self.dialogue:
            converse(self, self.dialogue, wanted, turns[0][2])
        elif not self.outcome:
            self.ticks += 1
            for turn in turns:
                acting.act(self, *turn)
            self._move_on()
            self._advance_world()
        self.settle()
        events, self._events = self._events, []
        return events

    def memory(self, thing: Thing) -> Memory:
        """What a thing on this map remembers. It is saved, so it must hold plain JSON data."""
        return self.place.memories.setdefault(thing.id, {})

    def memories_of(self, level: Level) -> dict[int, Memory]:
        return self.memories.setdefault(self.library.key(level.path), {})

    def rules_on(self, level: Level) -> Rules:
        return self.library.start.rules.overridden(level.rules.stated)

    def emit(
        self,
        kind: str,
        position: Point | None = None,
        text: str = "",
        look: Look | None = None,
        heading: float = 0,
    ) -> None:
        """Report an event, by default at the player. Its text is shown for a few seconds."""
        self._events.append(Event(kind, position or self.player.position, text, look, heading))

    def say(self, thing: Thing, text: str, speaker: str = "") -> None:
        """Open the dialogue box."""
        if pages := pages_of(text):
            self.dialogue = Dialogue(thing.id, speaker, pages)

    def exchange(self, terms: Terms, player: Player | None = None) -> None:
        """Take what the terms take and give what they give. See that they are met first."""
        player = player or self.player
        for name, change in (*((name, -count) for name, count in terms.takes), *terms.gives):
            if name == "health":
                player.health = min(max(1, player.health + change), self.rules.health)
            elif name in ("score", "lives", "caught"):
                setattr(player, name, max(0, getattr(player, name) + change))
            elif name != "difficulty":
                self.inventory[name] += change
        if gained := spoken(terms.gives):
            self.emit("gain", player.position, gained)

    def deal(self, thing: Thing) -> None:
        """`exchange` on a thing's own terms; if they are a gift, only the first time."""
        deal(self, thing.id, "text", thing.terms)

    def remove(self, thing: Thing) -> None:
        """Mark a thing as taken, opened or defeated."""
        self.memory(thing)["gone"] = True
        if thing.blocks:
            self._reviewed = None

    def go(self, to: travel.Destination) -> None:
        """Move the players there once they have all had their turn."""
        self._bound_for = to

    def end(self, outcome: str, text: str = "") -> None:
        self.outcome, self.ending, self.dialogue = outcome, text, None
        self.emit(outcome, text=text)

    def settle(self) -> None:
        """Bring things, layers and walls into line with the counters."""
        if (counters := self.counters) != self._reviewed:
            self._reviewed = counters
            appeared, vanished = self.place.review(counters)
            for thing in vanished:
                thing.on_vanish(self)
            for thing in appeared:
                thing.on_arrive(self)
            if self.place.rebuild_walls(counters) or appeared:
                for player in self.players:
                    free_player(self, player)
                self.monsters.free_from(self.walls)
                self.people.free_from(self.walls)
        self.monsters.settle()
        self.people.settle()

    def _move_on(self) -> None:
        if to := self._bound_for:
            self._bound_for = None
            travel.arrive(self, to)
            self.emit("door", text=self.level.setting.place)
        for player in self.players:
            travel.cross_edge(self, player)

    def _advance_world(self) -> None:
        for thing in self.place.present(self.place.ticking):
            thing.on_tick(self)
        self.place.paths.work()
        self.monsters.advance(self, self.haste)
        if len(self.people):
            apart = np.abs(self.people.position - np.reshape(self.player.position, (2, 1)))
            reach = _ATTENTION_TILES * self.level.grid.unit
            self.people.advance(self, held=apart.max(axis=0) < reach)
        shots.advance_shots(self)
        for player in self.players:
            combat.monsters_touch(self, player)
        if self.rules.has_difficulty:
            self._raise_difficulty()
        if not self.outcome and all(harm.is_out(self, player) for player in self.players):
            self.end("over", self.rules.over_text)

    def _raise_difficulty(self) -> None:
        rules, score = self.rules, max(player.score for player in self.players)
        rises = max(
            int(self.seconds // rules.difficulty_time) if rules.difficulty_time else 0,
            score // rules.difficulty_score if rules.difficulty_score else 0,
        )
        if (difficulty := min(rises + 1, _HARDEST)) > self.difficulty:
            self.difficulty = difficulty
            self.emit("level", text=f"Level {self.difficulty}")
