from collections.abc import Hashable

import numpy as np

from rpg.level.properties import prop
from rpg.sim.breed import Behaviour, Breed, Pack
from rpg.sim.game import Game
from rpg.sim.input import TICKS_A_SECOND

_REST_CHANCE = 0.35


class Wander(Behaviour, name="wander"):
    """Strolls about at random, with rests."""

    approaches = False
    uses_chance = True

    roam = prop(4.0, "How far from its start it wanders; 0 for anywhere.")

    def squad_key(self, game: Game, breed: Breed) -> Hashable:
        return self.roam

    def steer(self, game: Game, pack: Pack) -> None:
        due = (pack.timer <= game.ticks) | (pack.stalled > 0)
        homeward = pack.home - pack.position
        astray = np.zeros(len(pack), bool)
        if self.roam:
            astray = (homeward**2).sum(axis=0) > (self.roam * game.level.grid.unit) ** 2
            due |= astray & ((homeward * pack.wish).sum(axis=0) < 0)
        if len(which := np.flatnonzero(due)):
            counts = np.bincount(np.broadcast_to(pack.of(pack.member, which), which.shape))
            by_breed = [game.random.random((4, count)) for count in counts[counts > 0].tolist()]
            x, y, rest, length = np.concatenate(by_breed, axis=1)
            way = np.array([x, y]) - 0.5
            # One that a wall holds up tries any way, even if it is astray.
            way = np.where(astray[which] & (pack.stalled[which] == 0), homeward[:, which], way)
            way /= np.sqrt((way**2).sum(axis=0)) + 1e-9
            pack.wish[:, which] = way * (rest > _REST_CHANCE)
            pack.timer[which] = game.ticks + (0.6 + 1.4 * length) * TICKS_A_SECOND
