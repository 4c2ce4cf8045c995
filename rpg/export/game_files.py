"""Gives each file that a game uses its place in an export."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from rpg import shipped
from rpg.app.exported import GAME_FOLDER, Manifest
from rpg.export.basics import ExportError, Files, write_folder
from rpg.export.engine import DATA
from rpg.export.relink import PROJECT_SUFFIX, relinked
from rpg.export.used_files import title_look, used_by
from rpg.level.corrections import FILE_NAME
from rpg.level.games import Listing, games_among, list_maps
from rpg.level.level import Level
from rpg.level.own_look import PICTURES
from rpg.store.home import titled_folder
from rpg.tiled.images import open_image
from rpg.tiled.paths import resolved

# A map's project and corrections are sought in every folder above it. These end that search before
# it reaches the player's own files.
_STOPS = {f"{GAME_FOLDER}/{FILE_NAME}": b"", f"{GAME_FOLDER}/game{PROJECT_SUFFIX}": b"{}"}


@dataclass(frozen=True)
class GameFiles:
    manifest: Manifest
    about: str
    icon: Image.Image
    files: Files
    levels: list[Level]

    def icon_of_side(self, side: int) -> Image.Image:
        """Square, with pixel art kept crisp."""
        scale = side / max(self.icon.size)
        width, height = (max(1, round(each * scale)) for each in self.icon.size)
        resampling = Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.LANCZOS
        square = Image.new("RGBA", (side, side))
        corner = (side - width) // 2, (side - height) // 2
        square.paste(self.icon.resize((width, height), resampling), corner)
        return square


def title_screen_maps(folder: Path) -> list[Listing]:
    """The folder's games in order, and then the map that plays behind their title screen."""
    maps = list_maps(folder)
    if not (games := games_among(maps)):
        raise ExportError(
            f"{folder} has no game to export. In Tiled, give the map on which it starts a `title` "
            "under Map > Map Properties. If it has one, `rpg check` says why it does not open."
        )
    return games + [each for each in maps if each.setting.demo and each not in games][:1]


def collect(folder: Path, maps: list[Listing], classes: list[str]) -> GameFiles:
    """Raises MapError if a game's first map does not open."""
    folder = resolved(folder)
    used, levels = used_by([each.path for each in maps])
    places = _places(folder, used)
    games = [each.setting for each in maps if each.setting.title]
    manifest = Manifest(
        title=games[0].title if len(games) == 1 else folder.name,
        maps=[places[each.path] for each in maps],
        save_folders=[titled_folder(each).name for each in games],
        classes=classes,
    )
    look = title_look([each.path for each in maps if each.setting.title])
    icon_file = look.file("icon", PICTURES) or shipped.SPRITES / "ui" / "icon.png"
    icon = Image.fromarray(open_image(icon_file).pixels())
    files = _STOPS | {place: relinked(file, places) for file, place in places.items()}
    _check_in_place(files, manifest, places)
    about = games[0].about if len(games) == 1 else ""
    return GameFiles(manifest, about, icon, files, levels)


def _check_in_place(files: Files, manifest: Manifest, places: dict[Path, str]) -> None:
    """Open the game from its new places, to be sure that it finds every file there."""
    with tempfile.TemporaryDirectory() as scratch:
        root = resolved(scratch)
        write_folder(files, root)
        found, _ = used_by([root / each for each in manifest.maps])
    for file, place in places.items():
        if root / place not in found and not place.startswith(DATA):
            raise ExportError(
                f"The exported game would not find {file}, which it reaches by a link or a full "
                "path. Put the file itself in the game's folder, and name it from there."
            )


def _places(folder: Path, files: set[Path]) -> dict[Path, str]:
    """Files stay where they are from the game's folder, so that saves and replays suit both.

    The folders above it lose their names. So do those of a file from far away, whose path may
    hold the author's own name.
    """
    places, steps = {}, {}
    far_folders: list[Path] = []
    for file in sorted(files):
        if file.is_relative_to(shipped.SPRITES) or file.is_relative_to(shipped.AUDIO):
            places[file] = f"{DATA}/{file.relative_to(shipped.AUDIO.parent).as_posix()}"
        elif _is_near(file, folder):
            steps[file] = Path(os.path.relpath(file, folder)).parts
        else:
            far_folders += [file.parent] * (file.parent not in far_folders)
            places[file] = f"{GAME_FOLDER}/far-{far_folders.index(file.parent) + 1}/{file.name}"
    depth = max(parts.count("..") for parts in steps.values())
    for file, parts in steps.items():
        ups = parts.count("..")
        places[file] = "/".join([GAME_FOLDER, *["_"] * (depth - ups + 1), *parts[ups:]])
    return places


def _is_near(file: Path, folder: Path) -> bool:
    if file.is_relative_to(folder) or file.parent in folder.parents:
        return True
    shared = next((each for each in folder.parents if file.is_relative_to(each)), None)
    return bool(shared and shared != shared.parent and shared not in resolved(Path.home()).parents)
