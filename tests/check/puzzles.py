"""Seeded random puzzles, and a plain exhaustive search that shares no code with the checker.

A puzzle is rooms on a grid, joined by corridors one tile wide. Each corridor is open, shut, or has
one thing in its middle; each room has at most one thing, which can be walked round. So the whole
game is a small graph, and the search below tries every move in every state of it.

Lava in a corridor catches the player, and so does a guard in a room. With one life, lava is a wall.
With endless lives, one who has just come back is safe for a moment and may get across.
"""

import random
from collections import Counter
from dataclasses import dataclass, field

from tests.check.games import add_tile_layer
from tests.pictures import thing, write_map

PITCH = 8  # a room is 5 tiles a side, and a corridor 3 long
NAMES = ("key", "coin", "gem")
WAYS = {(1, 0): "right", (-1, 0): "left", (0, 1): "down", (0, -1): "up"}
_MOST_STATES = 2500
_MOST_HELD = 12  # of a counter that can be had without end


@dataclass(eq=False)
class Part:
    kind: str
    requires: dict = field(default_factory=dict)
    unless: dict = field(default_factory=dict)
    gives: dict = field(default_factory=dict)
    takes: dict = field(default_factory=dict)
    to: tuple | None = None  # a door's room, or the room that a ledge drops into
    other: "Part | None" = None  # a second speech, or a choice

    def applies(self, held):
        return all(held[name] >= n for name, n in self.requires.items()) and all(
            held[name] < n for name, n in self.unless.items()
        )

    def allows(self, held):
        return self.applies(held) and all(held[name] >= n for name, n in self.takes.items())

    def properties(self, prefix=""):
        return {
            prefix + part: ", ".join(f"{name}:{n}" for name, n in getattr(self, part).items())
            for part in ("requires", "unless", "gives", "takes")
            if getattr(self, part)
        }


