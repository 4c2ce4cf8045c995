"""Sixty ticks a second, at any frame rate."""

from rpg.sim.input import TICKS_A_SECOND

_MOST_TICKS = 8  # in a frame. What a stall owes beyond that is dropped, not raced through.


class Pace:
    def __init__(self) -> None:
        self.blend = 0.0  # how far the present is from the last tick to the next, from 0 to 1

    def ticks_in(self, seconds: float) -> int:
        """The ticks that fall due in a frame of that length."""
        due, self.blend = divmod(self.blend + seconds * TICKS_A_SECOND, 1)
        return min(int(due), _MOST_TICKS)
