"""How many maps Arcade fails to load, alone and when given `rpg.parse_map`'s result."""

import contextlib
import io
from pathlib import Path

import rpg
from benchmarks.support.table import Row
from rpg.level.games import list_maps
from rpg.view.offscreen import offscreen_context

CHECKOUT = Path(__file__).resolve().parents[1]
FOLDERS = [CHECKOUT / "tests" / "format-cases", CHECKOUT.parent / "shared" / "real-maps"]


def failures(paths, parse):
    import arcade

    failed = 0
    for path in paths:
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                arcade.TileMap(tiled_map=parse(path), lazy=True)
        except Exception:
            failed += 1
    return failed


def arcade_failures(_folder):
    import pytiled_parser

    offscreen_context()
    for folder in filter(Path.is_dir, FOLDERS):
        paths = [listing.path for listing in list_maps(folder)]
        ours, alone = (failures(paths, each.parse_map) for each in (rpg, pytiled_parser))
        measure = f"Arcade fails on, of {len(paths)} in {folder.name}"
        yield Row(measure, ours, "maps", "alone", alone)


CASES = [arcade_failures]
