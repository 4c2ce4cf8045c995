from collections import Counter

import pytest

from rpg.author.check import check
from tests.check.clutter import write_clutter
from tests.check.games import codes, played
from tests.check.puzzles import Puzzle

BATCH = 100


@pytest.mark.parametrize("first", range(0, 400, BATCH))
def test_puzzles_agree_with_a_plain_search_and_their_walkthroughs_win(tmp_path, first):
    seen = Counter()
    for seed in range(first, first + BATCH):
        puzzle = Puzzle(seed)
        if (expected := puzzle.solve()) is None:
            continue
        folder = tmp_path / str(seed)
        folder.mkdir()
        report = check(start := puzzle.write(folder))
        assert (report.finishable, "dead-end" in codes(report)) == expected, f"seed {seed}"
        if report.finishable:
            assert played(start, report.verdicts[0].steps).outcome == "won", f"seed {seed}"
        for steps in report.verdicts[0].dead_ends[:1]:
            assert played(start, steps).outcome is None, f"seed {seed}"
        seen[expected] += 1
    assert seen.total() > 0.75 * BATCH
    assert min(seen[each] for each in ((True, True), (True, False), (False, False))) >= 5


def test_walkthroughs_win_on_cluttered_maps(tmp_path):
    wins = 0
    for seed in range(40):
        report = check(path := write_clutter(tmp_path / f"{seed}.tmj", seed), max_steps=200_000)
        if report.finishable:
            assert played(path, report.verdicts[0].steps).outcome == "won", f"seed {seed}"
            wins += 1
    assert wins >= 15
