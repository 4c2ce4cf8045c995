"""Starting a game in a folder, or fitting out a folder that already has maps."""

import json
import re
import sys
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from rpg import shipped
from rpg.author.object_types import xml_bytes
from rpg.author.project import extended_project
from rpg.author.templates import templates
from rpg.level.games import list_maps
from rpg.store.files import write_whole
from rpg.tiled.errors import MapError
from rpg.tiled.project import find_project

FIRST_MAP = "meadow.tmx"

_STARTER = Path(__file__).parent / "starter"
_SPRITE_FOLDERS = ("effects", "things", "vehicles", "walkers")
# Tiled started from the desktop has no `rpg` on its PATH. With -P, a file in the game's folder
# cannot stand in for a Python module.
_THIS_PYTHON = sys.executable, "-P", "-m", "rpg"


@dataclass
class Outcome:
    project: Path
    is_new_game: bool
    created: list[Path] = field(default_factory=list)
    extended: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # the author's, where we have a different one


def new_game(folder: Path) -> Outcome:
    """Raises MapError before anything is written, or OSError."""
    folder = folder.resolve()
    has_maps = bool(list_maps(folder))
    outcome = Outcome(_project_for(folder, has_maps), is_new_game=not has_maps)
    project_files = extended_project(outcome.project, _THIS_PYTHON)
    files = templates() | ({} if has_maps else _art() | _session(outcome.project) | _test())
    # Maps come last: a folder that has one is not given the rest when the command is run again.
    files |= {} if has_maps else _starter_maps(folder.name)
    for path, data in project_files.items():
        (outcome.extended if path.exists() else outcome.created).append(path)
        write_whole(path.resolve(), data)
    for name, data in files.items():
        path = folder / name
        if not (path.exists() or path.is_symlink()):
            write_whole(path.resolve(), data)
            outcome.created.append(path)
        elif not path.is_file() or path.read_bytes() != data:
            outcome.kept.append(path)
    return outcome


def _project_for(folder: Path, has_maps: bool) -> Path:
    found = find_project(folder / FIRST_MAP)
    if found and found.parent == folder:
        return found
    if found and has_maps:
        # A map obeys the nearest project, so a second one would hide the author's own classes.
        message = f"The maps in {folder.name} belong to this project. Run `rpg new` on its folder."
        raise MapError(found, message)
    return folder / f"{folder.name or 'game'}.tiled-project"


def _art() -> dict[str, bytes]:
    sources = {"tilesets": shipped.MAPS / "tilesets"}
    sources |= {f"sprites/{name}": shipped.SPRITES / name for name in _SPRITE_FOLDERS}
    return {
        f"{name}/{file.relative_to(source).as_posix()}": file.read_bytes()
        for name, source in sources.items()
        for file in sorted(source.rglob("*.*"))
    }


def _starter_maps(folder_name: str) -> dict[str, bytes]:
    maps = {file.name: file.read_bytes() for file in sorted(_STARTER.glob("*.tmx"))}
    root = ElementTree.fromstring(maps[FIRST_MAP])
    own = {"title": _title(folder_name), "game_id": uuid.uuid4().hex}
    for each in root.iterfind("properties/property"):
        if (name := each.attrib["name"]) in own:
            each.set("value", own[name])
    return maps | {FIRST_MAP: xml_bytes(root)}


def _test() -> dict[str, bytes]:
    return {"test_game.py": (_STARTER / "test_game.py").read_bytes()}


def _title(folder_name: str) -> str:
    words = re.sub("[-_]", " ", "".join(filter(str.isprintable, folder_name))).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "My Game"


def _session(project: Path) -> dict[str, bytes]:
    """Has Tiled open on the first map, and offer a small size and our tiles' for new ones."""
    view = {"scale": 2, "selectedLayer": 0, "viewCenter": {"x": 224, "y": 144}}
    session = {
        "activeFile": FIRST_MAP,
        "expandedProjectPaths": [".", "templates"],
        "fileStates": {FIRST_MAP: view},
        "map.height": 15,
        "map.tileHeight": 16,
        "map.tileWidth": 16,
        "map.width": 20,
        "openFiles": [FIRST_MAP],
        "project": project.name,
    }
    return {f"{project.stem}.tiled-session": json.dumps(session, indent=4).encode()}
