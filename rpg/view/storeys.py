"""Floors, for sorting: all that is on a floor stands in front of all that is on those below."""

from collections.abc import Mapping

import numpy as np

from rpg.view.instancing import FLAT, FOOT, OVERHEAD, Rows

STOREY = 2**17  # added to a foot for each floor; more than the height of any map in pixels
LYING = -STOREY // 4  # added to the foot of a picture that lies on the ground
FloorsById = tuple[Mapping[int, int], Mapping[int, int]]  # of layers, and of objects


def raise_rows(rows: Rows, floors: int | list[int]) -> None:
    """In place. A flat tile of a floor covers those on lower floors, and nobody on its own."""
    floor, feet = np.broadcast_to(floors, len(rows)), rows[:, FOOT]
    raised = np.where(feet <= FLAT, 2 * LYING, feet) + floor * STOREY
    rows[:, FOOT] = np.where((floor > 0) & (feet < OVERHEAD), raised, feet)
