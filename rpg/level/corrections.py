"""A folder's tilewalker.toml: the user's corrections to how its maps are read."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from rpg.level.counters import fold
from rpg.level.depth import Depth
from rpg.level.games import MAP_SUFFIXES
from rpg.level.properties import did_you_mean
from rpg.tiled.errors import MapError
from rpg.tiled.paths import is_file, locate

FILE_NAME = "tilewalker.toml"
VERSION = 1
_MOST_BYTES = 200_000
_HEADING = f"""\
# Corrects how Tilewalker reads the maps in this folder and below it.
# `rpg explain MAP` shows the result, and F4 in the game edits this file.
version = {VERSION}
"""
_DEPTHS = [depth.value for depth in Depth]

Key = tuple[str, ...]  # of a value, with the tables round it: ("layers", "Roofs", "depth")


@dataclass(frozen=True)
class LayerCorrection:
    """None leaves a thing as it was read."""

    blocks: bool | None = None
    depth: Depth | None = None
    drawn: bool | None = None


@dataclass(frozen=True)
class Corrections:
    """The `with_` methods give a changed copy, and write nothing."""

    path: Path  # the file need not exist
    values: Mapping[Key, Any] = field(default_factory=dict)

    @property
    def guess(self) -> bool | None:
        """Are the maps another game's? None to judge each by itself."""
        return self.values.get(("guess",))

    def layer(self, map_path: Path, name: str) -> LayerCorrection:
        found = {key[-1]: self.values[key] for key in self._layer_keys(map_path, name)}
        depth = Depth(found["depth"]) if "depth" in found else None
        return LayerCorrection(found.get("blocks"), depth, found.get("drawn"))

    def tiles(self, tileset: str) -> dict[int, bool]:
        """Tile id -> is it solid?"""
        return {
            tile_id: key[2] == "solid"
            for key, ids in self.values.items()
            if key[0] == "tilesets" and fold(key[1]) == fold(tileset)
            for tile_id in ids
        }

    def start(self, map_path: Path) -> tuple[int, int] | None:
        tile = self.values.get(self.start_key(map_path))
        return (tile[0], tile[1]) if tile else None

    def start_key(self, map_path: Path) -> Key:
        return "maps", self._map_name(map_path), "start"

    def with_layer(self, map_path: Path, name: str, **changes: bool | Depth | None) -> Self:
        """Set `blocks`, `depth` or `drawn` for the whole folder, unless the map has its own."""
        keys = {key[-1]: key for key in self._layer_keys(map_path, name)}
        return self._with(
            {
                keys.get(setting, ("layers", name, setting)): getattr(value, "value", value)
                for setting, value in changes.items()
            }
        )

    def with_tile(self, tileset: str, tile_id: int, solid: bool | None) -> Self:
        written = (k[1] for k in self.values if k[0] == "tilesets" and fold(k[1]) == fold(tileset))
        name, tiles = next(written, tileset), {**self.tiles(tileset), tile_id: solid}
        return self._with(
            {
                ("tilesets", name, word): sorted(i for i in tiles if tiles[i] is value) or None
                for word, value in (("solid", True), ("free", False))
            }
        )

    def with_start(self, map_path: Path, tile: tuple[int, int] | None) -> Self:
        return self._with({self.start_key(map_path): list(tile) if tile else None})

    def save(self) -> None:
        """Keeps the file's comments and layout. Raises MapError, and then the file is as it was."""
        import tomlkit

        before = _read(self.path).values
        document: Any = tomlkit.parse(_text(self.path) or _HEADING)
        for key in {**before, **self.values}:
            if before.get(key) != self.values.get(key):
                _put(document, key, self.values.get(key))
        draft = self.path.with_suffix(".part")
        try:
            draft.write_text(tomlkit.dumps(document), "utf-8")
            draft.replace(self.path)
        except OSError as error:
            raise MapError(self.path, f"cannot be written: {error.strerror}.") from None

    def locate(self, key: Key, cause: str) -> str:
        """The cause of a mistake, with the line of the file that has it."""
        import tomllib

        lines, last_whole = _text(self.path).split("\n"), 0
        # tomllib keeps no line numbers, so the file is read a line further each time.
        for count in range(1, len(lines) + 1):
            try:
                table = tomllib.loads("\n".join(lines[:count]))
            except tomllib.TOMLDecodeError:
                continue
            if _holds(table, key):
                return f"line {last_whole + 1}: {cause}"
            last_whole = count
        return cause

    def _with(self, changes: Mapping[Key, Any]) -> Self:
        merged = {**self.values, **changes}
        return replace(self, values={k: value for k, value in merged.items() if value is not None})

    def _layer_keys(self, map_path: Path, name: str) -> list[Key]:
        """The folder's first and the map's own last, so that the map's own win."""
        scopes = ("layers",), ("maps", self._map_name(map_path), "layers")
        return [
            key
            for scope in scopes
            for key in self.values
            if key[:-2] == scope and fold(key[-2]) == fold(name)
        ]

    def _map_name(self, map_path: Path) -> str:
        """As the file spells it, or would."""
        names = dict.fromkeys(key[1] for key in self.values if key[0] == "maps")
        written = (name for name in names if locate(self.path, name) == map_path)
        return next(written, None) or Path(os.path.relpath(map_path, self.path.parent)).as_posix()


