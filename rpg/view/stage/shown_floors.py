"""The floor that a body is drawn on, which on stairs differs from the one that it is on."""

from rpg.sim.breed import WITH_PLAYER, Breed
from rpg.sim.game import Game
from rpg.sim.player import Player
from rpg.space.grid import overlap


def shown_floor(game: Game, player: Player) -> int:
    """A foot on the stairs counts as upstairs, or the deck would cover the player's head."""
    flights = game.level.floors.from_floor(player.floor)
    return max([player.floor, *(each.upper for each in flights if overlap(player.box, each.box))])


def floor_of(game: Game, breed: Breed) -> int:
    return shown_floor(game, game.player) if breed.floor == WITH_PLAYER else breed.floor
