"""Tilewalker: draw a map in Tiled and it is a game.

Nothing here needs Arcade, OpenGL or a display.
"""

from rpg import content as _content  # noqa: F401 (declares the built-in classes)
from rpg.level.level import Level, load_level
from rpg.level.properties import prop
from rpg.sim.breed import Behaviour
from rpg.sim.events import Event
from rpg.sim.game import Game
from rpg.sim.input import Input
from rpg.sim.thing import Thing
from rpg.space.camera import Camera
from rpg.store.files import SaveError
from rpg.store.saves import load_game, save_game
from rpg.tiled.errors import MapError

__all__ = [
    "Behaviour",
    "Camera",
    "Event",
    "Game",
    "Input",
    "Level",
    "MapError",
    "SaveError",
    "Thing",
    "load_game",
    "load_level",
    "prop",
    "save_game",
]
