"""Opens the maps that the player may soon come to, a little each frame."""

import weakref
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rpg.level.level import Level
from rpg.level.library import Library
from rpg.pacing import Job
from rpg.sim.effects import Travel
from rpg.sim.game import Game
from rpg.sim.thing import Thing
from rpg.sim.thing_index import index_of
from rpg.space.grid import Box, distance_to, grown
from rpg.tiled.errors import MapError
from rpg.view.stage.visible_maps import MapCache

_AHEAD_TILES = 16  # beyond the view: about two seconds of running
_LOOK_EVERY_FRAMES = 10


class Preloader:
    """Preloading only fills caches, so the game goes the same way with it or without."""

    def __init__(self, maps: MapCache) -> None:
        self.opened: list[Level] = []  # so that their files can be watched; the caller may drain it
        self._maps = maps
        self._job: Job | None = None
        self._level: Level | None = None  # that the player was on when `_tried` was begun
        # A map that is broken, or that memory cannot hold, is not opened over and over.
        self._tried: set[Path] = set()
        self._waiting: list[Path] = []  # the nearest last
        self._frames = 0

    def work(self, game: Game, view: Box, seconds: float) -> None:
        if game.level is not self._level:
            self._level, self._tried, self._frames = game.level, set(), 0
        if self._frames % _LOOK_EVERY_FRAMES == 0:
            self._waiting = _near(game, view)[::-1]
        self._frames += 1
        while not self._job and self._waiting:
            path = self._waiting.pop()
            if path not in self._tried and not self._maps.ready(game.library.opened(path)):
                self._tried.add(path)
                self._job = Job(_open(game.library, path, self._maps, self.opened))
                self._cancel = weakref.finalize(self, self._job.cancel)
        if self._job:
            self._job.work(seconds)
            if self._job.done:
                self.stop()

    def stop(self) -> None:
        """Give up the map that is being opened, as when its files have been edited."""
        if self._job:
            self._job = None
            self._cancel()


def _near(game: Game, view: Box) -> list[Path]:
    """The player's map, then its neighbours and the maps behind its doors, the nearest first."""
    level, grid = game.level, game.level.grid
    ahead, here = grown(view, _AHEAD_TILES * grid.unit), grid.pixel_to_canvas(*game.player.position)
    found = [] if level.setting.edges == "wrap" else game.library.maps_within(level, ahead)
    for door in index_of(level).doors_on_canvas.near(ahead):
        box = grid.box_to_canvas(door.area.box)
        found += [(each.to, box) for each in door.effects_of_kind(Travel) if each.to]
    found.sort(key=lambda each: distance_to(each[1], *here))
    return [level.path, *(path for path, _ in found)]


def _open(library: Library, path: Path, maps: MapCache, opened: list[Level]) -> Iterator[None]:
    # What is wrong with a map is said when the player comes to it.
    with suppress(MapError):
        opened.append(level := library.level(path))
        yield
        for thing in level.objects:
            if isinstance(thing, Thing):
                _ = thing.rules_by_trigger, thing.area.box
                yield
        level.wall_builder.prepare()
        yield
        drawable = maps.build(level)
        yield
        if drawable.lights.things or min(level.setting.ambient[:3]) < 255:
            drawable.shadow_casters(0).prepare()
