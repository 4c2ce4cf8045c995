from collections.abc import Hashable

from rpg.sim.breed import Behaviour, Breed
from rpg.sim.game import Game


class Stand(Behaviour, name="stand"):
    """Stays where it is."""

    moves = False
    approaches = False
    jostles = False

    def squad_key(self, game: Game, breed: Breed) -> Hashable:
        return ()
