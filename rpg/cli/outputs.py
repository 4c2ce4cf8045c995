"""Files that a command is to write. They are checked first, not after the work is done.

The checks also keep a map safe from a forgotten file name, or arguments in the wrong order.
"""

import os
from pathlib import Path

import click
from PIL.Image import Image

from rpg.store.files import SaveError
from rpg.store.replays import REPLAY

FILE = click.Path(dir_okay=False, path_type=Path)


def png_path(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".png":
        raise click.BadParameter(f"{path} does not end in .png.")
    return path and _in_a_folder(path)


def replay_path(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path and _in_a_folder(path).is_file() and path.stat().st_size:
        try:
            REPLAY.read(path)
        except SaveError:
            message = f"{path}: this file is not a replay that can be replaced. Give another name."
            raise click.ClickException(message) from None
    return path


def save_png(picture: Image, path: Path) -> None:
    try:
        picture.save(path, "PNG", compress_level=3)
    except OSError as error:
        raise click.ClickException(f"{path}: cannot be written: {error.strerror}.") from None


def _in_a_folder(path: Path) -> Path:
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        cause = "cannot be written to" if path.parent.is_dir() else "does not exist. Create it"
        raise click.ClickException(f"{path}: the folder {path.parent} {cause}.")
    return path
