"""Which files a game reads as it is played."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from rpg import language, shipped
from rpg.checker.game_maps import GameMaps, LevelCache
from rpg.level.games import list_maps
from rpg.level.level import Level
from rpg.level.own_look import FONTS, PICTURES, SOUNDS, OwnLook
from rpg.sim.story import PORTRAITS, Story, folders_in, story_of
from rpg.tiled.errors import MapError
from rpg.tiled.images import open_image
from rpg.tiled.paths import is_file

_LOOK_TEXTS = re.compile(r"(?i)(credits|font)\.txt|(licen[cs]e|ofl|copying).*")


def used_by(starts: list[Path]) -> tuple[set[Path], list[Level]]:
    """The files and the levels of the games that start on these maps. Raises MapError."""
    cache, files = LevelCache(), {shipped.named("music")["title"]}
    for path in starts:
        if not (start := cache.open(path)):
            raise cache.errors[path]
        game = GameMaps(cache, start)
        files.update(_of_maps(game), _of_story(story := story_of(game)))
        files.update(language.files(path), _of_look(OwnLook.of(path)))
        if "go" in _computed_commands(story):
            for level in filter(None, (cache.open(each.path) for each in list_maps(story.folder))):
                files.update(_of_maps(GameMaps(cache, level)))
    files.update(_of_look(title_look(starts)))
    return {*filter(is_file, files)}, list(cache.levels.values())


def title_look(starts: list[Path]) -> OwnLook:
    """That of the folder that holds them all."""
    return OwnLook.in_folder(Path(os.path.commonpath([each.parent for each in starts])))


def _of_look(look: OwnLook) -> Iterator[Path]:
    """With any licence that came with a font."""
    strays = {each.path for each in look.strays(most=None)}
    for file in set(look.files) - strays:
        if file.suffix.casefold() in (*PICTURES, *SOUNDS, *FONTS) or _LOOK_TEXTS.fullmatch(
            file.name
        ):
            yield file


def _of_maps(game: GameMaps) -> Iterator[Path]:
    for name in game.items:
        game.items.look(name, game.start)  # which adds the item's pictures to that map's files
    for level in {*game.levels.values(), *map(game.level, game.items.maps)}:
        yield level.path
        yield from level.files
        if world := game.world_of(level):
            yield world.path


def _of_story(story: Story) -> Iterator[Path]:
    yield from (each for each in story.files if each.parent.name != PORTRAITS or _is_image(each))
    if _computed_commands(story) & {"sound", "music"}:
        yield from shipped.named("music").values()
        near = (file for folder in folders_in(story.folder) for file in folder.glob("[!.]*"))
        yield from (file for file in near if file.suffix.casefold() in SOUNDS)


def _computed_commands(story: Story) -> set[str]:
    """The commands with a value, as in `<<go {$town}>>`, which may name any file of their kind."""
    steps = story.program.commands if story.program else ()
    return {step.words[0] for step in steps if step.values and step.words}


def _is_image(path: Path) -> bool:
    try:
        return bool(open_image(path))
    except MapError:
        return False
