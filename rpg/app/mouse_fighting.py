"""A click on a monster attacks it."""

import math

from rpg.sim import combat
from rpg.sim.damage import monsters_near
from rpg.sim.game import Game
from rpg.sim.input import Input
from rpg.tiled.model import Point

_SLACK_TILES = 0.3  # monsters move, so a click near one counts
_BLADE_TILES = 1.3


def blow_at(game: Game, pixel: Point) -> Input | None:
    """A close attack if it is near, and else a shot. None if the click is to be a walk."""
    tile, (x, y) = game.level.grid.unit, game.player.position
    near = monsters_near(game, pixel, _SLACK_TILES * tile)
    if not near or game.rules.controls == "tank":
        return None
    index = min(near, key=lambda each: math.dist(pixel, game.monsters.position[:, each]))
    dx, dy = game.monsters.position[:, index] - (x, y)
    distance = math.hypot(dx, dy) or 1
    is_close = distance <= _BLADE_TILES * tile + min(game.monsters.hit_extent[:, index])
    attack = bool(is_close) and combat.can_attack(game)
    if not (attack or combat.can_fire(game)):
        return None
    # So short a move only turns the player.
    across, down = game.level.grid.heading_to_controls(dx / distance, dy / distance)
    return Input(move=(float(across) * 1e-6, float(down) * 1e-6), attack=attack, fire=not attack)
