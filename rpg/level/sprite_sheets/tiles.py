"""Sprites that are drawn from a Tiled tileset: one tile, or a character of named animations."""

import re
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from rpg.level.sprite_sheets.animation_names import meaning_of
from rpg.level.sprite_sheets.clips import Cel, Clip, assemble
from rpg.level.sprite_sheets.sheet import Sheet
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields
from rpg.tiled.images import ImageSource
from rpg.tiled.linked_files import LinkedFiles
from rpg.tiled.model import FLIP_HORIZONTAL, FLIP_VERTICAL, Tile, Tileset
from rpg.tiled.properties import PropertyReader
from rpg.tiled.tilesets import read_tileset

# Tiled gives an animation no name, so authors put one in the tile's class or in such a property.
_NAMING_PROPERTY = re.compile("name|anim|action|state|dir|tag|type", re.IGNORECASE)


def read_tileset_character(path: Path) -> Sheet:
    """Raises MapError."""
    entry = Fields({"source": path.name}, path, [])
    tileset = read_tileset(entry, 1, LinkedFiles(PropertyReader()))
    if missing := next((each for each in entry.warnings if each.code == "missing-file"), None):
        raise MapError(path, missing.message)
    if not (clips := _clips(tileset)):
        message = "it has no animations. Animate a tile, and give it a Class such as 'walk-down'"
        raise MapError(path, message)
    return assemble(path, "a tileset", clips)


def character_of_tile(tileset: Tileset, tile: Tile) -> Sheet | None:
    """The character that a tile is a frame of, if the tileset names its animations.

    Raises MapError.
    """
    clips = _clips(tileset)
    owners = (
        clip.name
        for clip in clips
        if meaning_of(clip.name).action
        and (
            clip.name == _name_of(tile)
            or any((cel.image, cel.rect) == (tile.image, tile.rect) for cel in clip.cels)
        )
    )
    if tile.image.missing or not (owner := next(owners, None)):
        return None
    sheet = assemble(tileset.path, "a tileset", clips, owner)
    has_moves = any(len(clip.cels) > 1 and meaning_of(clip.name).action == "walk" for clip in clips)
    return sheet if has_moves and sheet.walks else None


@lru_cache(maxsize=16)
def _clips(tileset: Tileset) -> tuple[Clip, ...]:
    clips = []
    for tile in tileset.described.values():
        name = _name_of(tile)
        if tile.frames or meaning_of(name).action:
            shown = ((tileset.tile(n) or tile, ms) for n, ms in tile.frames or [(tile.id, 100)])
            clips.append(Clip(name, tuple(Cel(t.image, t.rect, ms or 100) for t, ms in shown)))
    return tuple(clips)


def _name_of(tile: Tile) -> str:
    values = (
        value
        for key, value in tile.properties.items()
        if isinstance(value, str) and key not in tile.defaulted
        if key == value or _NAMING_PROPERTY.search(key)
    )
    return " ".join([tile.class_name, *values]).strip()


def tile_sheet(tileset: Tileset, tile: Tile, gid: int, turning: bool) -> Sheet:
    """A tile object's own picture, with its animation and flips."""
    shown = [tileset.tile(tile_id) or tile for tile_id, _ in tile.frames] or [tile]
    seconds = sum(ms for _, ms in tile.frames) / len(shown) / 1000 or 1
    flips = gid & (FLIP_HORIZONTAL | FLIP_VERTICAL)
    return _tile_frames(tuple((t.image, t.rect) for t in shown), flips, turning, seconds)


@lru_cache(maxsize=256)
def _tile_frames(
    cuts: tuple[tuple[ImageSource, tuple[int, int, int, int]], ...],
    flips: int,
    turning: bool,
    seconds: float,
) -> Sheet:
    size = max(1, cuts[0][1][2]), max(1, cuts[0][1][3])
    images = (
        Image.fromarray(picture.pixels()).crop((x, y, x + max(1, width), y + max(1, height)))
        for picture, (x, y, width, height) in cuts
    )
    frames = np.stack([np.asarray(each.resize(size, Image.Resampling.NEAREST)) for each in images])
    down, across = (-1 if flips & flag else 1 for flag in (FLIP_VERTICAL, FLIP_HORIZONTAL))
    return Sheet(frames[None, :, ::down, ::across], turning, seconds)
