"""One picture at one place: all that the view needs to draw a thing."""

from dataclasses import dataclass

from rpg.level.looks import Look
from rpg.tiled.model import Point

STRIDES_A_TILE = 2  # frames of a walk cycle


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
