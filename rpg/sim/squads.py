"""Packs that differ only in ways that their behaviour can handle, steered as one.

Steering a pack costs about the same for one creature as for a thousand, and a map may have hundreds
of breeds: each patrol's line makes one, and so does each speed.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

import numpy as np

from rpg.sim.breed import Pack
from rpg.sim.thing import AnyGame
from rpg.space.arrays import Floats


class Squad(Pack):
    """Its `breed` is the first pack's. It steers on a copy, as its packs may lie apart."""

    def __init__(self, whole: Floats, members: list[tuple[int, Pack]]) -> None:
        """`members` has each pack with the column of `whole` at which it starts."""
        self._whole = whole
        self._columns = np.concatenate([np.arange(at, at + len(pack)) for at, pack in members])
        super().__init__(whole[:, self._columns], members[0][1].breed)
        self.breeds = [pack.breed for _, pack in members]
        self.member = np.arange(len(members)).repeat([len(pack) for _, pack in members])
        self.speed_pixels = np.array([each.speed_pixels for each in self.breeds])[self.member]

    def steer(self, game: AnyGame) -> None:
        self.data = self._whole.take(self._columns, axis=1)
        super().steer(game)
        self._whole[:, self._columns] = self.data


def in_squads(game: AnyGame, whole: Floats, packs: list[Pack]) -> list[Pack]:
    """Steering these in turn does just what steering the packs in turn would."""
    kin: dict[Hashable, list[tuple[int, Pack]]] = defaultdict(list)
    start = turn = 0
    last_in_order: Any = None
    for pack in packs:
        behaviour = pack.breed.behaviour
        # A subclass may steer in another way, so it must say for itself what may be shared.
        says_so = "squad_key" in vars(type(behaviour))
        shared = behaviour.squad_key(game, pack.breed) if says_so else None
        key: Any = start if shared is None else (type(behaviour), pack.breed.floor, shared)
        if shared is None or behaviour.uses_chance:
            # Chance must be drawn in the same order, so only neighbours among these are joined.
            turn += key != last_in_order
            last_in_order, key = key, turn
        kin[key].append((start, pack))
        start += len(pack)
    return [
        Squad(whole, members) if len(members) > 1 else members[0][1] for members in kin.values()
    ]
