"""The map that the player is on: its things, walls, creatures and shots as they are now."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rpg.level.has_properties import RawProperties
from rpg.level.level import Level
from rpg.sim.breed import WITH_PLAYER
from rpg.sim.creature import Creature
from rpg.sim.crowd import Crowd
from rpg.sim.obstacles import SHUT
from rpg.sim.pathfinder import Pathfinder
from rpg.sim.state import CheckedMemory
from rpg.sim.thing import Memory, Thing, opened_in
from rpg.sim.thing_index import index_of
from rpg.space.grid import Box
from rpg.space.walls import Walls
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
    floor: int = 0


class _Ground(NamedTuple):
    """One floor as it is now."""

    standing: object  # all that the walls were made from
    walls: Walls
    paths: Pathfinder


class Place:
    """`walls` and `paths` are those of one floor, which `turn_to` chooses.

    That is the player's floor, except while a creature or a shot on another is being moved.
    """

    def __init__(
        self,
        level: Level,
        key: str,
        memories: dict[int, CheckedMemory],
        counters: Mapping[str, int],
    ) -> None:
        """`key` is the level's, in the game's library."""
        self.level, self.key = level, key
        self.guests: dict[int, Creature] = {}  # followers from other maps, by their stand-ins' ids
        self.fallen_at: Point = (0, 0)  # where the latest body was killed
        self.memories = memories
        self.index = index_of(level)
        self.things = {thing.id: thing for thing in self.index.things}
        self.absent: set[int] = set()
        self.review(counters)
        self.monsters, self.people = Crowd(level.grid), Crowd(level.grid)
        # Breeds are numbered in the map's order, so that a loaded game numbers them alike.
        for thing in self.index.things:
            if isinstance(thing, Creature):
                for breed in thing.breeds:
                    self.crowd_for(thing).register(breed)
        self.shots: list[Shot] = []
        self.floor = 0
        self.grounds: dict[int, _Ground] = {}  # by floor, of those that have been asked for
        self.rebuild_walls(counters)

    @property
    def opened(self) -> set[int]:
        return opened_in(self.memories)

    @property
    def is_barred(self) -> bool:
        """Is the player shut in an ambush?"""
        return any(self.has_mark(each, SHUT) for each in self.index.traps)

    def has_mark(self, thing: Thing, mark: str) -> bool:
        return thing.id in self.memories and bool(self.memories[thing.id].get(mark))

    def crowd_for(self, creature: Creature) -> Crowd:
        return self.monsters if creature.hostile else self.people

    def present(self, things: Iterable[Thing] | None = None) -> Iterator[Thing]:
        chosen = self.things.values() if things is None else things
        return (thing for thing in chosen if thing.id not in self.absent)

    def within_touch(self, things: Iterable[Thing]) -> list[Thing]:
        """The things that are present, and on the floor that `turn_to` last chose."""
        return [each for each in self.present(things) if each.floor_number == self.floor]

    def turn_to(self, floor: int) -> None:
        self.floor, (_, self.walls, self.paths) = floor, self.ground(floor)

    def ground(self, floor: int) -> _Ground:
        if floor not in self.grounds:
            self._lay(floor)
        return self.grounds[floor]

    def walls_on(self, floor: int) -> Walls:
        return self.ground(self.floor if floor == WITH_PLAYER else floor).walls

    def add_guest(self, stand_in: Creature, person: Creature) -> None:
        self.things[stand_in.id], self.guests[stand_in.id] = stand_in, person
        self.people.register(stand_in.breed)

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
        self.monsters.free_from(self.walls_on)
        self.people.free_from(self.walls_on)

    def review(self, counters: Mapping[str, int]) -> tuple[list[Thing], list[Thing]]:
        """The things that have appeared and those that have vanished since the last review."""
        before = self.absent
        conditional = [*self.index.conditional, *(self.things[each] for each in self.guests)]
        self.absent = {thing.id for thing in conditional if not thing.exists(counters)}
        for trap in (each for each in self.index.traps if each.exists(counters)):
            self.absent.update(each.id for each in trap.hidden_prey(self.memories))
        return (
            [self.things[each] for each in sorted(before - self.absent)],
            [self.things[each] for each in sorted(self.absent - before)],
        )

    def rebuild_walls(self, counters: Mapping[str, int]) -> bool:
        """Returns whether the walls of any floor changed."""
        self._counters = counters
        changed = [self._lay(floor) for floor in {self.floor, *self.grounds}]
        self.turn_to(self.floor)
        return any(changed)

    def _lay(self, floor: int) -> bool:
        """Bring one floor's walls up to date. Returns whether they changed."""
        builder, counters, opened = self.level.floors.builder(floor), self._counters, self.opened
        boxes = obstacle_boxes(self.level, floor, self.memories, counters)
        standing = builder.standing(counters, opened), boxes
        if floor in self.grounds and self.grounds[floor].standing == standing:
            return False
        walls = builder.walls(counters, opened, boxes)
        self.grounds[floor] = _Ground(standing, walls, Pathfinder(self.level.grid, walls))
        return True


def obstacle_boxes(
    level: Level, floor: int, memories: Mapping[int, Memory], counters: Mapping[str, int]
) -> tuple[Box, ...]:
    there = (e for e in index_of(level).obstacles if e.floor_number == floor and e.exists(counters))
    return tuple(box for each in there for box in each.wall_boxes(memories.get(each.id, {})))
