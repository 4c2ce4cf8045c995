"""All that a player could reach if nothing were ever used up or shut.

What lies outside this is out of reach for certain, however large the game.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from rpg.checker.actions import TOUCHES, Action
from rpg.checker.branch import UNFORESEEABLE, Branch, find
from rpg.checker.geometry.barriers import Barrier
from rpg.checker.geometry.map_graph import MapGraph, Spot
from rpg.level.counters import Amounts
from rpg.sim.effects import Travel, Win
from rpg.sim.rulebook import ALWAYS, Condition
from rpg.sim.scene_effects import WalkTo

Place = tuple[MapGraph, int]  # a map and a plot
Lock = Barrier | tuple[Action, Branch]
Way = tuple[Place | Spot, list[Lock]]  # where it leads, and what would have to give way


class Relaxation:
    def __init__(
        self,
        graphs: Sequence[MapGraph],
        starts: Iterable[Spot],
        counts: Mapping[str, int],
        *,
        afar: bool = False,
    ) -> None:
        """`afar`: whatever is on the player's map may come near, or be hit from a distance."""
        self.graphs, self.start = graphs, counts
        self.most: dict[str, float] = defaultdict(int, self.start)
        self.most |= dict.fromkeys(UNFORESEEABLE, math.inf)
        branches = [b for graph in graphs for action in graph.actions for b in action.branches]
        self._taken = {name for branch in branches for name in branch.takes}
        self.places: dict[Place, None] = {}
        self.met = dict.fromkeys(graphs[0].anywhere)
        self._set_to: dict[str, float] = defaultdict(int, self.start)  # the highest so far
        followers = (e for g in graphs for e in g.actions if e.follows_by_now)
        self.met |= dict.fromkeys(followers if afar else ())
        self.done: set[Branch] = set()
        waiting: list[Way] = [(start, []) for start in starts]
        self._walked: set[MapGraph] = set()  # where a script can walk the player past a door
        size = None
        while size != (size := (len(self.places), len(self.done))):
            waiting = self._flood(waiting)
            self.visited = dict.fromkeys(graph for graph, _ in self.places)
            for graph in self.visited:
                self.met |= dict.fromkeys(_without_the_player(graph, afar))
            for action in self.met:
                waiting += self._draw_on(action)
        # Python can change any counter, open any gate and take the player anywhere.
        self.boundless = any(each.doubt for graph in self.visited for each in graph.actions)

    def wins(self) -> bool:
        return self.boundless or any(find(each.effects, Win) for each in self.done)

    def lacking(self, condition: Condition) -> Amounts:
        return tuple(each for each in condition.requires if self.most[each[0]] < each[1])

    def barring(self, condition: Condition) -> Amounts:
        """What it forbids, and the player can never be rid of."""
        kept = (each for each in condition.unless if each[0] not in self._taken)
        return tuple((name, count) for name, count in kept if self.start.get(name, 0) >= count)

    def may_hold(self, condition: Condition) -> bool:
        return not self.lacking(condition) and not self.barring(condition)

    def keys_to(self, lock: Lock) -> list[Condition]:
        """The conditions under each of which a lock gives way."""
        if not isinstance(lock, Barrier):
            return [lock[1].needs]
        needs = lock.branch.needs
        away = [Condition(requires=(each,)) for each in needs.unless]
        away += [Condition(unless=(each,)) for each in needs.requires]
        return [ALWAYS] if lock.hurts and not lock.deadly else [*lock.branch.overruled_by, *away]

    def opens(self, lock: Lock) -> bool:
        return any(map(self.may_hold, self.keys_to(lock)))

    def onward(self, place: Place) -> Iterator[Way]:
        graph, plot = place
        for other in graph.plots.borders[plot]:
            walls: list[Lock] = [*graph.barriers_at(other)]
            touched = (each for each in _exits(graph, other) if each[1][0].kind in TOUCHES)
            doors = [(to, door) for to, door in touched if door[0] not in graph.met[plot]]
            yield from ((to, [*walls, door]) for to, door in doors)
            if graph in self._walked or all(b.tests or b.origin for _, (_, b) in doors):
                yield (graph, other), walls
        for _, _, to, action, _ in graph.links.get(plot, ()):
            walls = [*to.graph.barriers_at(to.plot)]
            hops = [[(action, b)] for b in action.branches if b.moves_on] if action else [[]]
            yield from (((to.graph, to.plot), [*walls, *hop]) for hop in hops)
        # A door that appears under the player, or is landed on from a ledge, is taken too.
        yield from ((to, list[Lock]([door])) for to, door in _exits(graph, plot))

    def beside(self, place: Place) -> Iterator[Action]:
        """What can be set off from a plot, or is touched in the very step that takes a door."""
        graph, plot = place
        yield from graph.met[plot]
        yield from (link.action for link in graph.links.get(plot, ()) if link.action)
        for other in graph.plots.borders[plot]:
            if not graph.plots.barriers[other] and _exits(graph, other):
                yield from graph.met[other]

    def _flood(self, waiting: list[Way]) -> list[Way]:
        """Returns the ways that are still shut."""
        shut = []
        for to, locks in waiting:
            if to in self.places:
                continue
            if not all(map(self.opens, locks)):
                shut.append((to, locks))
            elif isinstance(to, Spot):
                self.met |= {to.marker: None} if to.marker else {}
                # From inside a wall that comes and goes, the player may be eased out on any side.
                plots = [to.plot]
                for plot in plots:
                    if to.graph.plots.barriers[plot]:
                        plots += to.graph.plots.borders[plot].keys() - set(plots)
                waiting += [((to.graph, plot), []) for plot in plots if plot]
            else:
                self.places[to] = None
                self.met |= dict.fromkeys(self.beside(to))
                waiting += self.onward(to)
        return shut

    def _draw_on(self, action: Action) -> Iterator[Way]:
        """Yields the ways that its script opens, from however far off it was set off."""
        for branch in (each for each in action.branches if each not in self.done):
            if self.may_hold(branch.needs) and any(map(self.may_hold, action.weapons)):
                self.done.add(branch)
                for name, amount in branch.gives.items():
                    self.most[name] += amount if branch.once else math.inf
                for name, value in branch.sets.items():
                    if value > self._set_to[name]:
                        self.most[name] += value - self._set_to[name]
                        self._set_to[name] = value
                travels = (e for e in branch.effects if branch.origin and isinstance(e, Travel))
                yield from ((action.exits[e], []) for e in travels if e in action.exits)
                if branch.find(WalkTo):
                    maps = {
                        action.thing.level,
                        *(each.graph.level for each in action.exits.values()),
                    }
                    self._walked.update(each for each in self.graphs if each.level in maps)
                    yield from (
                        way for e in self.places if e[0].level in maps for way in self.onward(e)
                    )


@lru_cache(4096)
def _exits(graph: MapGraph, plot: int) -> list[tuple[Spot, tuple[Action, Branch]]]:
    """The doors in a plot, and where they lead. The usual way through comes before a paid one."""
    found = ((a, b, e) for a in graph.met[plot] for b in a.branches[::-1] for e in b.effects)
    return [(a.exits[e], (a, b)) for a, b, e in found if isinstance(e, Travel) and e in a.exits]


def _without_the_player(graph: MapGraph, afar: bool) -> Iterator[Action]:
    """What can be set off on a map from no plot in particular."""
    for action in graph.actions:
        pressed = action.kind == "press" and graph.blocks.may_hold_down(action.thing)
        hit = (
            action.kind == "strike" or graph.homes.get(action.thing) or action.thing in graph.stops
        )
        if pressed or action.kind in ("release", "leave") or (afar and hit):
            yield action
