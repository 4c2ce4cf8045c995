"""One picture at one place: all that the view needs to draw a thing."""

from dataclasses import dataclass

from rpg.level.looks import Look
from rpg.space.grid import Box
from rpg.tiled.model import Point

STRIDES_A_TILE = 2  # frames of a walk cycle
_MOST_PICTURES = 32  # along each side of a box that is filled


@dataclass(frozen=True)
class Figure:
    look: Look
    position: Point
    facing: int = 0
    frame: int | None = None  # None: run through the frames by the clock
    heading: float = 0  # degrees clockwise from up, for a picture that turns
    lies_flat: bool = False  # under whoever stands on it
    slide: tuple[float, ...] = ()  # the tick at which it gets here, and its way right and down
    floor: int = 0

    def frame_at(self, seconds: float) -> int:
        sheet = self.look.sheet
        frame = int(seconds / sheet.frame_seconds) if self.frame is None else self.frame
        return frame % sheet.frames.shape[1]


def filling(box: Box, look: Look, frame: int | None) -> list[Figure]:
    """A picture, repeated to fill a box."""
    (left, top, right, bottom), (width, height) = box, look.size
    xs, ys = _middles(left, right, width), _middles(top, bottom, height)
    return [Figure(look, (x, y), frame=frame) for y in ys for x in xs]


def _middles(low: float, high: float, size: float) -> list[float]:
    """The middles of as many pictures of that size as fill a stretch."""
    count = min(max(1, round((high - low) / size)), _MOST_PICTURES)
    return [low + (high - low) * (index + 0.5) / count for index in range(count)]
