"""Seeded block puzzles on one small map, and a plain search of them tile by tile."""

import random

from tests.pictures import thing, write_map

COLUMNS, ROWS = 6, 4
_STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class BlockPuzzle:
    """The goal lies beyond a gate in the east wall, which is open while enough plates are down."""

    stakes = None

    def __init__(self, seed):
        dice = random.Random(seed)
        room = [(x, y) for x in range(COLUMNS) for y in range(ROWS)]
        row = dice.randrange(ROWS)
        self.gate, self.goal = (COLUMNS, row), (COLUMNS + 2, row)
        inner = [(x, y) for x, y in room if 0 < x < COLUMNS - 1 and 0 < y < ROWS - 1]
        self.blocks = dice.sample(inner, dice.choice([1, 1, 2]))
        free = [each for each in room if each not in self.blocks]
        far = [each for each in free if each[0] < COLUMNS - 1]
        self.plates = dice.sample(far, dice.choice([0, 1, 1, 1, 2]))
        self.start, *walls = dice.sample(
            [e for e in free if e not in self.plates], dice.randint(3, 6)
        )
        self.floor = {*room, self.gate, (COLUMNS + 1, row), self.goal} - set(walls)
        self.heavy = dice.random() < 0.3

    def write(self, folder):
        marks = dict.fromkeys(self.floor, ".") | dict.fromkeys(self.plates, "p")
        marks |= dict.fromkeys(self.blocks, "b") | {self.start: "@"}
        marks |= {self.gate: "g"} if self.plates else {}
        rows = ("".join(marks.get((x, y), "#") for x in range(COLUMNS + 3)) for y in range(ROWS))
        x, y = self.goal
        return write_map(
            folder / "0.tmj",
            "\n".join(rows),
            b=thing("pushable"),
            p=thing("plate", gives="_down", heavy=self.heavy),
            g=thing("gate", requires=f"_down:{len(self.plates) or 1}", automatic=True),
            objects=[
                thing("goal", shape={"x": x * 16 + 6, "y": y * 16 + 6, "width": 4, "height": 4})
            ],
        )

    def solve(self):
        """Can it be won, and has it a dead end?"""
        start = self.start, frozenset(self.blocks)
        sources, waiting = {start: []}, [start]
        for state in waiting:
            for after in self._moves(*state) if state[0] != self.goal else ():
                waiting += [after] * (after not in sources)
                sources.setdefault(after, []).append(state)
        alive = [each for each in sources if each[0] == self.goal]
        seen = set(alive)
        for state in alive:
            alive += set(sources[state]) - seen
            seen.update(sources[state])
        return bool(alive), bool(alive) and len(seen) < len(sources)

    def _moves(self, player, blocks):
        ground = self.floor if blocks.issuperset(self.plates) else self.floor - {self.gate}
        for dx, dy in _STEPS:
            to, beyond = (player[0] + dx, player[1] + dy), (player[0] + 2 * dx, player[1] + 2 * dy)
            if to in ground and to not in blocks:
                yield to, blocks
            elif to in blocks and beyond in ground and beyond not in blocks:
                yield player, blocks - {to} | {beyond}
