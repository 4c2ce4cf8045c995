from rpg.sim.breed import Behaviour


class Stand(Behaviour, name="stand"):
    """Stays where it is."""

    moves = False
    approaches = False
    jostles = False
