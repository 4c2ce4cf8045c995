"""Small games for the checker's tests."""

import json

import rpg
from rpg.author.check import check
from tests.autoplay import carry_out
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


def played(path, steps):
    game = rpg.Game(rpg.load_level(path))
    carry_out(game, steps)
    return game


def finished(path, **limits):
    """Check a game that should be finishable, and see its walkthrough win."""
    report = check(path, **limits)
    assert report.finishable is True, report.problems
    assert played(path, report.verdicts[0].steps).outcome == "won"
    return report
