"""`tcod.path`, for the one way in which flow fields call it."""

from typing import Any

import numpy as np
from page import fillDistances
from pyodide.ffi import to_js


def dijkstra2d(distance: Any, cost: Any, cardinal: int, diagonal: int, *, out: Any) -> None:
    """Steps from the one node at 0, over nodes that cost 1, within a border that costs 0."""
    assert (cardinal, diagonal) == (1, 0)
    arrays = to_js(distance.ravel()), to_js(cost.ravel())
    steps = fillDistances(*arrays, distance.shape[1], int(distance.argmin()))
    out[:] = np.frombuffer(steps.to_bytes(), out.dtype).reshape(out.shape)
