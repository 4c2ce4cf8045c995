"""The Tiled project: our classes and commands, added to whatever the author already has."""

import shutil
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

from rpg.author.object_types import json_bytes, names_in_types, with_types
from rpg.author.tiled_types import custom_types
from rpg.tiled.documents import read_document
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields, Raw
from rpg.tiled.paths import locate

TYPES_FILE = "tilewalker-types.xml"

_COMMANDS = (
    ("Play this map", "F5", "play %mapfile"),
    ("Play from the selected object", "F6", "play %mapfile --at %objectid"),
    ("Check this game", "F7", "check %projectpath"),
)
_COMMAND_SETTINGS: Raw = {
    "enabled": True,
    "saveBeforeExecute": True,
    "showOutput": True,
    "workingDirectory": "%projectpath",
}
_EMPTY_PROJECT = {"automappingRulesFile": "", "extensionsPath": "extensions", "folders": ["."]}


def extended_project(path: Path, launcher: Sequence[str] = ("rpg",)) -> dict[Path, bytes]:
    """The new contents of those of a project's files that lack something. Raises MapError.

    `launcher` is the command line that starts `rpg`.
    """
    old = _read_project(path) if path.exists() else {}
    project = deepcopy(old or _EMPTY_PROJECT)
    fields = Fields(project, path, [])
    types_name = fields.text("objectTypesFile") or TYPES_FILE
    types_path = locate(path, types_name)
    old_types = types_path.read_bytes() if types_path.is_file() else None
    in_types = set() if old_types is None else names_in_types(types_path)

    files = {}
    if added := _add_types(fields, in_types):
        project["objectTypesFile"] = types_name
        # A file that several projects share is not this folder's to change.
        if types_path.is_relative_to(path.parent):
            files[types_path] = with_types(types_path, old_types, added)
    _add_commands(fields, launcher)
    return files | ({path: json_bytes(project)} if project != old else {})


def _read_project(path: Path) -> Raw:
    project = read_document(path, "project")
    if "objecttypes" in project or "type" in project:
        raise MapError(path, "This is not a project saved by Tiled. Move it away or rename it.")
    return project


def _add_types(project: Fields, in_types_file: set[str]) -> list[Raw]:
    """Add the types whose names are free. Returns the classes of objects among them.

    From 1.9 on, Tiled lets the object types file replace a project's class of the same name, so a
    name that the author has used in either place is left out of both.
    """
    theirs = list(project.children("propertyTypes"))
    taken = in_types_file | {each.text("name").casefold() for each in theirs}
    first_id = max((each.integer("id") for each in theirs), default=0) + 1
    free = (each for each in custom_types() if each["name"] not in taken)
    added: list[Raw] = [each | {"id": number} for number, each in enumerate(free, first_id)]
    project.raw["propertyTypes"] = [each.raw for each in theirs] + added
    return [each for each in added if "object" in each.get("useAs", ())]


def _add_commands(project: Fields, launcher: Sequence[str]) -> None:
    theirs = list(project.children("commands"))
    commands = [each.raw for each in theirs]
    shortcuts = {each.text("shortcut") for each in theirs}
    for name, shortcut, arguments in _COMMANDS:
        # Tiled itself puts quotes round the program and each %variable.
        start = {"command": launcher[0], "arguments": " ".join([*launcher[1:], arguments])}
        namesakes = [each for each in theirs if each.text("name") == name]
        ours = next((each for each in namesakes if arguments in each.text("arguments")), None)
        if ours is None:
            keys = "" if shortcut in shortcuts else shortcut
            commands.append(_COMMAND_SETTINGS | start | {"name": name, "shortcut": keys})
            continue
        # An unedited command may be from a computer on which Python was somewhere else.
        is_unedited = ours.text("arguments") == start["arguments"]
        if is_unedited and not shutil.which(ours.text("command").strip('"')):
            ours.raw.update(start)
    project.raw["commands"] = commands
