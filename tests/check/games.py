"""Small games for the checker's tests."""

import json

import rpg
from rpg.checker import check
from tests.pictures import thing


def add_tile_layer(path, cells, name="extra", **properties):
    document = json.loads(path.read_text())
    width, height = document["width"], document["height"]
    document["layers"].append(
        {
            "id": len(document["layers"]) + 1,
            "type": "tilelayer",
            "name": name,
            "width": width,
            "height": height,
            "data": [3 * ((x, y) in cells) for y in range(height) for x in range(width)],
            "properties": thing("", **properties)["properties"],
        }
    )
    path.write_text(json.dumps(document))


def codes(report):
    return sorted(problem.code for problem in report.problems)


def fault(report, code):
    (problem,) = (each for each in report.problems if each.code == code)
    return problem


def wins(path, report):
    """Does the report's solution win a game that the checker has had no hand in?"""
    assert report.solution is not None, report.failure
    game = rpg.Game(rpg.load_level(path), seed=1)
    for each in report.solution:
        game.tick(each)
    return game.outcome == "won"


def finished(path, **limits):
    """Check a game that should be finishable, and see its solution win."""
    report = check(path, **limits)
    assert report.finishable is True, report.problems
    assert wins(path, report)
    return report
