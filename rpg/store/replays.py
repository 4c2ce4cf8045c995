"""Replays: how a game was started, and its inputs."""

import hashlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from rpg.level.corrections import AS_FIRST_RELEASED, FILE_NAME
from rpg.level.games import MAP_SUFFIXES
from rpg.level.level import Level
from rpg.level.library import Library
from rpg.sim.game import Game
from rpg.sim.input import Input
from rpg.sim.snapshot import as_json, restore, snapshot
from rpg.sim.state import Options
from rpg.store.files import Format, SaveError
from rpg.store.migrations import from_version_1
from rpg.store.saves import describe_start, open_start

# A replay of version 1 is played with the faults that the first release had.
_FIRST_RELEASE = {"first_release": True, "rules_from": None}
REPLAY = Format("replay", migrations=[lambda old: from_version_1(old) | _FIRST_RELEASE])
_TEXT_SUFFIXES = (*MAP_SUFFIXES, ".tsx", ".tsj", ".tx", ".tj")
_IDLE = asdict(Input())


class Recorder:
    """Call `add` with each tick's inputs, after the tick."""

    def __init__(self, game: Game) -> None:
        self._game = game
        # A game that is under way, such as a loaded one, cannot be had again from its seed.
        self._state = snapshot(game) if game.ticks or game.is_restored else None
        self._runs: list[list[Any]] = []  # [ticks, inputs]
        self._maps: dict[str, str] = {}
        self._level: Level | None = None
        self._note(game.library.start)
        if (rules_from := game.library.rules_from) and rules_from.is_file():
            self._note(game.library.level(rules_from))
        self._note(game.level)
        for path in game.library.items.maps:
            self._note(game.library.level(path))

    def add(self, *inputs: Input) -> None:
        if self._runs and self._runs[-1][1] == inputs:
            self._runs[-1][0] += 1
        else:
            self._runs.append([1, inputs])
        self._note(self._game.level)

    def save(self, path: Path | str) -> None:
        """Raises SaveError."""
        game, path = self._game, Path(path)
        document = {
            "start": describe_start(game.library.start, path),
            "options": asdict(game.options),
            "first_release": game.first_release,
            "rules_from": as_json(game.library.rules_from, game.library.key),
            "state": self._state,
            "maps": self._maps,
            "scripts": game.story.fingerprint,
            "inputs": [[ticks, *map(_plain, inputs)] for ticks, inputs in self._runs],
        }
        REPLAY.write(path, document)

    def _note(self, level: Level) -> None:
        if level is not self._level:
            self._level = level
            self._maps.setdefault(self._game.library.key(level.path), _fingerprint(level))


@dataclass
class Replay:
    """Give each of `inputs` to `game.tick` as its arguments."""

    game: Game
    runs: list[tuple[int, tuple[Input, ...]]] = field(repr=False)

    @property
    def inputs(self) -> Iterator[tuple[Input, ...]]:
        return chain.from_iterable(repeat(inputs, ticks) for ticks, inputs in self.runs)


def load_replay(path: Path | str, start: Level | Path | str | None = None) -> Replay:
    """Raises SaveError, also for a replay that was made for another version of a map."""
    path = Path(path)
    document = REPLAY.read(path)
    with REPLAY.trusting(path):
        first_release = document["first_release"]
        corrections = AS_FIRST_RELEASED if first_release else None
        level = open_start(document["start"], path, start, corrections)
        (_, first), *others = document["maps"].items()
        _compare(path, level.path, level, first)
        if document["state"]:
            game = restore(document["state"], level, first_release)
        else:
            library = Library(level, document["rules_from"])
            game = Game.unstarted(library, Options(**document["options"]), first_release)
            game.restart()
        if document.get("scripts", "") != game.story.fingerprint:
            message = "this replay was made for a different version of the scripts; record it again"
            raise SaveError(path, message, "different")
        for key, fingerprint in others:
            file = game.library.path(key)
            _compare(path, file, game.library.level(file) if file.is_file() else None, fingerprint)
        runs = [(int(ticks), tuple(map(_input, each))) for ticks, *each in document["inputs"]]
        return Replay(game, runs)


def _compare(path: Path, file: Path, level: Level | None, fingerprint: str) -> None:
    if not level or _fingerprint(level) != fingerprint:
        what = f"{file.name}, its tilesets or its {FILE_NAME}"
        message = f"this replay was made for a different version of {what}; record it again"
        raise SaveError(path, message, "different")


def _fingerprint(level: Level) -> str:
    """Of the map, its tilesets, templates and corrections, whatever their spacing."""
    files = (file for file in level.source.files if file.suffix.casefold() in _TEXT_SUFFIXES)
    texts = sorted(b"".join(file.read_bytes().split()) for file in files if file.is_file())
    texts.append(level.source.document.encode())
    if level.corrections.values and level.corrections is not AS_FIRST_RELEASED:
        texts.append(ascii(sorted(level.corrections.values.items())).encode())
    return hashlib.sha256(b"".join(texts)).hexdigest()[:16]


def _plain(wanted: Input) -> dict[str, Any]:
    return {name: value for name, value in asdict(wanted).items() if value != _IDLE[name]}


def _input(plain: dict[str, Any]) -> Input:
    points: Any = {n: (plain[n][0], plain[n][1]) for n in ("move", "goto") if n in plain}
    return Input(**plain | points)
