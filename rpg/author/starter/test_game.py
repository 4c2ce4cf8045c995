"""Run `pytest` in this folder. `rpg.testing` has helpers for more tests."""

from pathlib import Path

import rpg


def test_the_game_can_be_finished() -> None:
    report = rpg.check(Path(__file__).parent)
    assert report.finishable, report.problems
    assert report.solution, report.failure
