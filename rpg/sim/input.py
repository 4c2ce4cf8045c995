"""What a player, a replay or a computer player asks for in one tick."""

import math
from dataclasses import dataclass

from rpg.tiled.model import Point

TICKS_A_SECOND = 60


@dataclass(frozen=True)
class Input:
    """The buttons say what is held. A press acts once, and must be let go before it acts again."""

    move: Point = (0, 0)  # as on the screen, but y down; longer than 1 counts as 1
    fire: bool = False
    interact: bool = False
    run: bool = False
    attack: bool = False
    goto: Point | None = None  # a pixel to walk to; the walk goes on in later ticks
    choice: int | None = None  # picks a dialogue's choice, counted from 0
    skip: bool = False  # runs a script on to its next choice, or its end
    use: str = ""  # the name of an item to use up; like a button, it acts once while it is held

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (*self.move, *(self.goto or ())))):
            raise ValueError("move and goto must be finite numbers")


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)
