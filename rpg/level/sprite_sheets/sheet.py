"""A sprite sheet once it is cut, whatever form it came in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]

DOWN, LEFT, RIGHT, UP = range(4)
FACINGS = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
ACTIONS = ("idle", "attack", "hurt", "death")  # what a sheet may show besides walking


@dataclass(frozen=True, eq=False)
class Sheet:
    """Play takes sizes and hit shapes from `frames` alone. The `actions` are only drawn."""

    frames: Pixels  # [facing, frame, y, x, RGBA]; one facing, or down, left, right and up
    turning: bool = False  # one picture, pointing up, that is rotated to its heading
    frame_seconds: float = 0.125
    actions: Mapping[str, "Sheet"] = field(default_factory=dict)
    rise: float = 0  # of an action: how many pixels its centre is above that of the walk
    files: frozenset[Path] = frozenset()  # all that it was read from
    how: str = ""  # how it was cut, in words
    doubt: str = ""  # why that may be wrong, if the layout was guessed

    @property
    def size(self) -> tuple[int, int]:
        return self.frames.shape[3], self.frames.shape[2]

    @property
    def walks(self) -> bool:
        """Do its frames follow the distance walked, frame 0 standing, and not the clock?"""
        return len(self.frames) > 1
