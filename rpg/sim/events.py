"""What a tick reports, for the view to show and sound."""

from dataclasses import dataclass, field

from rpg.level.looks import Look
from rpg.tiled.model import Point


@dataclass(frozen=True)
class Event:
    kind: str  # docs/python.md lists them
    position: Point  # in pixel space, on the map that the player is then on
    text: str = ""  # for the player to read
    look: Look | None = field(
        default=None, compare=False, repr=False
    )  # a picture that goes with it
    heading: float = 0  # of that picture