# Reads every map of a game as the first release did: with no guessing and no tilewalker.toml.
AS_FIRST_RELEASED = Corrections(Path(FILE_NAME), {("guess",): False})


def corrections_for(map_path: Path) -> Corrections:
    """The corrections in the map's folder, or else in the nearest above it. Raises MapError."""
    files = [folder / FILE_NAME for folder in map_path.parents]
    found = next(filter(is_file, files), None)
    return _read(found) if found else Corrections(files[0])


def _text(path: Path) -> str:
    try:
        if not is_file(path):
            return ""
        if path.stat().st_size > _MOST_BYTES:
            raise MapError(path, f"the file is over the limit of {_MOST_BYTES:,} bytes.")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise MapError(path, "the file is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise MapError(path, f"cannot be read: {error.strerror}.") from None


def _read(path: Path) -> Corrections:
    import tomllib  # most maps have no such file, and open sooner without it

    try:
        document = tomllib.loads(_text(path))
        return Corrections(path, dict(_checked(document, _SCHEMA, ())))
    except tomllib.TOMLDecodeError as error:
        hint = 'Write true and false in small letters, and words or names with spaces in "quotes".'
        raise MapError(path, f"{error}. {hint}", "bad-corrections") from None
    except _MistakeError as error:
        raise MapError(path, Corrections(path).locate(*error.args), "bad-corrections") from None


class _MistakeError(Exception):
    """Its arguments are the key and the cause."""


def _checked(table: Any, schema: dict[str, Any], key: Key) -> Iterator[tuple[Key, Any]]:
    if not isinstance(table, dict):
        raise _MistakeError(key, f"'{key[-1]}' must be a table, as in {_EXAMPLES[key[0]]}.")
    # The version comes first, since a newer file may have keys that this release does not know.
    for name in sorted(table, key=lambda name: name != "version"):
        value, inner, wanted = table[name], (*key, name), schema.get(name, schema.get("*"))
        if wanted is None:
            mend = did_you_mean(name.casefold(), schema) or f" Use one of: {', '.join(schema)}."
            if f".{name}" in MAP_SUFFIXES:
                mend = f' Put the file name in quotes: [maps."{key[-1]}.{name}"].'
            raise _MistakeError(inner, f"'{name}' is not known here.{mend}")
        if isinstance(wanted, dict):
            yield from _checked(value, wanted, inner)
        elif not wanted[0](value):
            raise _MistakeError(inner, f"'{name}' must be {wanted[1]}.")
        elif name != "version":
            yield inner, value
    if both := "solid" in schema and set(table.get("solid", ())) & set(table.get("free", ())):
        raise _MistakeError((*key, "free"), f"tile {min(both)} is both solid and free.")


def _is_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(type(each) is int for each in value)


def _holds(table: Any, key: Key) -> bool:
    return not key or (
        isinstance(table, dict) and key[0] in table and _holds(table[key[0]], key[1:])
    )


def _put(table: Any, key: Key, value: Any) -> None:
    """None removes the key, and with it the tables that are left empty."""
    if len(key) > 1:
        _put(inner := table.get(key[0], {}), key[1:], value)
        value = inner or None
    if value is None:
        table.pop(key[0], None)
    elif len(key) == 1 or key[0] not in table:
        table[key[0]] = value


_FLAG = (lambda value: isinstance(value, bool), "true or false, with no quotes")
_TILE_IDS = (_is_numbers, "a list of tile ids, such as [4, 17]")
_LAYERS = {
    "*": {
        "blocks": _FLAG,
        "drawn": _FLAG,
        "depth": (_DEPTHS.__contains__, "one of " + ", ".join(f'"{each}"' for each in _DEPTHS)),
    }
}
_START = (lambda value: _is_numbers(value) and len(value) == 2, "a column and a row, as in [12, 7]")
# A table is a dictionary, in which "*" is any name. A value is a test and the words for it.
_SCHEMA: dict[str, Any] = {
    "version": (
        lambda value: type(value) is int and value == VERSION,
        f"{VERSION}, with no quotes. A higher one needs a newer Tilewalker",
    ),
    "guess": _FLAG,
    "layers": _LAYERS,
    "tilesets": {"*": {"solid": _TILE_IDS, "free": _TILE_IDS}},
    "maps": {"*": {"start": _START, "layers": _LAYERS}},
}
_EXAMPLES = {
    "layers": "[layers.Houses] with blocks = true below it",
    "tilesets": "[tilesets.town] with solid = [4, 17] below it",
    "maps": '[maps."town.tmx"] with start = [12, 7] below it',
}
