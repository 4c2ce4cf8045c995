"""Areas of the window, in dots from its top-left corner."""

from typing import NamedTuple

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre_x(self) -> int:
        return self.x + self.width // 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, margin: int) -> "Rect":
        return Rect(
            self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin
        )

    def below(self, height: int) -> "Rect":
        """What is left once that much is taken off the top."""
        return self._replace(y=self.y + height, height=self.height - height)
