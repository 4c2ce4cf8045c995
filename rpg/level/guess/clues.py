"""What another game's door says of where the player arrives.

The other map is not opened until the door is taken, so the clues travel as the door's `at`.
"""

import json
from typing import NamedTuple, Self

from rpg.tiled.model import Point

_PREFIX = "clues:"


class ArrivalClues(NamedTuple):
    came_from: str  # the file name of the door's own map
    door_name: str
    names: tuple[str, ...]  # the door's values, any of which may name an object on the other map
    point: Point | None  # a tile or a pixel; only the other map can tell which
    door_position: Point

    def as_text(self) -> str:
        return _PREFIX + json.dumps(self)

    @classmethod
    def from_text(cls, at: str) -> Self | None:
        """None for any other `at`."""
        if not at.startswith(_PREFIX):
            return None
        try:
            came_from, door_name, names, point, (x, y) = json.loads(at.removeprefix(_PREFIX))
            point = (float(point[0]), float(point[1])) if point else None
            return cls(
                str(came_from), str(door_name), tuple(map(str, names)), point, (float(x), float(y))
            )
        except (ValueError, TypeError, LookupError):
            return None
