"""Giving creatures their bodies."""

import math

import numpy as np
from numpy.typing import ArrayLike

from rpg.level.sprite_sheets import FACINGS
from rpg.sim.creature import Creature
from rpg.sim.crowd import in_walls, within_map
from rpg.sim.effects import Replenish
from rpg.sim.game_core import GameCore
from rpg.sim.input import TICKS_A_SECOND
from rpg.space.movement import box_at
from rpg.space.outline import Outline

CLEAR_OF_PLAYER_TILES = 3
_SPOT_ROUNDS = 6
_FASTER_A_LEVEL = 0.25


def replenish(game: GameCore, creature: Creature, plan: Replenish) -> None:
    rate = (1 + _FASTER_A_LEVEL * (game.difficulty - 1)) / TICKS_A_SECOND
    if plan.chance:
        count = int(game.random.random() < plan.chance * rate)
    else:
        memory = game.memory(creature)
        due = memory.get("due", 0) + rate / plan.interval
        count = int(due + 1e-9)
        memory["due"] = due - count
    if count:
        room = plan.cap - np.count_nonzero(game.monsters.source == creature.id)
        scatter(game, creature, creature.area, min(count, int(room)))


def scatter_extras(game: GameCore, extras: Creature) -> None:
    """The extras of `--monsters` go round the player, so that on a large map they are seen."""
    count, bounds = game.options.monsters, game.walls.bounds
    reach = (6 + 2 * math.sqrt(count)) * game.level.grid.unit
    around = box_at(game.player.position, (reach, reach))
    left, top = map(max, around[:2], bounds[:2])
    right, bottom = map(min, around[2:], bounds[2:])
    scatter(game, extras, Outline.of_box((left, top, right, bottom)), count)


def put(game: GameCore, creature: Creature, at: ArrayLike) -> None:
    new = game.place.crowd_for(creature).add(creature.breed, creature.id, np.reshape(at, (2, -1)))
    new.aim = np.reshape(game.level.grid.heading_to_pixel(*FACINGS[creature.facing]), (2, 1))


def scatter(game: GameCore, creature: Creature, area: Outline, count: int) -> None:
    """Add up to `count` at random free spots in an area, never on top of a player."""
    near, far = np.reshape(area.box, (2, 2, 1))
    half = np.reshape(creature.breed.half, (2, 1))
    clearance = CLEAR_OF_PLAYER_TILES * game.level.grid.unit + half.max()
    for _ in range(_SPOT_ROUNDS):
        if count <= 0:
            return
        chances = game.random.random((2, 3 * count + 4))
        if area.closed:
            spots = near + chances * (far - near)
            spots = spots if area.is_box else spots[:, area.contains(*spots) | (near == far).any()]
        else:
            along = chances[0] * (len(area.points) - 1)
            corners = np.arange(len(area.points))
            spots = np.array([np.interp(along, corners, each) for each in area.points.T])
        on_map = within_map(game.walls, spots, half)
        good = ~in_walls(game.place.walls_on(creature.breed.floor), on_map, half)
        spots = spots if creature.breed.behaviour.leaves_map else on_map
        for player in game.players:
            good &= np.hypot(*(spots - np.reshape(player.position, (2, 1)))) > clearance
        if good.any():
            put(game, creature, spots[:, good][:, :count])
        count -= int(good.sum())
