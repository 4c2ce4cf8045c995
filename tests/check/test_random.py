"""The checker against a plain search and the real game. TILEWALKER_PUZZLES=3000 tries more."""

import json
import os
from collections import Counter

from rpg.checker import check
from rpg.level.placed_object import CLASSES
from tests.check.clutter import write_clutter
from tests.check.games import codes, fault, wins
from tests.check.puzzles import Puzzle

PUZZLES = int(os.environ.get("TILEWALKER_PUZZLES", 80))


def judge_puzzle(folder, seed):
    """Returns the verdict, and whether there is a dead end."""
    puzzle = Puzzle(seed)
    report = check(start := puzzle.write(folder))
    found = report.finishable, "dead-end" in codes(report)
    assert not report.finishable or wins(start, report), f"seed {seed}"
    if report.finishable is None:
        reason = fault(report, "unknown").message
        assert puzzle.stakes or "gathers no more" in reason or "from afar" in reason, f"seed {seed}"
    elif expected := puzzle.solve():
        unsure = report.finishable and not (found[1] or report.verdicts[0].all_dead_ends)
        assert found == (expected[0], expected[1] and not unsure), f"seed {seed}"
    return found


def test_puzzles_agree_with_a_plain_search_and_their_solutions_win(tmp_path):
    seen, classes = Counter(), set()
    for seed in range(PUZZLES):
        (folder := tmp_path / str(seed)).mkdir()
        seen[judge_puzzle(folder, seed)] += 1
        layers = json.loads((folder / "0.tmj").read_text())["layers"]
        classes.update(each["type"] for layer in layers for each in layer.get("objects", ()))
    assert classes == {name for name, c in CLASSES.items() if c.__module__.startswith("rpg.")}
    assert (
        min(seen[each] for each in ((True, True), (True, False), (False, False))) >= PUZZLES // 20
    )
    assert seen[None, False] <= 0.04 * PUZZLES


def test_solutions_win_on_cluttered_maps(tmp_path):
    won = 0
    for seed in (95, *range(PUZZLES // 4)):  # on map 95, the way brushes past a paid gate
        report = check(path := write_clutter(tmp_path / f"{seed}.tmj", seed), max_steps=200_000)
        assert not report.finishable or wins(path, report), f"seed {seed}"
        won += bool(report.finishable)
    assert won >= PUZZLES // 12
