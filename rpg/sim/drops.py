"""What monsters and pots leave on the ground."""

import math

import numpy as np

from rpg.level.item_lists import Chance
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.input import TICKS_A_SECOND, ticks
from rpg.sim.player import Player
from rpg.sim.state import Dropped
from rpg.tiled.model import Point

FALL_TICKS = 20  # a drop cannot be picked up sooner, or nobody would see what it was
_FADE_SECONDS = 20
_MOST_FADING = 100
_MAGNET_TILES = 1.5  # from this near, a drop comes to the player
_MAGNET_SPEED = 9  # tiles a second
_SCATTER_TILES = ((0, 0), (0.4, 0.1), (-0.4, 0.1), (0.1, 0.4), (-0.1, -0.4))


def lying_here(game: GameCore) -> list[Dropped]:
    return game.dropped.get(game.place.key, [])


def drop(game: GameCore, chances: tuple[Chance, ...], at: Point, floor: int) -> None:
    """What is sure to drop may be needed to win, so it never fades."""
    lying, tile = game.dropped.setdefault(game.place.key, []), game.level.grid.unit
    fallen = [each for each in chances if each.share == 1 or game.random.random() < each.share]
    for index, each in enumerate(fallen):
        dx, dy = _SCATTER_TILES[index % len(_SCATTER_TILES)]
        spot = at[0] + dx * tile, at[1] + dy * tile
        spot = at if game.place.walls_on(floor).at(*spot) else spot
        fades_at = game.ticks + ticks(_FADE_SECONDS) if each.share < 1 else 0
        lying.append(Dropped(each.name, each.count, spot, floor, game.ticks, fades_at))
    for oldest in [each for each in lying if each.fades_at][:-_MOST_FADING]:
        lying.remove(oldest)


def advance_drops(game: GameCore) -> None:
    if lying := lying_here(game):
        fresh = (each for each in lying if not 0 < each.fades_at <= game.ticks)
        lying[:] = [e for e in fresh if not any(_pull_in(game, p, e) for p in game.players)]


def _pull_in(game: GameCore, player: Player, dropped: Dropped) -> bool:
    """Move a drop towards a player who is near. Returns whether it is picked up."""
    tile, (x, y) = game.level.grid.unit, dropped.position
    distance = math.dist(dropped.position, player.position)
    if distance > _MAGNET_TILES * tile or game.ticks < dropped.fell_at + FALL_TICKS:
        return False
    if not player.in_play or player.floor != dropped.floor:
        return False
    if distance <= tile / 2:
        game.emit(EventKind.PICKUP, dropped.position)
        game.give(player, game.library.items.gives(dropped.name, dropped.count))
        return True
    if game.walls.sees(np.array([x]), np.array([y]), *player.position)[0]:
        share = _MAGNET_SPEED * tile / TICKS_A_SECOND / distance
        dropped.position = (
            x + (player.position[0] - x) * share,
            y + (player.position[1] - y) * share,
        )
    return False
