"""Animations that play once where something happened."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rpg.level.level import Level
from rpg.level.looks import Look
from rpg.sim.events import Event
from rpg.tiled.model import Point
from rpg.view.stage.sprites import Turned

_MOST = 256
_FRAME_SECONDS = 0.065
_QUICK_FRAME_SECONDS = 0.04  # a blow must be over before the next can start
_LONGEST_SECONDS = 1.2
_USUAL = {"pickup": "spark", "chest": "spark", "respawn": "puff", "gate": "puff"}


class EventAnimation(NamedTuple):
    look: Look
    at: Point  # on the world's canvas
    heading: float
    start: float
    seconds: float


class EventAnimations:
    def __init__(self) -> None:
        self.playing: deque[EventAnimation] = deque(maxlen=_MOST)

    def advance(self, events: Iterable[Event], level: Level, origin: Point, now: float) -> None:
        """`origin` is where the level's canvas lies in its world."""
        self.playing = deque((one for one in self.playing if now < one.start + one.seconds), _MOST)
        for event in events:
            usual = _USUAL.get(event.kind)
            if look := event.look or (usual and level.look(None, usual)):
                x, y = level.grid.pixel_to_canvas(*event.position)
                each = _QUICK_FRAME_SECONDS if event.kind in ("swing", "spark") else _FRAME_SECONDS
                seconds = min(max(look.sheet.frames.shape[1], 3) * each, _LONGEST_SECONDS)
                at = x + origin[0], y + origin[1]
                self.playing.append(EventAnimation(look, at, event.heading, now, seconds))

    def sprites(self, origin: Point, now: float) -> Iterator[Turned]:
        for look, at, heading, start, seconds in self.playing:
            x, y = round(at[0] - origin[0]), round(at[1] - origin[1])
            count = look.sheet.frames.shape[1]
            frame = min(max(int((now - start) / seconds * count), 0), count - 1)
            yield look, frame, x, y, heading, y + look.size[1]
