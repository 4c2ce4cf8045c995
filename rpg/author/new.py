"""Starting a game in a folder, or fitting out a folder that already has maps."""

import json
import re
import sys
import textwrap
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from rpg import shipped
from rpg.author.object_types import xml_bytes
from rpg.author.project import extended_project
from rpg.author.templates import templates
from rpg.author.upgrade import RECORD_FILE, Record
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
    kept: list[Path] = field(default_factory=list)  # edited or in use, where ours differs


def new_game(folder: Path) -> Outcome:
    """Raises MapError before anything is written, or OSError."""
    folder = folder.resolve()
    has_maps = bool(list_maps(folder))
    outcome = Outcome(_project_for(folder, has_maps), is_new_game=not has_maps)
    project_files = extended_project(outcome.project, _THIS_PYTHON)
    record, today = Record.read(folder), templates()
    project_files |= _outdated_templates(folder, today, record)
    files = today | _hero_actions(folder)
    files |= {} if has_maps else _art() | _look() | _session(outcome.project) | _test()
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
        elif not path.is_file() or path.read_bytes().split() != data.split():
            outcome.kept.append(path)
    written = {name: data for name, data in today.items() if folder / name not in outcome.kept}
    write_whole(folder / RECORD_FILE, record.renewed(written))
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


def _outdated_templates(folder: Path, today: dict[str, bytes], record: Record) -> dict[Path, bytes]:
    """Only those that are unedited and unused, since a change would reach maps and replays."""
    olds = {name: (folder / name).read_bytes() for name in today if (folder / name).is_file()}
    outdated = [
        name
        for name, old in olds.items()
        if old.split() != today[name].split() and record.wrote_template(name, old)
    ]
    maps = [each.path.read_bytes().lower() for each in list_maps(folder)] if outdated else []
    return {
        folder / name: today[name]
        for name in outdated
        if not any(Path(name).name.encode() in each for each in maps)
    }


def _hero_actions(folder: Path) -> dict[str, bytes]:
    """An unedited copy of the hero from an older game gets the frames that he has gained."""
    ours, copy = shipped.named("sprite")["hero"], folder / "sprites/walkers/hero.png"
    if not copy.is_file() or copy.read_bytes() != ours.read_bytes():
        return {}
    return {f"sprites/walkers/{f.name}": f.read_bytes() for f in ours.parent.glob("hero.*.png")}


def _art() -> dict[str, bytes]:
    sources = {"tilesets": shipped.MAPS / "tilesets"}
    sources |= {f"sprites/{name}": shipped.SPRITES / name for name in _SPRITE_FOLDERS}
    return {
        f"{name}/{file.relative_to(source).as_posix()}": file.read_bytes()
        for name, source in sources.items()
        for file in sorted(source.rglob("*.*"))
    }


def _starter_maps(folder_name: str) -> dict[str, bytes]:
    files = *_STARTER.glob("*.yarn"), *sorted(_STARTER.glob("*.tmx"))
    maps = {file.name: file.read_bytes() for file in files}
    root = ElementTree.fromstring(maps[FIRST_MAP])
    own = {"title": _title(folder_name), "game_id": uuid.uuid4().hex}
    for each in root.iterfind("properties/property"):
        if (name := each.attrib["name"]) in own:
            each.set("value", own[name])
    return maps | {FIRST_MAP: xml_bytes(root)}


def _look() -> dict[str, bytes]:
    """A start on the game's own look: files to paint over, and a list of the others."""
    pictures = (shipped.SPRITES / "ui" / f"{name}.png" for name in ("icon", "panel", "heart"))
    files = {f"look/{f.name}": f.read_bytes() for f in (*pictures, *(_STARTER / "look").iterdir())}
    names = ", ".join(sorted(shipped.named("sound")))
    sounds = textwrap.fill(names, 94, initial_indent=" " * 14, subsequent_indent=" " * 14).strip()
    files["look/README.txt"] = files["look/README.txt"].replace(b"$sounds", sounds.encode())
    return files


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
