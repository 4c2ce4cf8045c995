"""What a tick reports, for the view to show and sound."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from rpg.level.looks import Look
from rpg.sim.figure import Figure
from rpg.tiled.model import Point


class EventKind(StrEnum):
    """Each is equal to its name in lower case."""

    SHOT, SWING, SPARK, HIT, KILL, CRASH = auto(), auto(), auto(), auto(), auto(), auto()
    HURT, CAUGHT, RESPAWN = auto(), auto(), auto()
    PICKUP, GAIN, POWER, CHEST, SWITCH, GATE = auto(), auto(), auto(), auto(), auto(), auto()
    LOCKED, NOTICE = auto(), auto()
    TALK, PAGE, SELECT = auto(), auto(), auto()
    DOOR, CROSSED, WRAPPED, JUMP = auto(), auto(), auto(), auto()
    QUEST, SOUND, COMMAND = auto(), auto(), auto()
    USED, SLID, BROKE, COUNTDOWN = auto(), auto(), auto(), auto()
    SHUT, OPENED, WIND_UP, PHASE = auto(), auto(), auto(), auto()
    LEVEL, WON, OVER = auto(), auto(), auto()

    def __repr__(self) -> str:
        return repr(self.value)


KINDS_BY_NAME: dict[str, str] = {kind.value: kind for kind in EventKind}


@dataclass(frozen=True)
class Event:
    kind: str  # an EventKind, unless someone's own class has made up another
    position: Point  # in pixel space, on the map that the player is then on
    text: str = ""  # for the player to read
    look: Look | None = field(default=None, compare=False, repr=False)  # a picture to go with it
    heading: float = 0  # of that picture
    fallen: Figure | None = field(default=None, compare=False, repr=False)  # killed or caught
