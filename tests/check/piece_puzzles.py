"""Random puzzles with shops, items to use, drops, pots, timers, ambushes, bridges and nights.

The plain search lets chance fall either way, and lets time run out or night fall at any moment.
"""

from collections import Counter

from tests.check.games import add_tile_layer
from tests.check.puzzles import Part, Puzzle, after_deal, point, state_of
from tests.pictures import thing

_IN_ROOMS = ("shop", "egg", "dropper", "gambler", "timer", "ambush", "night owl")
_IN_CORRIDORS = ("pot", "bush", "overpass", "night wall")


class PiecePuzzle(Puzzle):
    def __init__(self, seed):
        super().__init__(seed)
        self._decks, self._hatches = [], self._some()
        self.kinds = {part.kind for part in self.parts.values()}
        if self.kinds & {"night owl", "night wall"}:
            self.properties["day_length"] = 20.0
        # A gem that has an attack of its own is as good as a map that asks for one.
        self._equipped = bool(self.weapon) and self.dice.random() < 0.5
        self.properties |= {"attack": 0, "shots": 0} if self._equipped else {}

    def _in_room(self):
        if self.dice.random() < 0.5:
            return super()._in_room()
        part = Part(self.dice.choice(_IN_ROOMS), gives=self._some())
        if part.kind == "shop":
            part.gives, part.takes = (
                {self.dice.choice(["key", "gem"]): 1},
                {"coin": self.dice.randint(1, 2)},
            )
            part.other = Part("", takes={self.dice.choice(["key", "gem"]): 1}, gives={"coin": 1})
        return part

    def _in_corridor(self, way):
        if self.dice.random() < 0.55:
            return super()._in_corridor(way)
        part = Part(self.dice.choice(_IN_CORRIDORS))
        if part.kind == "overpass":
            part.to = self.dice.choice([way, way, way[:1]])  # the ends that have stairs
        elif part.kind != "night wall":
            part.requires, part.gives = self._some(0.4), self._some(0.4)
        return part

    def write(self, folder):
        start = super().write(folder)
        for index in range(self.maps):
            if cells := [cell for home, cell in self._decks if home == index]:
                add_tile_layer(folder / f"{index}.tmj", cells, floor=1)
        return start

    def _objects(self, part, place, x, y, rows):
        gives, at = part.properties().get("gives", ""), point(x, y)
        tile = {"x": x * 16, "y": y * 16, "width": 16, "height": 16}
        monster = {"behaviour": "stand", "health": 1, "damage": 0}
        match part.kind:
            case "goal" if self._equipped:
                sword = thing("item", "gem", shape=point(x + 2, y + 2), attack=1, display=True)
                return [sword, self._object(part, place, x, y)]
            case "shop":
                sells, buys = (
                    f"{min(part.gives)} for {part.takes['coin']}",
                    f"{min(part.other.takes)} for 1",
                )
                return [thing("npc", shape=at, sells=sells, buys=buys)]
            case "egg":
                return [
                    thing(
                        "item",
                        "egg",
                        shape=at,
                        use=Part("", gives=self._hatches).properties()["gives"],
                    )
                ]
            case "dropper" | "gambler":
                return [
                    thing(
                        "monster",
                        shape=at,
                        drops=gives + " 50%" * (part.kind == "gambler"),
                        **monster,
                    )
                ]
            case "timer":
                return [thing("switch", shape=at, gives=gives, duration=12.0)]
            case "ambush":
                room = {"x": x * 16 - 32, "y": y * 16 - 32, "width": 80, "height": 80}
                return [
                    thing("ambush", shape=room, gives=gives),
                    thing("monster", shape=at, **monster),
                ]
            case "night owl":
                return [thing("item", shape=at, gives=gives, requires="night")]
            case "night wall":
                return [thing("wall", shape=tile, unless="night")]
            case "pot" | "bush":
                terms = {"requires": part.properties().get("requires", ""), "drops": gives}
                return [thing("breakable", shape=tile, regrows=part.kind == "bush", **terms)]
            case "overpass":
                rows[y][x] = "#"
                self._decks.append((place[0][0], (x, y)))
                dx, dy = place[1][1] - place[0][1], place[1][2] - place[0][2]
                signs = (-1 if end == place[0] else 1 for end in part.to)
                return [thing("stairs", shape=point(x + n * dx, y + n * dy)) for n in signs]
        return super()._objects(part, place, x, y, rows)

    def _moves(self, state):
        place, held, done = state[0], Counter(dict(state[1])), state[2]
        for after in self._moves_in_place(place, held, done):
            if after != "won" and self._map_of(after[0]) != self._map_of(place):
                after = (
                    *after[:2],
                    frozenset(e for e in after[2] if getattr(e, "kind", "") != "bush"),
                )
            yield after

    def _map_of(self, place):
        return place[0] if place in self.rooms else place[0][0]

    def _moves_in_place(self, place, held, done):
        part, armed = self.parts.get(place), Part("", self.weapon).applies(held)
        self._from = place
        if part and part.kind == "ambush" and part not in done and (armed or self.stakes):
            yield from [state_of(place, after_deal(part, held), done | {part})] * armed
        else:
            yield from super()._moves(state_of(place, held, done))
        if held["egg"]:
            yield state_of(
                place, after_deal(Part("", takes={"egg": 1}, gives=self._hatches), held), done
            )
        for timer in (each for each in done if getattr(each, "kind", "") == "timer"):
            yield state_of(place, held - Counter(timer.gives), done - {timer})

    def _act(self, part, place, held, done):
        """What stands in a corridor lets the player by if it yields no move."""
        armed, taken = Part("", self.weapon).applies(held), done | {part}
        match part.kind:
            case "shop":
                deals = (each for each in (part, part.other) if each.allows(held))
                owned = self._equipped and held["gem"]
                yield from (
                    state_of(place, after_deal(e, held), done)
                    for e in deals
                    if not (owned and "gem" in e.gives)
                )
            case "egg":
                yield from [state_of(place, held + Counter(["egg"]), taken)] * (part not in done)
            case "dropper" | "gambler" if armed and part not in done:
                yield state_of(place, after_deal(part, held), taken)
                yield from [state_of(place, held, taken)] * (part.kind == "gambler")
            case "timer" | "night owl" if part not in done:
                yield state_of(place, after_deal(part, held), taken)
            case "pot" | "bush" if part not in done and armed and part.allows(held):
                yield state_of(self._from, after_deal(part, held), taken)
            case "pot" | "bush" if part not in done:
                yield state_of(self._from, held, done)
            case "overpass" if len(part.to) == 1:
                yield state_of(self._from, held, done)
            case kind if kind not in (*_IN_ROOMS, *_IN_CORRIDORS):
                yield from super()._act(part, place, held, done)
