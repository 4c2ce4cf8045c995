"""Creatures as columns of one array."""

from __future__ import annotations

from typing import Any

import numpy as np

from rpg.space.arrays import Floats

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
    clearance = _Rows()  # the radius that it keeps clear of others

    def __init__(self, data: Floats) -> None:
        self.data = data

    def __len__(self) -> int:
        return self.data.shape[1]

    @classmethod
    def blank(cls, count: int) -> Bodies:
        return Bodies(np.zeros((_Rows.count, count)))
