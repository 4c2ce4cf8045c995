from collections.abc import Hashable

import numpy as np

from rpg.sim.breed import Behaviour, Breed, Pack
from rpg.sim.crowd import in_walls
from rpg.sim.game import Game

_WAYS = np.array([[1, 1, 0, -1, -1, -1, 0, 1], [0, 1, 1, 1, 0, -1, -1, -1]], float)
_WAYS /= np.sqrt((_WAYS**2).sum(axis=0))
_PROBE_TILES = 0.25
_STEADINESS = 0.3  # a leaning to go on as it was, so that it does not dither


class Flee(Behaviour, name="flee"):
    """Runs from the player while within `sight`."""

    approaches = False
    elusive = True

    def squad_key(self, game: Game, breed: Breed) -> Hashable:
        return breed.half, breed.sight_pixels, breed.square_sight

    def steer(self, game: Game, pack: Pack) -> None:
        before, pack.wish = pack.wish.copy(), 0
        for player, seeing in pack.watching(game.players):
            position = pack.position[:, seeing]
            away = position - np.reshape(player.position, (2, 1))
            away /= np.sqrt((away**2).sum(axis=0)) + 1e-9
            liking = away + _STEADINESS * before[:, seeing]
            merit = (liking[:, None] * _WAYS[:, :, None]).sum(axis=0)
            ahead = position[:, None] + _WAYS[:, :, None] * _PROBE_TILES * game.level.grid.unit
            half = np.reshape(pack.breed.half, (2, 1))
            merit[in_walls(game.walls, ahead.reshape(2, -1), half).reshape(merit.shape)] = -9
            # Cornered, it cowers rather than run at the player.
            pack.wish[:, seeing] = _WAYS[:, merit.argmax(axis=0)] * (merit.max(axis=0) > -0.3)
