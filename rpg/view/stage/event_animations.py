"""Animations that play once where something happened."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from rpg.level.level import Level
from rpg.level.looks import Look
from rpg.sim.events import Event
from rpg.tiled.model import Point
from rpg.view.quads import Quads
from rpg.view.stage.sprites import Sprites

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
        if any(now >= each.start + each.seconds for each in self.playing):
            going = [each for each in self.playing if now < each.start + each.seconds]
            self.playing = deque(going, _MOST)
        for event in events:
            usual = _USUAL.get(event.kind)
            if look := event.look or (usual and level.look(None, usual)):
                x, y = level.grid.pixel_to_canvas(*event.position)
                each = _QUICK_FRAME_SECONDS if event.kind in ("swing", "spark") else _FRAME_SECONDS
                seconds = min(max(look.sheet.frames.shape[1], 3) * each, _LONGEST_SECONDS)
                at = x + origin[0], y + origin[1]
                self.playing.append(EventAnimation(look, at, event.heading, now, seconds))

    def add_to(self, quads: Quads, sprites: Sprites, origin: Point, now: float) -> None:
        by_look: dict[Look, list[tuple[float, ...]]] = {}
        for each in self.playing:
            row = *each.at, each.heading, (now - each.start) / each.seconds
            by_look.setdefault(each.look, []).append(row)
        for look, rows in by_look.items():
            x, y, heading, played = np.transpose(rows)
            x, y, frames = (
                np.rint(x - origin[0]),
                np.rint(y - origin[1]),
                sprites.regions(look.sheet)[0],
            )
            shown = frames[np.clip(played * len(frames), 0, len(frames) - 1).astype(int)]
            quads.add(x, y, shown, size=look.size, rotation=heading, foot=y + look.size[1])
