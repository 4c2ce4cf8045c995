"""Opening and scrolling the standard map, in a 1280x720 window at zoom 2.

Arcade is timed at 256x256. Set ARCADE_SIDE=1024 to wait minutes for the full size.
"""

import os

import numpy as np

from benchmarks.support.contenders import apart, opening, scrolling
from benchmarks.support.maps import TILE, write_map
from benchmarks.support.table import Row


def million_cells(folder):
    for csv, target in ((False, 15), (True, None)):
        path = write_map(folder, 1024, csv=csv)
        own, peer = (_open(each, path, 1024, 3) for each in ("ours", "pyscroll_renderer"))
        measure = "Open to first frame, 1024x1024" + " as CSV" * csv
        yield Row(measure, own["seconds"], "s", "pyscroll", peer["seconds"], times_faster=target)


def sizes(folder):
    arcade_side = int(os.environ.get("ARCADE_SIDE", 256))
    maps = {side: write_map(folder, side) for side in (100, arcade_side, 1024, 4096)}
    yield from _opening_rows(maps, arcade_side)
    yield from _scrolling_rows(maps)


CASES = [million_cells, sizes]


def _open(contender, path, side, tries=1, frames=0):
    """The best of some tries."""
    results = [apart(opening, contender, path, side * TILE, frames) for _ in range(tries)]
    return {name: min(result[name] for result in results) for name in results[0]}


def _opening_rows(maps, arcade_side):
    ours = {side: _open("ours", path, side, 2, 100) for side, path in maps.items()}
    pyscroll = _open("pyscroll_renderer", maps[1024], 1024, 2, 100)
    arcade = _open("arcade_scene", maps[arcade_side], arcade_side, frames=30)
    tiny, large, huge, beside_arcade = (ours[side] for side in (100, 1024, 4096, arcade_side))
    square = f"{arcade_side}x{arcade_side}"

    def against(measure, name, unit, own, peer_name, peer, **target):
        return Row(measure, own[name], unit, peer_name, peer[name], **target)

    first = "Open to first frame"
    yield against(f"{first}, {square}", "seconds", "s", beside_arcade, "Arcade", arcade)
    yield against("Peak memory, 1024x1024", "megabytes", "MB", large, "pyscroll", pyscroll)
    yield against(f"Peak memory, {square}", "megabytes", "MB", beside_arcade, "Arcade", arcade)
    extra, huge_extra = (each["megabytes"] - tiny["megabytes"] for each in (large, huge))
    yield Row("Peak memory over 100x100, 1024x1024", extra, "MB", at_most=80)
    yield against(f"{first}, 4096x4096", "seconds", "s", huge, "1024x1024", large, times_at_most=16)
    yield against(
        "Peak memory, 4096x4096", "megabytes", "MB", huge, "1024x1024", large, times_at_most=16
    )
    yield Row("Peak memory over 100x100, 4096x4096", huge_extra, "MB", "1024x1024", extra)
    yield against("Frame, 1024x1024", "frame_ms", "ms", large, "pyscroll", pyscroll)
    yield against(f"Frame, {square}", "frame_ms", "ms", beside_arcade, "Arcade", arcade)


def _scrolling_rows(maps):
    sides = (100, 1024, 4096)
    quad, *runs = apart(scrolling, [(maps[side], side * TILE) for side in sides])
    medians = dict(zip(sides, map(np.median, runs), strict=True))
    for side, median in medians.items():
        yield Row(
            f"Frame, {side}x{side}", median, "ms", "one quad", np.median(quad), times_at_most=3
        )
    yield Row("Frame, 4096x4096", medians[4096], "ms", "100x100", medians[100], times_at_most=1.2)
    for name, times, target in [("4096x4096", runs[-1], 2), ("one quad", quad, None)]:
        slow, median = np.percentile(times, [99, 50])
        yield Row(
            f"Slowest 1% of frames, {name}", slow, "ms", "median", median, times_at_most=target
        )
