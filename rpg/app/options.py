"""How the games in a window are started."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from rpg.app.terminal import WarningLog
from rpg.level.level import Level, load_level
from rpg.sim.game import Game


@dataclass
class PlayOptions:
    """The flags of `rpg play`."""

    at: str = ""
    seed: int | None = None  # with None, each new game has its own
    wall_layer: str | None = None
    monsters: int = 0
    weather: str | None = None
    players: int = 1
    record: Path | None = None  # taken by the first game that is played
    language: str | None = None  # in place of the one in the settings, which stays
    load: Path | None = None  # a save to play on from
    live_reload: bool = True
    warnings: WarningLog = field(default_factory=WarningLog)  # shared, so that each prints once
    said_nothing_blocks: bool = False

    def open(self, path: Path) -> Level:
        """Raises MapError."""
        return load_level(path, wall_layer=self.wall_layer)

    def new_game(self, start: Level) -> Game:
        """Raises MapError."""
        return Game(
            start,
            secrets.randbits(32) if self.seed is None else self.seed,
            at=self.at,
            monsters=self.monsters,
            weather=self.weather,
            players=self.players,
        )
