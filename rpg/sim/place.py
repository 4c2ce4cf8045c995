"""The map that the player is on: its things, walls, creatures and shots as they are now."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rpg.level.has_properties import RawProperties
from rpg.level.level import Level
from rpg.sim.creature import Creature
from rpg.sim.crowd import Crowd
from rpg.sim.pathfinder import Pathfinder
from rpg.sim.state import CheckedMemory
from rpg.sim.thing import Thing, opened_in
from rpg.sim.thing_index import index_of
from rpg.tiled.model import Layer, MapObject, Point

EXTRAS_ID = -1  # of the monsters that `--monsters` adds


@dataclass
class Shot:
    position: Point
    moved: Point  # each tick
    pixels_left: float
    damage: int
    player: int | None  # the index of the player who fired it, or None for a monster's
    sprite: str  # as a key of the game's library; empty for the usual one


class Place:
    def __init__(
        self, level: Level, memories: dict[int, CheckedMemory], counters: Mapping[str, int]
    ) -> None:
        self.level = level
        self.memories = memories
        self.index = index_of(level)
        self.things = {thing.id: thing for thing in self.index.things}
        self.absent: set[int] = set()
        self.review(counters)
        self.monsters, self.people = Crowd(level.grid), Crowd(level.grid)
        # Breeds are numbered in the map's order, so that a loaded game numbers them alike.
        for thing in self.index.things:
            if isinstance(thing, Creature):
                self.crowd_for(thing).register(thing.breed)
        self.shots: list[Shot] = []
        self._standing: object = None
        self.rebuild_walls(counters)

    @property
    def opened(self) -> set[int]:
        return opened_in(self.memories)

    def crowd_for(self, creature: Creature) -> Crowd:
        return self.monsters if creature.hostile else self.people

    def present(self, things: list[Thing] | None = None) -> Iterator[Thing]:
        chosen = self.things.values() if things is None else things
        return (thing for thing in chosen if thing.id not in self.absent)

    def add_extras(self) -> None:
        """Add a monster object that the map does not have."""
        layer = self.level.source.layers[0] if self.level.source.layers else Layer(id=0)
        written = RawProperties({}, frozenset(), self.level.path, lambda *_: None)
        extras = Creature.class_of_extras(self.level, layer, MapObject(EXTRAS_ID), written)
        self.things[EXTRAS_ID] = extras
        self.monsters.register(extras.breed)

    def remove_bodies(self, thing: Thing) -> None:
        for crowd in (self.monsters, self.people):
            crowd.health[crowd.source == thing.id] = 0

    def free_creatures(self) -> None:
        self.monsters.free_from(self.walls)
        self.people.free_from(self.walls)

    def review(self, counters: Mapping[str, int]) -> tuple[list[Thing], list[Thing]]:
        """The things that have appeared and those that have vanished since the last review."""
        before = self.absent
        self.absent = {thing.id for thing in self.index.conditional if not thing.exists(counters)}
        return (
            [self.things[each] for each in sorted(before - self.absent)],
            [self.things[each] for each in sorted(self.absent - before)],
        )

    def rebuild_walls(self, counters: Mapping[str, int]) -> bool:
        """Did they change?"""
        standing = self.level.wall_builder.standing(counters, self.opened)
        if standing == self._standing:
            return False
        self._standing = standing
        self.walls = self.level.wall_builder.walls(counters, self.opened)
        self.paths = Pathfinder(self.level.grid, self.walls)
        return True
