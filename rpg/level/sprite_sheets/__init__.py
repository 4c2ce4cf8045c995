"""Sprite sheets, in the forms that people draw, buy and export."""

from rpg.level.sprite_sheets.load import LAYOUTS, doubtful_cut, is_shipped, load_sheet
from rpg.level.sprite_sheets.sheet import DOWN, FACINGS, LEFT, RIGHT, UP, Pixels, Sheet
from rpg.level.sprite_sheets.tiles import character_of_tile, tile_sheet

__all__ = [
    "DOWN",
    "FACINGS",
    "LAYOUTS",
    "LEFT",
    "RIGHT",
    "UP",
    "Pixels",
    "Sheet",
    "character_of_tile",
    "doubtful_cut",
    "is_shipped",
    "load_sheet",
    "tile_sheet",
]
