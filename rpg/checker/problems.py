"""What a check finds, and how its messages name things."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from rpg.level.has_properties import RawProperties
from rpg.level.level import Level
from rpg.level.placed_object import describe
from rpg.level.shapes import object_outline
from rpg.sim.thing import Thing
from rpg.tiled.model import Layer, MapObject, Point

Severity = Literal["error", "warning"]
_STAND_IN = -1000  # an id that no object has
_JSON_KEYS = ("severity", "code", "file", "object", "message")


@dataclass(frozen=True, eq=False)
class Problem(Mapping[str, Any]):
    """As a mapping, it is what `--json` prints."""

    severity: Severity
    code: str
    file: Path
    fault: str  # what is wrong, and the mend
    object: int | None = None
    subject: str = ""  # the object and its tile
    position: Point | None = None

    @property
    def message(self) -> str:
        return f"{self.subject}: {self.fault}" if self.subject else self.fault

    def __getitem__(self, key: str) -> Any:
        return shown(self.file) if key == "file" else {k: getattr(self, k) for k in self}[key]

    def __iter__(self) -> Iterator[str]:
        return iter(_JSON_KEYS)

    def __len__(self) -> int:
        return len(_JSON_KEYS)

    def __hash__(self) -> int:
        return hash((self.file, self.message))


def at_object(
    severity: Severity, code: str, level: Level, layer: Layer, obj: MapObject, fault: str
) -> Problem:
    placed = level.by_id.get(obj.id)
    at = placed.position if placed else object_outline(level.source, level.grid, layer, obj).centre
    subject = f"{placed or describe(obj)} at {tile(level, at)}"
    return Problem(severity, code, level.path, fault, obj.id, subject, at)


def at_thing(severity: Severity, code: str, thing: Thing | Path, fault: str) -> Problem:
    if isinstance(thing, Path) or is_stand_in(thing):
        return Problem(
            severity, code, thing if isinstance(thing, Path) else thing.level.path, fault
        )
    return at_object(severity, code, thing.level, thing.layer, thing.source, fault)


def stand_in(level: Level, name: str) -> Thing:
    """Takes the part of a thing for what is on no map, such as an item in the inventory."""
    written = RawProperties({}, frozenset(), level.path, lambda *_: None)
    return Thing(level, Layer(id=0), MapObject(_STAND_IN, name=name), written)


def is_stand_in(thing: Thing) -> bool:
    return thing.id == _STAND_IN


def shown(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def tile(level: Level, point: Point) -> str:
    return "tile {},{}".format(*level.pixel_to_tile(*point))


def named(thing: Thing) -> str:
    """As in "the gate 'north' (object 7 in cellar.tmx, tile 3,4)"."""
    if is_stand_in(thing):
        return f"the {thing.name}"
    name = f" '{thing.name}'" if thing.name else ""
    where = f"object {thing.id} in {thing.level.path.name}, {tile(thing.level, thing.position)}"
    return f"the {thing.class_name}{name} ({where})"
