"""Live reload: the same game, on the files as they now are."""

from collections.abc import Iterable
from pathlib import Path

from rpg.app.watching import Watch
from rpg.level.level import Level, load_level
from rpg.sim.game import Game
from rpg.sim.snapshot import restore, snapshot
from rpg.tiled.errors import MapError, MapWarning
from rpg.tiled.worlds import read_world

# The loader plays on past these with a stand-in. In a map that was whole, they mean a bad save.
_LOSSES = ("missing-file", "bad-sprite")


class Reloader:
    def __init__(self) -> None:
        self.watch = Watch()
        self._files: dict[Path, set[Path]] = {}  # of each map that has been in use
        self._tolerated: set[MapWarning] = set()
        self._unapplied: set[Path] = set()

    def track(self, game: Game, levels: Iterable[Level] = ()) -> None:
        """Watch the files of a game's maps that are in use, and of any others."""
        for level in (game.library.start, game.level, *levels):
            self._tolerated.update(level.warnings)
            if level.path not in self._files:
                self._watch(level)
                if world := game.library.world_of(level):
                    self.watch.add({world.path, *(part.path for part in world.parts)})

    def poll(self, game: Game) -> Game | None:
        """The game on the edited files, if any are edited. Raises MapError if one is broken."""
        if not (changed := self.watch.changes()):
            return None
        self._unapplied |= changed
        try:
            fresh = self._reload(game)
        except MapError as error:
            self.watch.add({error.path})  # it may be a file that the map has only now come to name
            raise
        self._unapplied.clear()
        fresh.no_clip = game.no_clip
        return fresh

    def _reload(self, game: Game) -> Game:
        old = game.library.start
        start = load_level(old.world.path if old.world else old.path, wall_layer=old.wall_layer)
        self._vouch(start)
        # `restore` would send the player back to the start.
        if not game.level.path.is_file():
            raise MapError(game.level.path, "this map is not there any more", "missing-file")
        fresh = restore(snapshot(game), start)
        self._vouch(fresh.level)
        for path, files in list(self._files.items()):
            if files & self._unapplied and path.is_file():
                self._vouch(fresh.library.level(path))
        for path in self._unapplied:
            if path.suffix.casefold() == ".world" and path.is_file():
                read_world(path)
        return fresh

    def _vouch(self, level: Level) -> None:
        # Watched even if it is refused, since the mend may be to add a file that it names.
        self._watch(level)
        for warning in level.warnings:
            if warning.code in _LOSSES and warning not in self._tolerated:
                raise MapError(warning.path, warning.message, warning.code)

    def _watch(self, level: Level) -> None:
        self._files[level.path] = level.files
        self.watch.add(self._files[level.path])
