"""What a script's scene does to the picture: the camera's look, the shake and the fade."""

import math

from rpg.sim.game import Game
from rpg.sim.input import ticks
from rpg.sim.scene_effects import PLAYER, Fade, LookAt, Shake
from rpg.sim.staging import position_of
from rpg.space.camera import Camera
from rpg.tiled.model import Point

_CAMERA_RATE = 0.12  # of the gap each tick, when no command sets the pace
_LIFT_TICKS = 20  # for a fade that the script's end undoes
_SHAKE_TILES = 0.18


class CutscenePicture:
    def __init__(self, game: Game) -> None:
        self.focus: Point | None = None  # what the camera is on, if it does not follow the player
        self.darkness = float(game.staging.is_dark)
        self.shake: Point = (0, 0)  # in canvas pixels

    def advance(self, game: Game, camera: Camera) -> None:
        staging, tile = game.staging, game.level.grid.unit
        doing, left = staging.doing, staging.ticks_left
        if self.focus or staging.camera != PLAYER:
            self._move_focus(game, camera)
        gap = staging.is_dark - self.darkness
        step = abs(gap) / left if isinstance(doing, Fade) else 1 / _LIFT_TICKS
        self.darkness += math.copysign(min(step, abs(gap)), gap)
        strength = isinstance(doing, Shake) and _SHAKE_TILES * tile * left / ticks(doing.seconds)
        self.shake = round(strength * math.sin(left * 1.9)), round(strength * math.sin(left * 1.3))

    def _move_focus(self, game: Game, camera: Camera) -> None:
        staging = game.staging
        x, y = self.focus or camera.screen_to_pixel(camera.size[0] / 2, camera.size[1] / 2)
        goal = position_of(game, staging.camera) or game.player.position
        share = _CAMERA_RATE
        if isinstance(staging.doing, LookAt):
            # What is left of a movement that starts and ends gently.
            whole = ticks(staging.doing.seconds)
            now, then = (1 - math.cos(math.pi * (staging.ticks_left - n) / whole) for n in (0, 1))
            share = 1 - then / now
        self.focus = x + (goal[0] - x) * share, y + (goal[1] - y) * share
        if staging.camera == PLAYER and math.dist(self.focus, goal) < game.level.grid.unit:
            self.focus = None
