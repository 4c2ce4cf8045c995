"""All the monsters on a map, or all its people: steered by breed, and moved as one."""

from collections.abc import Callable
from itertools import compress, pairwise

import numpy as np

from rpg.level.looks import facing_of, heading_of
from rpg.sim.bodies import Bodies
from rpg.sim.breed import WITH_PLAYER, Breed, Pack
from rpg.sim.figure import STRIDES_A_TILE, Figure
from rpg.sim.input import TICKS_A_SECOND
from rpg.sim.squads import in_squads
from rpg.sim.thing import AnyGame
from rpg.space.arrays import Bools, Floats, Ints
from rpg.space.batch_movement import MAX_BODIES, separation, slide_all
from rpg.space.contact import HitShape
from rpg.space.grid import Grid, Number
from rpg.space.movement import CORNER_EASE_TILES, move_body, nearest_free
from rpg.space.walls import Walls
from rpg.tiled.model import Point

KNOCK_DECAY = 0.8
_EASED_A_TICK = 2  # easing is done one body at a time, so the stalled take turns
_TURN_RATE = 0.2


class Crowd(Bodies):
    def __init__(self, grid: Grid) -> None:
        super().__init__(Bodies.blank(0).data)
        self.grid = grid
        self.breeds: dict[Breed, int] = {}
        self._waiting: list[Floats] = []
        self._packs: list[Pack] | None = None
        self._squads: list[Pack] = []
        self._steered_for: object = None  # the packs and the haste that `_squads` were made for
        self._indices: dict[int, int] | None = None

    @property
    def positions(self) -> Floats:
        """(n, 2): where each living one is, in pixel space."""
        return self.position.T.copy()

    @property
    def packs(self) -> list[Pack]:
        """Views of the array, which is kept in order of breed."""
        if self._packs is None:
            ends = np.searchsorted(self.breed_index, np.arange(len(self.breeds) + 1)).tolist()
            self._packs = [
                Pack(self.data[:, ends[index] : ends[index + 1]], breed)
                for breed, index in self.breeds.items()
                if ends[index] < ends[index + 1]
            ]
        return self._packs

    @property
    def pack_starts(self) -> list[int]:
        """The index of each pack's first body."""
        return [0, *(np.flatnonzero(np.diff(self.breed_index)) + 1).tolist()]

    def breed_of(self, index: int) -> Breed:
        return list(self.breeds)[int(self.breed_index[index])]

    def index_of(self, source: int) -> int | None:
        """One of the bodies that came from an object."""
        if self._indices is None:
            self._indices = {int(each): index for index, each in enumerate(self.source.tolist())}
        return self._indices.get(source)

    def register(self, breed: Breed) -> int:
        return self.breeds.setdefault(breed, len(self.breeds))

    def add(self, breed: Breed, source: int, position: Floats) -> Bodies:
        """New creatures at (2, n) places. They join at the next `settle`."""
        new = Bodies.blank(position.shape[1])
        new.position = new.home = position
        new.aim = np.reshape(self.grid.heading_to_pixel(0, 1), (2, 1))
        new.health, new.jostles, new.source = breed.health, breed.behaviour.jostles, source
        new.breed_index, new.speed = self.register(breed), breed.speed_pixels
        new.half = np.reshape(breed.half, (2, 1))
        new.hit_extent = np.reshape(breed.look.hit_extent(breed.hit_shape), (2, 1))
        new.clearance = max(breed.half) * 1.4
        self._waiting.append(new.data)
        return new

    def settle(self) -> None:
        """Drop the dead and take in the new."""
        if not self._waiting and not (len(self) and np.count_nonzero(self.health <= 0)):
            return
        # Copying the stretches between the dead is far quicker than picking out the living.
        dead = [-1, *np.flatnonzero(self.health <= 0).tolist(), len(self)]
        kept = [self.data[:, before + 1 : after] for before, after in pairwise(dead)]
        self.data = np.concatenate([*kept, *self._waiting], axis=1)[:, :MAX_BODIES]
        if (np.diff(self.breed_index) < 0).any():
            self.data = self.data.take(np.argsort(self.breed_index, kind="stable"), axis=1)
        self._waiting, self._packs, self._indices = [], None, None

    def free_from(self, walls_on: Callable[[int], Walls]) -> None:
        """Put those that are in a wall on the nearest free spot, or drop them if there is none."""
        self.settle()
        packs = self.packs
        if len(floors := {pack.breed.floor for pack in packs}) == 1:
            caught = in_walls(walls_on(*floors), self.position, self.half)
            packs = list(compress(packs, np.logical_or.reduceat(caught, self.pack_starts)))
        for pack in packs:
            position, walls = pack.position, walls_on(pack.breed.floor)
            if pack.breed.behaviour.leaves_map:
                position = within_map(walls, position, pack.half)
            for index in np.flatnonzero(in_walls(walls, position, pack.half)):
                if spot := nearest_free(walls, position[:, index].tolist(), pack.breed.half):
                    pack.position[:, index] = pack.home[:, index] = spot
                else:
                    pack.health[index] = 0
        self.settle()

    def near(self, position: Point, reach: float) -> Ints:
        """The bodies whose hit shapes might be within `reach` pixels of a point."""
        (close,) = (np.abs(self.position[0] - position[0]) <= self.hit_extent[0] + reach).nonzero()
        if not len(close):
            return close
        apart = np.abs(self.position[1][close] - position[1])
        return close[(apart <= self.hit_extent[1][close] + reach) & (self.health[close] > 0)]

    def pose(self, breed: Breed, which: Number, seconds: float) -> tuple[Ints, Ints, Floats]:
        """The facing, frame and heading of some creatures of one breed."""
        sheet = breed.look.sheet
        aim = self.grid.heading_to_controls(*self.aim[:, which])
        strides = np.ceil(self.walked[which] / self.grid.unit * STRIDES_A_TILE)
        frame = strides if sheet.walks else strides * 0 + seconds // sheet.frame_seconds
        facings, frames = sheet.frames.shape[:2]
        return facing_of(*aim) % facings, frame.astype(int) % frames, heading_of(*aim)

    def fallen(self, index: int) -> Figure | None:
        """A creature as it dies, if its sheet can show that."""
        breed, (x, y) = self.breed_of(index), self.position[:, index].tolist()
        if "death" not in breed.look.sheet.actions:
            return None
        facing = int(self.pose(breed, index, 0)[0])
        return Figure(breed.look, (x, y), facing, floor=max(0, breed.floor))

    def hit_shape(self, index: int, seconds: float) -> HitShape:
        breed = self.breed_of(index)
        if breed.hit_shape != "pixels":
            return breed.look.hit_shape(breed.hit_shape)
        facing, frame, heading = self.pose(breed, index, seconds)
        return breed.look.hit_shape("pixels", int(facing), int(frame), float(heading))

    def advance(self, game: AnyGame, haste: float = 1, held: Bools | None = None) -> None:
        """One tick. Those that are `held` stand still."""
        if not len(self):
            return
        start = self.position.copy()
        place, own_floor = game.place, game.place.floor
        if self._steered_for != (self.packs, game.haste):
            self._steered_for = self.packs, game.haste
            self._squads = in_squads(game, self.data, self.packs)
        for pack in self._squads:
            place.turn_to(own_floor if pack.breed.floor == WITH_PLAYER else pack.breed.floor)
            pack.steer(game)
        place.turn_to(own_floor)
        wish = self.wish if held is None else self.wish * ~held
        shift = self._jostled(wish, game.ticks) * (self.speed * haste)
        if np.count_nonzero(self.knock):
            shift += self.knock
            self.knock = np.where(np.abs(self.knock) > 0.1, self.knock * KNOCK_DECAY, 0)
        if not np.count_nonzero(shift):
            self.stalled = 0
        elif game.level.floors:
            self._move_by_floor(place.walls_on, game.ticks, wish, shift)
        else:
            self._move(self, game.walls, game.ticks, wish, shift)
        np.subtract(self.position, start, out=self.moved)
        if game.level.setting.edges == "wrap":
            self._wrap(game.walls)
        going = (wish[0] != 0) | (wish[1] != 0)
        aim, walked, turn = self.aim, self.walked, wish - self.aim
        turn *= going * _TURN_RATE
        aim += turn
        walked += np.sqrt(self.moved[0] ** 2 + self.moved[1] ** 2)
        walked *= going

    def _jostled(self, wish: Floats, phase: int) -> Floats:
        if len(self) < 2 or not np.count_nonzero(self.jostles):
            return wish
        push, crowding = separation(self.position, wish, self.clearance, phase)
        # The crowded hang back, or those behind would press a crowd into a heap.
        push *= self.jostles
        push += wish * (1 - crowding * self.jostles)
        return push

    def _move_by_floor(
        self, walls_on: Callable[[int], Walls], tick: int, wish: Floats, shift: Floats
    ) -> None:
        end = 0
        for pack in self.packs:
            start, end, walls = end, end + len(pack), walls_on(pack.breed.floor)
            self._move(pack, walls, tick, wish[:, start:end], shift[:, start:end])

    def _move(self, bodies: Bodies, walls: Walls, tick: int, wish: Floats, shift: Floats) -> None:
        end = slide_all(walls, bodies.position, bodies.half, shift)
        gained = (end - bodies.position) * shift
        held_up = gained[0] + gained[1] < 0.3 * (shift[0] ** 2 + shift[1] ** 2)
        if not np.count_nonzero(held_up):
            bodies.position, bodies.stalled = end, 0
            return
        stalled = np.flatnonzero(held_up & ((wish[0] != 0) | (wish[1] != 0)))
        ticks_stalled = bodies.stalled[stalled] + 1
        ease = (self.grid.unit * CORNER_EASE_TILES,) * 2
        for turn in range(min(len(stalled), _EASED_A_TICK)):
            each = (tick * _EASED_A_TICK + turn) % len(stalled)
            index = stalled[each]
            start, half, way = (a[:, index].tolist() for a in (bodies.position, bodies.half, shift))
            eased = move_body(walls.check, start, half, way, ease).position
            if tuple(eased) != tuple(end[:, index].tolist()):
                end[:, index], ticks_stalled[each] = eased, 0
        bodies.position, bodies.stalled = end, 0
        bodies.stalled[stalled] = np.minimum(ticks_stalled, 60 * TICKS_A_SECOND)

    def _wrap(self, walls: Walls) -> None:
        near, far = np.reshape(walls.bounds, (2, 2, 1))
        first, last = near + self.half, far - self.half
        out_first = (self.position == first) & (self.wish < 0)
        out_last = (self.position == last) & (self.wish > 0)
        if len(which := np.flatnonzero((out_first | out_last).any(axis=0))):
            across = np.where(out_first, last, np.where(out_last, first, self.position))[:, which]
            free = ~in_walls(walls, across, self.half[:, which])
            stays = np.array([breed.behaviour.leaves_map for breed in self.breeds])
            free &= ~stays[self.breed_index[which].astype(int)]
            self.position[:, which[free]] = across[:, free]


def in_walls(walls: Walls, position: Floats, half: Floats) -> Bools:
    """Which of the bodies overlap a wall."""
    return walls.blocked(*(position - half), *(position + half))


def within_map(walls: Walls, position: Floats, half: Floats) -> Floats:
    """The nearest positions at which the bodies are wholly on the map."""
    near, far = np.reshape(walls.bounds, (2, 2, 1))
    return np.minimum(np.maximum(position, near + half), far - half)