class Puzzle:
    """A room is (map, column, row). A place is a room or a corridor, which is a pair of rooms."""

    def __init__(self, seed):
        self.properties = {}  # of each map
        self.dice = dice = random.Random(seed)
        self.maps, self.columns, self.rows = dice.choice(
            [(1, 3, 2), (2, 2, 2), (1, 3, 3), (2, 3, 1)]
        )
        self.rooms = [
            (m, c, r)
            for m in range(self.maps)
            for c in range(self.columns)
            for r in range(self.rows)
        ]
        self.weapon = dice.choice([{}, {}, {"gem": 1}])
        self.tricky = dice.random() < 0.5  # with counters of which more is not always better
        self.stakes = dice.choice([{}, {}, {"health": 1}, {"health": 1, "lives": 1}])
        self.start, goal, *others = dice.sample(self.rooms, len(self.rooms))
        self.corridors = [
            (room, to)
            for room in self.rooms
            for to in ((room[0], room[1] + 1, room[2]), (room[0], room[1], room[2] + 1))
            if to in self.rooms and dice.random() < 0.85
        ]
        self.parts = {goal: Part("goal", requires=self._some(0.5))}
        self.parts |= {room: self._in_room() for room in others}
        for home, away in ((0, 1), (1, 0))[: 2 * (self.maps - 1)]:
            if free := [room for room in others if room[0] == home]:
                to = dice.choice([room for room in self.rooms if room[0] == away])
                self.parts[dice.choice(free)] = Part("door", requires=self._some(0.2), to=to)
        self.parts |= {way: self._in_corridor(way) for way in self.corridors if dice.random() < 0.6}

    def _some(self, chance=1.0):
        name, count = self.dice.choice(NAMES), self.dice.choice([1, 1, 1, 2])
        return {name: count} if self.dice.random() < chance else {}

    def _terms(self, kind, gives=1.0, takes=0.15, requires=0.15):
        unless = self._some(0.15 * self.tricky)
        return Part(kind, self._some(requires), unless, self._some(gives), self._some(takes))

    def _in_room(self):
        kinds = ["item"] * 5 + ["chest", "switch", "monster", "speech", "choice", "toggle", "farm"]
        kinds += ["sign", "spawner", "light"] + ["guard"] * 2 * bool(self.stakes)
        part = self._terms(kind := self.dice.choice(kinds))
        if kind in ("speech", "choice"):
            part = self._terms(kind, gives=0.5, takes=0, requires=0)
            part.other = self._terms("", takes=0.6, requires=0.5)
        elif kind in ("toggle", "farm", "spawner"):
            part.takes = {}
        elif kind in ("light", "guard"):
            part = Part(kind)
        return part

    def _in_corridor(self, way):
        kinds = ["gate"] * 5 + ["ledge", "ledge", "item", "zone", "wall", "bridge", "door"]
        kind = self.dice.choice(kinds + ["lava"] * bool(self.stakes))
        if kind == "lava":
            return Part(kind)
        if kind == "ledge":
            return Part(kind, to=self.dice.choice(way))
        if kind in ("wall", "bridge"):
            return Part(kind, **{self.dice.choice(["requires", "unless"]): self._some()})
        part = self._terms(kind, gives=1 if kind in ("item", "zone") else 0.1, takes=0.2)
        if kind == "gate" and self.dice.random() < 0.6:
            part.takes = self._some()
        part.to = self.dice.choice(self.rooms) if kind == "door" else None
        return part

    def spawn_in(self, room):
        return "start" if room == self.start else "room {} {} {}".format(*room)

    def write(self, folder):
        """Returns the start map."""
        for index in range(self.maps):
            rows = [["#"] * (self.columns * PITCH - 1) for _ in range(self.rows * PITCH - 1)]
            objects, bridges = [], []
            for place in [*self.rooms, *self.corridors]:
                rooms = place if isinstance(place[0], tuple) else (place, place)
                if rooms[0][0] != index:
                    continue
                x, y = (3 + (rooms[0][axis] + rooms[1][axis]) * PITCH // 2 for axis in (1, 2))
                across, down = (2, 2) if place in self.rooms else (rooms[0][1] != rooms[1][1], 0)
                down = down or not across
                for row in range(y - down, y + down + 1):
                    rows[row][x - across : x + across + 1] = "." * (2 * across + 1)
                if place in self.rooms:
                    objects.append(thing("spawn", self.spawn_in(place), shape=point(x - 2, y - 2)))
                if (part := self.parts.get(place)) and part.kind == "bridge":
                    rows[y][x] = "#"
                    bridges.append((x, y, part))
                elif part:
                    objects += self._objects(part, place, x, y, rows)
            arms = Part("", self.weapon).properties().get("requires", "")
            path = write_map(
                folder / f"{index}.tmj",
                "\n".join(map("".join, rows)),
                objects=objects,
                attack_requires=arms,
                shots_require=arms,
                **self.stakes,
                **self.properties,
            )
            for x, y, part in bridges:
                add_tile_layer(path, [(x, y)], walkable=True, **part.properties())
        return folder / f"{self.start[0]}.tmj"

    def _objects(self, part, place, x, y, rows):
        return [self._object(part, place, x, y)]

    def _object(self, part, place, x, y):
        kind, values, shape = part.kind, part.properties(), point(x, y)
        if kind in ("gate", "wall", "ledge", "lava"):
            shape = {"x": x * 16, "y": y * 16, "width": 16, "height": 16}
        if kind == "ledge":
            high = place[place[0] == part.to]
            values["direction"] = WAYS[part.to[1] - high[1], part.to[2] - high[2]]
        elif kind == "door":
            values |= {"to": f"{part.to[0]}.tmj", "at": self.spawn_in(part.to)}
        elif kind in ("speech", "choice"):
            key = "text2" if kind == "speech" else "choice1"
            kind, values = "npc", values | {key: "Well?"} | part.other.properties(f"{key}.")
        elif kind == "toggle":
            kind, values["toggle"] = "switch", True
        elif kind == "farm":
            kind, values["respawn"] = "item", 0.2
        elif kind == "lava":
            kind, values["damage"] = "zone", 1
        elif kind in ("monster", "guard", "spawner"):
            values |= {"behaviour": "stand", "health": 1, "damage": int(kind == "guard")}
            values |= {"interval": 0.2, "cap": 1} if kind == "spawner" else {}
            kind = "monster" if kind == "guard" else kind
        return thing(kind, shape=shape, **values)

    # The plain search. A state is (place, what is held, the parts that are done).

    def solve(self):
        """(can it be won, has it a dead end), or None if it has too many states to tell."""
        self._comes_back = bool(self.stakes) and "lives" not in self.stakes
        start = self.start, frozenset(), self._arrived(self.start, frozenset())
        sources, waiting = {start: []}, [start]
        for state in waiting:
            for after in self._moves(state) if state != "won" else ():
                if after not in sources:
                    waiting.append(after)
                sources.setdefault(after, []).append(state)
            if len(waiting) > _MOST_STATES:
                return None
        alive = ["won"] * ("won" in sources)
        seen = set(alive)
        for state in alive:
            alive += [each for each in set(sources[state]) if each not in seen]
            seen.update(sources[state])
        return bool(alive), bool(alive) and len(seen) < len(sources)

    def _arrived(self, room, done):
        """The room to which a caught player comes back is kept among the parts that are done."""
        return done.difference(self.rooms) | {room} if self._comes_back else done

    def _caught(self, held, done):
        return [state_of(room, held, done) for room in done.intersection(self.rooms)]

    def _moves(self, state):
        place, held, done = state[0], Counter(dict(state[1])), state[2]
        if place not in self.rooms:
            yield from (state_of(room, held, done) for room in place)
            return
        if part := self.parts.get(place):
            yield from self._act(part, place, held, done)
        for way in (each for each in self.corridors if place in each):
            beyond, part = way[way[0] == place], self.parts.get(way)
            through = state_of(beyond, held, done)
            if not part or (part.kind == "ledge" and part.to == beyond):
                yield through
            elif part.kind in ("wall", "bridge"):
                yield from [through] * (part.applies(held) == (part.kind == "bridge"))
            elif part.kind == "lava":
                yield from self._caught(held, done) + [through] * self._comes_back
            elif part.kind == "gate":
                yield from [through] if part in done else self._act(part, place, held, done)
            elif part.kind != "ledge":
                yield from list(self._act(part, way, held, done)) or [through]

    def _act(self, part, place, held, done):
        kind = part.kind
        if kind == "goal":
            yield from ["won"] * part.allows(held)
        elif kind == "door":
            if part in done and (part.takes or part.allows(held)):
                yield state_of(part.to, held, self._arrived(part.to, done))
            elif part.allows(held):
                yield state_of(
                    part.to, after_deal(part, held), self._arrived(part.to, done | {part})
                )
        elif kind == "toggle" and part in done:
            if (back := Part("", takes=part.gives)).allows(held):
                yield state_of(place, after_deal(back, held), done - {part})
        elif kind == "speech":
            said = next((each for each in (part.other, part) if each.allows(held)), None)
            yield from [state_of(place, *_deal(said, held, done))] if said else []
        elif kind == "choice" and part.allows(held):
            held, done = _deal(part, held, done)
            yield state_of(place, held, done)
            if part.other.allows(held):
                yield state_of(place, *_deal(part.other, held, done))
        elif kind in ("zone", "sign") and part.allows(held):
            yield state_of(place, *_deal(part, held, done))
        elif kind == "farm" and part.allows(held):
            yield state_of(place, after_deal(part, held), done)
        elif kind == "spawner":
            if part.applies(held) and Part("", self.weapon).applies(held):
                yield state_of(place, after_deal(part, held), done)
        elif kind in ("monster", "guard") and part not in done:
            yield from self._caught(held, done) if kind == "guard" else ()
            if part.applies(held) and Part("", self.weapon).applies(held):
                yield state_of(
                    place, after_deal(part, held) if part.allows(held) else held, done | {part}
                )
        elif kind != "light" and part not in done and part.allows(held):
            yield state_of(place, after_deal(part, held), done | {part})


def after_deal(part, held):
    after = held - Counter(part.takes) + Counter(part.gives)
    return Counter({name: min(count, _MOST_HELD) for name, count in after.items()})


def _deal(part, held, done):
    """A gift is made once, and a trade again and again."""
    if part.takes:
        return after_deal(part, held), done
    return (held, done) if part in done else (after_deal(part, held), done | {part})


def state_of(place, held, done):
    return place, frozenset((+held).items()), done


def point(column, row):
    return {"x": column * 16 + 8, "y": row * 16 + 8, "point": True}
