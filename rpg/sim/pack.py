"""Creatures as columns of one array."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from rpg.sim.breed import Breed
from rpg.space.arrays import Bools, Floats
from rpg.space.grid import Number

if TYPE_CHECKING:
    from rpg.sim.player import Player

ROWS: dict[str, int | slice] = {}


class _Rows:
    """One row of the array, or two for an x and a y, by name."""

    count = 0

    def __init__(self, pair: bool = False) -> None:
        self._at = slice(_Rows.count, _Rows.count + 2) if pair else _Rows.count
        _Rows.count += 1 + pair

    def __set_name__(self, owner: type, name: str) -> None:
        ROWS[name] = self._at

    def __get__(self, bodies: Bodies, owner: type) -> Floats:
        return bodies.data[self._at]

    def __set__(self, bodies: Bodies, value: Any) -> None:
        bodies.data[self._at] = value


class Bodies:
    """Pairs have the shape (2, n), in pixel space; the others (n,). All can be written to."""

    position = _Rows(pair=True)
    home = _Rows(pair=True)
    wish = _Rows(pair=True)  # the way it wants to go; of length 1 for full speed
    aim = _Rows(pair=True)  # the way it faces
    moved = _Rows(pair=True)  # in the last tick
    knock = _Rows(pair=True)
    walked = _Rows()  # pixels since it last stood still
    stalled = _Rows()  # ticks for which a wall has held it up
    health = _Rows()  # at 0 it is removed
    flash_until = _Rows()
    state = _Rows()  # these three are for its behaviour to use
    timer = _Rows()
    mark = _Rows(pair=True)
    jostles = _Rows()
    source = _Rows()  # the id of the object that it came from
    # These follow from its breed.
    breed_index = _Rows()
    half = _Rows(pair=True)
    hit_extent = _Rows(pair=True)
    speed = _Rows()
    elbow = _Rows()  # the radius that it keeps clear of others

    def __init__(self, data: Floats) -> None:
        self.data = data

    def __len__(self) -> int:
        return self.data.shape[1]

    @classmethod
    def blank(cls, count: int) -> Bodies:
        return Bodies(np.zeros((_Rows.count, count)))


class Pack(Bodies):
    """The creatures of one breed: what a behaviour steers."""

    def __init__(self, data: Floats, breed: Breed) -> None:
        super().__init__(data)
        self.breed = breed

    def head_for(self, points: ArrayLike, which: Number = slice(None)) -> None:
        """Go straight to points of shape (2, n) or (2, 1), slowing so as not to overshoot."""
        way = np.asarray(points) - self.position[:, which]
        length = np.sqrt(way[0] ** 2 + way[1] ** 2)
        self.wish[:, which] = way / np.maximum(length, self.breed.speed_pixels or 1)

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
        players = [player for player in players if player.in_play]
        eyes = self.position if eyes is None else eyes
        remoteness = [self.remoteness(eyes, player) for player in players]
        for index, player in enumerate(players):
            seeing = remoteness[index] <= self.breed.sight_pixels**2
            if len(players) > 1:
                seeing &= np.argmin(remoteness, axis=0) == index
            if seeing.any():
                yield player, seeing
