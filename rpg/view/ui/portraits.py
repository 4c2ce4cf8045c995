"""The face that goes with a script's line. Nothing here needs OpenGL."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np
from PIL import Image

from rpg import shipped
from rpg.level.counters import fold
from rpg.level.sprite_sheets import Pixels, load_sheet
from rpg.sim.creature import Creature
from rpg.sim.game import Game
from rpg.sim.scene_effects import PLAYER
from rpg.sim.story import PORTRAITS, Story
from rpg.tiled.errors import MapError

SIDE = 48  # dots
MOODS = ("neutral", "happy", "sad", "angry", "surprised")  # the frames of a strip
_MOST_PIXELS = 4 * SIDE


def portrait_of(game: Game) -> Pixels | None:
    """For the line in the dialogue box: the game's own picture, or else ours for that sprite."""
    if not (game.dialogue and game.dialogue.line and game.dialogue.speaker):
        return None
    name, tags = fold(game.dialogue.speaker), tuple(map(fold, game.dialogue.line.tags))
    is_player = name in (PLAYER, "you")
    sprite = _name_of(game.rules.sprite, "hero") if is_player else _sprite_of(game, name)
    return None if "noportrait" in tags else _portrait(game.story, name, sprite, tags)


@lru_cache(maxsize=64)
def _portrait(story: Story, name: str, sprite: str, tags: tuple[str, ...]) -> Pixels | None:
    own = {fold(path.stem): path for path in sorted(story.folder.glob(f"{PORTRAITS}/*.*"))}
    paths = [own.get(f"{name}-{tag}") for tag in tags]
    paths += own.get(name), shipped.SPRITES / PORTRAITS / f"{sprite}.png"
    for path in filter(Path.is_file, filter(None, paths)):
        with suppress(MapError):  # a broken picture gives way to the next
            mood = next((MOODS.index(tag) for tag in tags if tag in MOODS), 0)
            return _shrunk(_frame(load_sheet(path, "single").frames[0, 0], mood))
    return None


def _frame(pixels: Pixels, index: int) -> Pixels:
    """A picture that is two or more squares wide is a strip of moods."""
    height, width = pixels.shape[:2]
    if width % height:
        return pixels
    left = index * height if (index + 1) * height <= width else 0
    return pixels[:, left : left + height]


def _shrunk(pixels: Pixels) -> Pixels:
    """The atlas does not filter, so a painting would be shown as noise."""
    height, width = pixels.shape[:2]
    if (share := _MOST_PIXELS / max(height, width)) >= 1:
        return pixels
    size = max(1, round(width * share)), max(1, round(height * share))
    picture = Image.fromarray(np.ascontiguousarray(pixels))
    return np.asarray(picture.resize(size, Image.Resampling.BOX))


def _sprite_of(game: Game, name: str) -> str:
    for each in game.place.things.values():
        if isinstance(each, Creature) and fold(each.name) == name:
            return _name_of(each.sprite, "" if each.source.gid else each.preset()["usual_sprite"])
    return ""


def _name_of(sprite: Path | None, usual: str) -> str:
    return sprite.stem if sprite else usual
