"""Short messages that come and go."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rpg import language
from rpg.view.ui import font
from rpg.view.ui.colours import INK, PAPER, Colour, faded
from rpg.view.ui.layout import CENTRE, Rect

if TYPE_CHECKING:  # importing this would load OpenGL
    from rpg.view.ui.batch import UiBatch

_MAX_TOASTS = 3
_MAX_LINES = 6
_WIDTH = 300
_FADE_SECONDS = 0.25
_READING_SPEED = 18  # characters a second


@dataclass
class Toast:
    text: str
    colour: Colour
    seconds: float  # until it is gone
    age: float = 0

    @property
    def opacity(self) -> float:
        return min(1, 2 * self.age / _FADE_SECONDS, self.seconds / _FADE_SECONDS)


class Toasts:
    def __init__(self, limit: int = _MAX_TOASTS) -> None:
        self.showing: list[Toast] = []
        self._limit = limit

    def add(self, text: str, colour: Colour = PAPER, seconds: float = 0) -> None:
        """A text that is showing already stays longer, rather than showing twice."""
        seconds = seconds or min(20, 1.6 + font.width_of(text) / font.NARROW / _READING_SPEED)
        if twin := next((each for each in self.showing if each.text == text), None):
            twin.seconds = seconds
            return
        if len(self.showing) == self._limit:
            self.showing.remove(min(self.showing, key=lambda each: each.seconds))
        self.showing.append(Toast(text, colour, seconds))

    def advance(self, seconds: float) -> None:
        for toast in self.showing:
            toast.seconds -= seconds
            toast.age += seconds
        self.showing = [toast for toast in self.showing if toast.seconds > 0]

    def draw(self, ui: UiBatch, y: int, *, upwards: bool = False) -> None:
        """In a column that starts at y."""
        for toast in self.showing:
            lines = font.wrap_evenly(toast.text, _WIDTH)[:_MAX_LINES]
            width, height = max(map(font.width_of, lines)) + 12, len(lines) * font.LINE_HEIGHT + 4
            area = Rect((ui.width - width) // 2, y - height * upwards, width, height)
            ui.fill_rounded(area, faded(INK, 0.85 * toast.opacity))
            colour = faded(toast.colour, toast.opacity)
            ui.lines(lines, area.centre_x, area.y + 2, colour, align=CENTRE)
            y += -height - 2 if upwards else height + 2

    def draw_large(self, ui: UiBatch, y: int) -> None:
        """The latest, as a headline."""
        for toast in self.showing[-1:]:
            ui.headline(language.text(toast.text), y, faded(toast.colour, toast.opacity))
