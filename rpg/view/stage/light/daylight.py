"""The ambient light of a map, through day and night."""

import math

import numpy as np

from rpg.level.map_properties import MapSetting
from rpg.sim.game import Game
from rpg.space.arrays import Floats

_NOON = (1.0, 1.0, 1.0)
_DUSK = (1.0, 0.72, 0.58)
_NIGHT = (0.2, 0.24, 0.45)


def ambient_now(game: Game) -> Floats:
    setting = game.level.setting
    return ambient_of(setting, game.seconds + game.days_skipped * setting.day_length)


def ambient_of(setting: MapSetting, seconds: float) -> Floats:
    """Red, green and blue from 0 to 1. With a cycle, a dark `ambient` is the light at midnight."""
    stated = np.divide(setting.ambient[:3], 255)
    if not setting.day_length:
        return stated
    night = _NIGHT if stated.min() == 1 else stated
    dusk = np.maximum(np.multiply(_DUSK, 0.9), night)
    sun = math.cos(seconds / setting.day_length * math.tau)
    shades = zip(night, dusk, _NOON, strict=True)
    return np.array([np.interp(sun, (-0.5, -0.05, 0.4), each) for each in shades])
