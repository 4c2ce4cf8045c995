"""Animations that play once where something happened."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from rpg.level.level import Level
from rpg.level.looks import Look
from rpg.sim.events import Event
from rpg.sim.figure import Figure
from rpg.tiled.model import Point
from rpg.view.stage.sprites import Turned

_MOST = 256
_FRAME_SECONDS = 0.065
_QUICK_FRAME_SECONDS = 0.04  # a blow must be over before the next can start
_LONGEST_SECONDS = 1.2
_LONGEST_DEATH_SECONDS = 0.9  # a caught player must be gone before coming back
_LYING_SECONDS = 0.25
_USUAL = {"pickup": "spark", "chest": "spark", "respawn": "puff", "gate": "puff"}
_USUAL |= {"used": "spark", "slid": "puff"}


class EventAnimation(NamedTuple):
    look: Look
    at: Point  # on the world's canvas
    heading: float
    start: float
    seconds: float


class _Death(NamedTuple):
    figure: Figure
    level: Level
    start: float
    seconds: float


class EventAnimations:
    def __init__(self) -> None:
        self.playing: deque[EventAnimation] = deque(maxlen=_MOST)
        self._deaths: deque[_Death] = deque(maxlen=_MOST)

    def clear(self) -> None:
        self.playing.clear()
        self._deaths.clear()

    def advance(self, events: Iterable[Event], level: Level, origin: Point, now: float) -> None:
        """`origin` is where the level's canvas lies in its world."""
        self.playing = deque((one for one in self.playing if now < one.start + one.seconds), _MOST)
        lying = (one for one in self._deaths if now < one.start + one.seconds + _LYING_SECONDS)
        self._deaths = deque((one for one in lying if one.level is level), _MOST)
        for event in events:
            start = now
            if event.fallen and (death := event.fallen.look.sheet.actions.get("death")):
                seconds = min(death.frames.shape[1] * death.frame_seconds, _LONGEST_DEATH_SECONDS)
                figure = replace(event.fallen, look=event.fallen.look.doing("death"))
                self._deaths.append(_Death(figure, level, now, seconds))
                start += seconds + _LYING_SECONDS  # the body then vanishes in its explosion
            usual = _USUAL.get(event.kind)
            if look := event.look or (usual and level.look(None, usual)):
                x, y = level.grid.pixel_to_canvas(*event.position)
                each = _QUICK_FRAME_SECONDS if event.kind in ("swing", "spark") else _FRAME_SECONDS
                seconds = min(max(look.sheet.frames.shape[1], 3) * each, _LONGEST_SECONDS)
                at = x + origin[0], y + origin[1]
                self.playing.append(EventAnimation(look, at, event.heading, start, seconds))

    def dying(self, now: float) -> Iterator[Figure]:
        for figure, _, start, seconds in self._deaths:
            count = figure.look.sheet.frames.shape[1]
            yield replace(figure, frame=_frame_at((now - start) / seconds, count))

    def sprites(self, origin: Point, now: float, lift: float = 0) -> Iterator[Turned]:
        """`lift` is added to each foot."""
        for look, at, heading, start, seconds in self.playing:
            if start - now < _FRAME_SECONDS:
                x, y = round(at[0] - origin[0]), round(at[1] - origin[1])
                frame = _frame_at((now - start) / seconds, look.sheet.frames.shape[1])
                yield look, frame, x, y, heading, y + look.size[1] + lift


def _frame_at(share: float, count: int) -> int:
    return min(max(int(share * count), 0), count - 1)
