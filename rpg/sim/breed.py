"""What creatures of one kind have in common, and how they decide where to go."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from rpg.level.has_properties import HasProperties, register
from rpg.level.looks import Look
from rpg.level.placed_object import PlacedObject
from rpg.sim.bodies import Bodies
from rpg.sim.player import Player
from rpg.sim.thing import AnyGame
from rpg.space.arrays import Bools, Floats
from rpg.space.grid import Number
from rpg.tiled.model import Point

BEHAVIOURS: dict[str, type[Behaviour]] = {}
FOLLOWING = 1  # the `state` of a body that accompanies the player
WITH_PLAYER = -1  # as a floor


class Behaviour(HasProperties):
    """Subclass it with `name=`. Its properties become properties of monsters and people.

    Creatures whose behaviours are equal are steered together, so attributes must be hashable.
    """

    overridable = ("steer",)
    approaches: ClassVar[bool] = True  # may it be making for the player?
    elusive: ClassVar[bool] = False  # may it get away from the player for good?
    moves: ClassVar[bool] = True
    jostles: ClassVar[bool] = True  # do its creatures make room for others?
    leaves_map: ClassVar[bool] = False  # may they be beyond the map's edge?
    accompanies: ClassVar[bool] = False  # do they go along to other maps, and let the player by?

    uses_chance: ClassVar[bool] = False  # does it draw on `game.random`?

    def __init_subclass__(cls, name: str = "") -> None:
        super().__init_subclass__()
        if name:
            register(BEHAVIOURS, name, cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def prepare(self, owner: PlacedObject) -> None:
        """Called once for each object that has it, when the map is loaded."""

    def steer(self, game: AnyGame, pack: Pack) -> None:
        """Set `pack.wish` for this tick. It keeps its value from the last."""

    def winding_up(self, game: AnyGame, pack: Pack) -> Bools | None:
        """The creatures that are about to attack. They are marked, and show their attack pose."""
        return None

    def warned_tiles(self) -> float:
        """How far ahead of a creature that is winding up the ground is marked."""
        return 0

    def squad_key(self, game: AnyGame, breed: Breed) -> Hashable:
        """Breeds for which this is equal, and not None, are steered together as a `Squad`."""
        return None

    def _values(self) -> frozenset[tuple[str, object]]:
        return frozenset(item for item in vars(self).items() if item[0] != "stated")


@dataclass(frozen=True)
class Breed:
    behaviour: Behaviour
    look: Look
    half: Point  # of the box that walls stop
    speed_pixels: float  # a tick
    sight_pixels: float = 0
    square_sight: bool = False
    health: int = 1
    damage: int = 0
    score: int = 0
    hit_shape: str = "box"
    explosion: Look | None = None
    floor: int = 0


class Pack(Bodies):
    """The creatures of one breed: what a behaviour steers."""

    def __init__(self, data: Floats, breed: Breed) -> None:
        super().__init__(data)
        self.breed = breed
        self.breeds = [breed]  # a `Squad` has several, and these two are then arrays
        self.member: Number = 0  # each creature's index into `breeds`
        self.speed_pixels: Number = breed.speed_pixels
        self.notes: Any = None  # what its behaviour has worked out from `breeds`

    def steer(self, game: AnyGame) -> None:
        self.breed.behaviour.steer(game, self)

    def of(self, values: Number, which: Number) -> Number:
        """For some creatures, their share of what may be one value for all."""
        return values[which] if isinstance(values, np.ndarray) else values

    def head_for(self, points: ArrayLike, which: Number = slice(None)) -> None:
        """Go straight to points of shape (2, n) or (2, 1), slowing so as not to overshoot."""
        way = np.asarray(points) - self.position[:, which]
        length = np.sqrt(way[0] ** 2 + way[1] ** 2)
        speed = self.of(self.speed_pixels, which)
        self.wish[:, which] = way / np.maximum(length, speed + (speed == 0))

    def remoteness(self, points: Floats, player: Player) -> Floats:
        """The square of each point's distance from a player, as this breed's sight measures it."""
        dx, dy = points[0] - player.position[0], points[1] - player.position[1]
        return np.maximum(dx * dx, dy * dy) if self.breed.square_sight else dx * dx + dy * dy

    def watching(
        self, players: list[Player], eyes: Floats | None = None
    ) -> Iterator[tuple[Player, Bools]]:
        """Each player in play, with the creatures that have it nearest and within their sight.

        They look from where they are, or else from `eyes`.
        """
        players = [
            player
            for player in players
            if player.in_play and self.breed.floor in (player.floor, WITH_PLAYER)
        ]
        eyes = self.position if eyes is None else eyes
        remoteness = [self.remoteness(eyes, player) for player in players]
        for index, player in enumerate(players):
            seeing = remoteness[index] <= self.breed.sight_pixels**2
            if len(players) > 1:
                seeing &= np.argmin(remoteness, axis=0) == index
            if seeing.any():
                yield player, seeing
