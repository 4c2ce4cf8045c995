"""The map that the player is on: its things, walls, creatures and shots as they are now."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np

from rpg.level.declared import Written
from rpg.level.level import Level
from rpg.level.placed import CLASSES
from rpg.sim.creature import Creature
from rpg.sim.crowd import Crowd
from rpg.sim.paths import Paths
from rpg.sim.thing import Memory, Thing, opened_in
from rpg.space.grid import Box
from rpg.tiled.model import Layer, MapObject

if TYPE_CHECKING:
    from rpg.sim.shots import Shot

STRAYS = -1  # the id of the monsters that `--monsters` adds


class Roster:
    """The things that override any of some hooks, with their boxes in an array."""

    def __init__(self, things: list[Thing], *hooks: str) -> None:
        self.things = [
            thing
            for thing in things
            if any(getattr(type(thing), hook) is not getattr(Thing, hook) for hook in hooks)
        ]
        self._boxes = np.reshape([thing.area.box for thing in self.things], (-1, 4)).T

    def touching(self, box: Box) -> list[Thing]:
        if not self.things:
            return []
        left, top, right, bottom = self._boxes
        near = (left <= box[2]) & (right >= box[0]) & (top <= box[3]) & (bottom >= box[1])
        return [self.things[i] for i in np.flatnonzero(near) if self.things[i].area.touches(box)]


class Place:
    def __init__(
        self, level: Level, memories: dict[int, Memory], counters: Mapping[str, int]
    ) -> None:
        self.level = level
        self.memories = memories
        self.things = {each.id: each for each in level.objects if isinstance(each, Thing)}
        things = list(self.things.values())
        self.touchable = Roster(things, "on_touch", "while_touching", "climate")
        self.bumpable = Roster(things, "on_bump")
        self.usable = Roster(things, "on_use").things
        self.ticking = [each for each in Roster(things, "on_tick").things if each.ticks_along]
        self.solid = Roster(things, "solid_box").things
        self._conditional = [thing for thing in things if thing.conditional]
        self.absent = {thing.id for thing in self._conditional if not thing.exists(counters)}
        self.monsters, self.people = Crowd(level.grid), Crowd(level.grid)
        # Breeds are numbered in the map's order, so that a loaded game numbers them alike.
        for thing in things:
            if isinstance(thing, Creature):
                self.crowd_for(thing).register(thing.breed)
        self.shots: list[Shot] = []
        self._standing = level.walling.standing(counters, self.opened)
        self.walls = level.walling.walls(counters, self.opened)
        self.paths = Paths(level.grid, self.walls)

    @property
    def opened(self) -> set[int]:
        return opened_in(self.memories)

    def crowd_for(self, creature: Creature) -> Crowd:
        return self.monsters if creature.hostile else self.people

    def present(self, things: list[Thing] | None = None) -> Iterator[Thing]:
        chosen = self.things.values() if things is None else things
        return (thing for thing in chosen if thing.id not in self.absent)

    def add_strays(self) -> Creature:
        """A monster object that the map does not have."""
        layer = self.level.source.layers[0] if self.level.source.layers else Layer(id=0)
        written = Written({}, frozenset(), self.level.path, lambda *_: None)
        strays = CLASSES["monster"](self.level, layer, MapObject(STRAYS), written)
        assert isinstance(strays, Creature)
        self.things[STRAYS] = strays
        self.monsters.register(strays.breed)
        return strays

    def review(self, counters: Mapping[str, int]) -> tuple[list[Thing], list[Thing]]:
        """The things that have appeared and those that have vanished since the last review."""
        before = self.absent
        self.absent = {thing.id for thing in self._conditional if not thing.exists(counters)}
        return (
            [self.things[each] for each in sorted(before - self.absent)],
            [self.things[each] for each in sorted(self.absent - before)],
        )

    def rebuild_walls(self, counters: Mapping[str, int]) -> bool:
        """Did they change?"""
        standing = self.level.walling.standing(counters, self.opened)
        if standing == self._standing:
            return False
        self._standing = standing
        self.walls = self.level.walling.walls(counters, self.opened)
        self.paths = Paths(self.level.grid, self.walls)
        return True
