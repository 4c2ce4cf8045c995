"""What a check finds, and how its messages name things."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from rpg.level.counters import Amounts
from rpg.level.level import Level
from rpg.level.placed import Placed, describe
from rpg.level.shapes import object_outline
from rpg.tiled.model import Layer, MapObject, Point

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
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


def at_object(
    severity: Severity, code: str, level: Level, layer: Layer, obj: MapObject, fault: str
) -> Problem:
    placed = level.by_id.get(obj.id)
    centre = (
        placed.position if placed else object_outline(level.source, level.grid, layer, obj).centre
    )
    subject = f"{placed or describe(obj)} at {tile(level, centre)}"
    return Problem(severity, code, level.path, fault, obj.id, subject, centre)


def at_thing(severity: Severity, code: str, thing: Placed, fault: str) -> Problem:
    return at_object(severity, code, thing.level, thing.layer, thing.source, fault)


def tile(level: Level, point: Point) -> str:
    return "tile {},{}".format(*level.pixel_to_tile(*point))


def named(thing: Placed) -> str:
    """As in "the gate 'north' (object 7 in cellar.tmx, tile 3,4)"."""
    name = f" '{thing.name}'" if thing.name else ""
    where = f"object {thing.id} in {thing.level.path.name}, {tile(thing.level, thing.position)}"
    return f"the {thing.class_name}{name} ({where})"


def amounts(counters: Amounts) -> str:
    """As an author writes them."""
    return ", ".join(name if count == 1 else f"{name}:{count}" for name, count in counters)
