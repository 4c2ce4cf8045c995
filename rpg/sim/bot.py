"""A computer player. It sees the game and answers with an `Input`, as a person does."""

import math
import random

import numpy as np

from rpg.sim.game import Game
from rpg.sim.input import Input
from rpg.sim.player import Player
from rpg.tiled.model import Point

_THINK_TICKS = 6
_SEARCH_TILES = 16
_STAND_OFF_TILES = 4
_AIMED_DEGREES = 8


class Bot:
    def __init__(self, index: int = 0, seed: int = 0) -> None:
        self.index = index
        self._random = random.Random(seed * 31 + index)
        self._calls = index  # so that bots do not all think in the same tick
        self._way: Point = (0, 0)  # on the screen
        self._clear_shot = False
        self._distance_tiles = math.inf
        self._roaming = 0

    def input(self, game: Game) -> Input:
        player = game.players[self.index]
        self._calls += 1
        tap = self._calls % 2 == 0
        if game.dialogue:
            return Input(interact=tap, move=(0, 0) if tap else (0, 1))
        if self._calls % _THINK_TICKS == 0 and player.in_play:
            self._think(game, player)
        x, y = self._way
        off = (math.degrees(math.atan2(x, -y)) - player.heading + 180) % 360 - 180
        close = self._clear_shot and self._distance_tiles < _STAND_OFF_TILES
        if game.rules.controls == "tank":
            move: Point = max(-1, min(off / 4, 1)), -1 if abs(off) < 35 and not close else 0
        else:
            move = (x * 0.05, y * 0.05) if close else (x, y)
        aimed = self._clear_shot and abs(off) < _AIMED_DEGREES
        return Input(move, fire=aimed and tap, attack=self._distance_tiles < 1.5 and tap)

    def _think(self, game: Game, player: Player) -> None:
        self._roaming -= 1
        if self._roaming > 0 and not player.stalled:
            return
        here = np.reshape(player.position, (2, 1))
        rivals = [each.position for each in game.players if each is not player and each.in_play]
        foes = np.hstack([game.monsters.position, np.reshape(rivals, (-1, 2)).T])
        if foes.size and not player.stalled:
            x, y = foes[:, np.hypot(*(foes - here)).argmin()].tolist()
            self._distance_tiles = math.dist((x, y), player.position) / game.level.grid.unit
            in_range = self._distance_tiles < game.rules.shot_range
            self._clear_shot = in_range and bool(game.walls.sees(here[0], here[1], x, y)[0])
            if not self._clear_shot:
                points, found = game.place.paths.lead(here, player.half, (x, y), _SEARCH_TILES)
                x, y = points[:, 0].tolist() if found[0] else (x, y)
            if length := math.dist((x, y), player.position):
                way = (x - player.position[0]) / length, (y - player.position[1]) / length
                self._way = game.level.grid.heading_to_controls(*way)
                return
        angle = self._random.uniform(0, math.tau)
        self._way, self._clear_shot, self._roaming = (math.cos(angle), math.sin(angle)), False, 12
