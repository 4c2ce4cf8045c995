"""`rpg check` on games of 50 maps, 500 items and 30 gates, from the command to the answer.

There is no peer: no other engine searches a game. The maps form a tree, 30 of whose 49 doorways are
gated, and each gate uses up a key. Coins matter, since the goal has a price. A game of 100 fetch
quests has the same game with 5 for its peer.
"""

import json
import random
import subprocess
import sys
import time

from benchmarks.support.table import Row
from tests.pictures import thing, write_map

MAPS, ITEMS, GATES = 50, 500, 30
SIDE = 41
TARGET_SECONDS = 10

# The name of gate n's key, how many keys are left out, and the answer.
GAMES = {
    "each gate its own key": ("key {}".format, 0, True),
    "any key fits any gate": (lambda _: "key", 0, True),
    "any key fits, and some are missing": (lambda _: "key", 3, True),
    "the last key behind its own gate": ("key {}".format, 0, False),
}


def large_games(folder):
    for name, (key, missing, expected) in GAMES.items():
        seconds, answer = _timed(write_game(folder, key, missing, locked_in=not expected))
        assert answer["finishable"] is expected, answer["problems"]
        dead_ends = sum(problem["code"] == "dead-end" for problem in answer["problems"])
        measure = f"Check {MAPS} maps: {name} ({dead_ends} dead ends)"
        yield Row(measure, seconds, "s", at_most=TARGET_SECONDS)


def quests(folder):
    (few, _), (many, answer) = (_timed(write_quests(folder, n)) for n in (5, 100))
    assert answer["finishable"], answer["problems"]
    yield Row("Check 100 independent quests", many, "s", "5 quests", few, times_at_most=5)


CASES = [large_games, quests]


def _timed(start):
    began = time.perf_counter()
    command = [sys.executable, "-m", "rpg", "check", "--json", str(start)]
    answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    return time.perf_counter() - began, answer


def write_quests(folder, count):
    """Each person wants a thing that appears once they have asked. The goal needs them all."""
    objects = [thing("spawn", shape=_point(1, 1))]
    objects.append(thing("goal", shape=_point(3, 1), requires=f"thanks:{count}"))
    for number in range(count):
        x, y, wanted = 2 + 6 * (number % 10), 4 + 4 * (number // 10), f"parcel {number}"
        asked, done = f"_asked {number}", f"_done {number}"
        quest = {"gives": asked, "text2": "Thank you!", "text2__takes": wanted}
        quest |= {"text2__gives": f"thanks, {done}", "text3": "Bye.", "text3__requires": done}
        objects.append(thing("npc", f"Person {number}", shape=_point(x, y), text="Help!", **quest))
        objects.append(thing("item", wanted, shape=_point(x + 3, y), requires=asked))
    rows = ["#" + "." * 62] * (4 * (count // 10) + 8)
    return write_map(folder / "quests.tmj", "\n".join(rows), objects=objects)


def write_game(folder, key, missing=0, *, locked_in=False, seed=1):
    """Map n hangs from one of the few before it. Returns the first."""
    dice = random.Random(seed)
    children = {index: [] for index in range(MAPS)}
    for index in range(1, MAPS):
        near = [each for each in range(max(0, index - 5), index) if len(children[each]) < 3]
        children[dice.choice(near)].append(index)
    gated = sorted([*dice.sample(range(1, MAPS - 1), GATES - 1), MAPS - 1])
    # A key lies on any of the eight maps before its gate's, so the gates can be opened in order.
    items = [(dice.randrange(max(0, gate - 8), gate), key(gate)) for gate in gated]
    if locked_in:
        items[-1] = MAPS - 1, key(MAPS - 1)
    for _ in range(missing):
        del items[dice.randrange(len(items) // 2, len(items))]
    items += [(dice.randrange(MAPS), "coin") for _ in range(ITEMS - len(items))]
    for index in range(MAPS):
        rows = _rooms(dice)
        objects = [thing("spawn", "start", shape=_point(2, 2))]
        free = [(x, y) for y in range(5, SIDE - 4) for x in range(1, SIDE - 1) if rows[y][x] == "."]
        gives = [name for home, name in items if home == index]
        for name, cell in zip(gives, dice.sample(free, len(gives)), strict=True):
            objects.append(thing("item", name, shape=_point(*cell)))
        for parent in (each for each in children if index in children[each]):
            rows[0][2] = "."
            objects.append(thing("door", shape=_cell(2, 0), to=f"{parent}.tmj", at=f"from {index}"))
        for x, child in zip((5, 15, 25), children[index], strict=False):
            rows[SIDE - 3][x - 1 : x + 2] = rows[SIDE - 2][x - 1 : x + 2] = "#.#"
            rows[SIDE - 1][x] = "."
            objects.append(thing("spawn", f"from {child}", shape=_point(x, SIDE - 2)))
            objects.append(thing("door", shape=_cell(x, SIDE - 1), to=f"{child}.tmj", at="start"))
            if child in gated:
                objects.append(thing("gate", shape=_cell(x, SIDE - 3), takes=key(child)))
        if index == MAPS - 1:
            objects.append(thing("goal", shape=_point(SIDE - 3, 2), takes="coin:100"))
        write_map(folder / f"{index}.tmj", "\n".join(map("".join, rows)), objects=objects)
    return folder / "0.tmj"


def _rooms(dice):
    """Sixteen rooms, with a gap one tile wide in each wall between two."""
    rows = [["#" if not (x % 10 and y % 10) else "." for x in range(SIDE)] for y in range(SIDE)]
    for wall in range(10, SIDE - 1, 10):
        for start in range(0, SIDE - 1, 10):
            rows[wall][start + dice.randint(2, 7)] = rows[start + dice.randint(2, 7)][wall] = "."
    return rows


def _cell(column, row):
    return {"x": column * 16, "y": row * 16, "width": 16, "height": 16}


def _point(column, row):
    return {"x": column * 16 + 8, "y": row * 16 + 8, "point": True}
