"""The classes of the Tiled project that a map belongs to. Maps do not repeat their defaults."""

from collections.abc import Iterator
from pathlib import Path

from rpg.tiled.documents import read_document
from rpg.tiled.errors import MapError, MapWarning
from rpg.tiled.fields import Fields, quoted
from rpg.tiled.paths import locate, names_in
from rpg.tiled.properties import CustomClass, PropertyReader


def find_project(map_path: Path) -> Path | None:
    """The nearest `.tiled-project` in the map's folder or above it."""
    for folder in map_path.parents:
        for name in names_in(folder):
            # macOS leaves "._NAME" files beside the real ones in archives.
            if name.lower().endswith(".tiled-project") and not name.startswith("._"):
                return folder / name
    return None


def read_project(map_path: Path, warnings: list[MapWarning]) -> PropertyReader:
    """A reader of properties that knows the project's classes, as far as they can be read."""
    reader = PropertyReader()
    path = find_project(map_path)
    if path is None:
        return reader
    reader.files.add(path)
    try:
        project = Fields(read_document(path, "project"), path, warnings)
        for custom in _classes(project, reader.files):
            namesakes = reader.classes.setdefault(custom.name.casefold(), [])
            # Where both have a class, Tiled uses that of the object types file.
            namesakes.insert(len(namesakes) if "property" in custom.uses else 0, custom)
    except MapError as error:
        message = f"{error.message} Until then its classes give no defaults."
        warnings.append(MapWarning(error.path, message, "bad-project"))
    reader.project_files = frozenset(reader.files)
    return reader


def _classes(project: Fields, files: set[Path]) -> Iterator[CustomClass]:
    for one in project.children("propertyTypes"):
        if one.text("type") == "class":
            uses = one.raw.get("useAs")  # absent in Tiled 1.8, whose classes are only values
            named = [use for use in uses if isinstance(use, str)] if isinstance(uses, list) else []
            yield _class(one, "members", frozenset({"property", *named}))
    if project.has("objectTypesFile"):
        path = locate(project.path, project.text("objectTypesFile"))
        files.add(path)
        types = Fields(read_document(path, "objecttypes"), path, project.warnings)
        for one in types.children("objecttypes"):
            yield _class(one, "properties", frozenset({"object", "tile"}))


def _class(fields: Fields, key: str, uses: frozenset[str]) -> CustomClass:
    name = fields.text("name")
    fields = fields.at(f"class {quoted(name)}")
    members = {member.text("name"): member for member in fields.children(key)}
    return CustomClass(name, uses, members, fields.warnings)
