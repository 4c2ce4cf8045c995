"""The Tiled project: our classes and commands, added to whatever the author already has."""

import shutil
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import count
from pathlib import Path

from rpg.author.object_types import defaults_of, json_bytes, read_types, with_types
from rpg.author.tiled_types import custom_types
from rpg.author.upgrade import Record
from rpg.tiled.documents import read_document
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields, Raw
from rpg.tiled.paths import locate

TYPES_FILE = "tilewalker-types.xml"

_COMMANDS = (
    ("Play this map", "F5", "play %mapfile"),
    ("Play from the selected object", "F6", "play %mapfile --at %objectid"),
    ("Check this game", "F7", "check %projectpath"),
    ("Export", "F8", "export %projectpath web.zip --for web"),
)
_COMMAND_SETTINGS: Raw = {
    "enabled": True,
    "saveBeforeExecute": True,
    "showOutput": True,
    "workingDirectory": "%projectpath",
}
_EMPTY_PROJECT = {"automappingRulesFile": "", "extensionsPath": "extensions", "folders": ["."]}


def extended_project(path: Path, launcher: Sequence[str] = ("rpg",)) -> dict[Path, bytes]:
    """The new contents of those of a project's files that are out of date. Raises MapError.

    `launcher` is the command line that starts `rpg`.
    """
    old = _read_project(path) if path.exists() else {}
    project = deepcopy(old or _EMPTY_PROJECT)
    fields = Fields(project, path, [])
    types_name = fields.text("objectTypesFile") or TYPES_FILE
    types_path = locate(path, types_name)
    record = Record.read(path.parent)
    in_types = read_types(types_path) if types_path.is_file() else {}

    files = {}
    if classes := _update_types(fields, in_types, record):
        project["objectTypesFile"] = types_name
        # A file that several projects share is not this folder's to change.
        is_own = types_path.is_relative_to(path.parent)
        if is_own and (data := with_types(types_path, classes, record)):
            files[types_path] = data
    _add_commands(fields, launcher)
    return files | ({path: json_bytes(project)} if project != old else {})


def _read_project(path: Path) -> Raw:
    project = read_document(path, "project")
    if "objecttypes" in project or "type" in project:
        raise MapError(path, "This is not a project saved by Tiled. Move it away or rename it.")
    return project


def _update_types(project: Fields, in_types_file: Mapping[str, Raw], record: Record) -> list[Raw]:
    """Add our types or bring them up to date. Returns the classes of objects among them.

    From 1.9 on, Tiled lets the object types file replace a project's class of the same name, so a
    name that the author has used in either place is left out of both.
    """
    present = list(project.children("propertyTypes"))
    by_name = {each.text("name").casefold(): each for each in present}
    ids = count(max((each.integer("id") for each in present), default=0) + 1)
    types = project.raw["propertyTypes"] = [each.raw for each in present]
    classes = []
    for today in custom_types():
        name = today["name"]
        if name in in_types_file and not record.wrote_type(name, in_types_file[name]):
            continue
        if name not in by_name:
            types.append(today | {"id": next(ids)})
        elif today["type"] == "enum":
            _update_enum(by_name[name], today, record)
        elif record.wrote_type(name, defaults_of(by_name[name], "members")):
            _update_class(by_name[name], today, record)
        else:
            continue
        if "object" in today.get("useAs", ()):
            classes.append(today)
    return classes


def _update_enum(enum: Fields, today: Raw, record: Record) -> None:
    values = enum.raw.get("values")
    if isinstance(values, list):
        known = [*record.types.get(today["name"], ()), *values]
        values += [each for each in today["values"] if each not in known]


def _update_class(custom: Fields, today: Raw, record: Record) -> None:
    added, dropped = record.changes(today, defaults_of(custom, "members"))
    kept = [each.raw for each in custom.children("members") if each.text("name") not in dropped]
    custom.raw["members"] = kept + added
    # Tiled 1.8 saves a class without its uses and colour, which later versions need.
    custom.raw.update({key: value for key, value in today.items() if key not in custom.raw})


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
