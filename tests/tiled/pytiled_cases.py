"""The format cases, by what their README says that pytiled-parser makes of each."""

import re
from pathlib import Path

import numpy as np

CASES = Path(__file__).parents[1] / "format-cases"
_README = (CASES / "README.md").read_text("utf-8")
_ROWS = re.findall(r"^\| `(.+?\.(?:tmx|tmj|json))` \|.*?\|.*?\| (.*?) \|", _README, re.MULTILINE)

MAPS = [CASES / name for name, _ in _ROWS]
CORRECT = [CASES / name for name, result in _ROWS if result.startswith("ok")]
assert (len(MAPS), len(CORRECT)) == (58, 33)


def same_walls(one, other):
    masks = (level.walls.masks[level.walls.cells] for level in (one, other))
    return one.walls.bounds == other.walls.bounds and np.array_equal(*masks)
