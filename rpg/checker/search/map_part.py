"""The part of a map that matters in any state, laid out once to make each state quickly."""

from collections.abc import Iterator
from functools import cache

from rpg.checker.actions import TOUCHES, Action, place_counter
from rpg.checker.branch import is_index, is_mark
from rpg.checker.geometry.blocks import Push
from rpg.checker.geometry.map_graph import MapGraph
from rpg.checker.search.outcomes import Changes, Counts, Outcome
from rpg.checker.search.relevance import Relevance
from rpg.sim.thing import Thing
from rpg.space.grid import overlap

_DECIDED = ("use", "kill", "strike", "push", "catch")


class MapPart:
    def __init__(self, graph: MapGraph, relevance: Relevance, far_timers: list[Action]) -> None:
        """`far_timers` are those that only other maps take notice of."""
        self.graph, self.relevance, known = graph, relevance, relevance.interpreters
        over_edge = [link.action for links in graph.links.values() for link in links if link.action]
        # A careful player lets a timer run out on leaving its map, so that timers do not multiply.
        self.on_leaving = graph.on_leaving + graph.timers * (not relevance.is_bold)
        elsewhere = () if relevance.is_bold else far_timers
        self.anywhere = [each for each in graph.anywhere if each in known and each not in elsewhere]
        actions = (*graph.actions, *over_edge, *self.anywhere)
        self.actions = {each: known[each] for each in actions if each in known}
        self._places: dict[Thing, list[int]] = {block: [] for block in graph.blocks.places}
        self._walls = dict(enumerate(graph.barriers))  # the barriers that are no block
        for index, barrier in enumerate(graph.barriers):
            if barrier.owner and barrier.owner in self._places:
                self._places[barrier.owner].append(index)
                del self._walls[index]
        self._pushes: dict[tuple[Action, int], list[tuple[int, Push]]] = {}
        for plot, push in ((plot, each) for plot, here in graph.pushes.items() for each in here):
            self._pushes.setdefault((push.action, push.start), []).append((plot, push))
        self.stoppers, self.outcome_of = cache(self._stoppers), cache(self._outcome_of)
        self._lay_out_plots()
        tests = [test for barrier in graph.barriers for test in barrier.branch.tests]
        touches = (name for e in self.actions if e.kind in TOUCHES for name, _ in known[e].tests)
        self.watched = {name for name, _ in tests} | {name for name in touches if not is_mark(name)}
        for action, interpreter in self.actions.items():
            tests += interpreter.ceilings.items()
            endless = (relevance.gains.get(each, ()) for each in action.branches if each.endless)
            tests += [(name, relevance.limits[name]) for gains in endless for name in gains]
        self.ceilings = dict(sorted(tests))  # counts above these are alike to the map
        self.besides_blocks = {
            name: most for name, most in self.ceilings.items() if not is_index(name)
        }

    def standing(self, counts: Counts) -> set[int]:
        """The barriers that are there. A bold player does not count harmful ground."""
        is_bold = self.relevance.is_bold
        walls = ((n, e) for n, e in self._walls.items() if e.deadly or not (is_bold and e.hurts))
        blocks = (each for each in self._places if each.present_when.allows(counts))
        found = {self._places[each][counts[place_counter(each)]] for each in blocks}
        return found | {index for index, each in walls if each.stands(counts)}

    def pushes(self, action: Action, counts: Counts) -> list[tuple[int, Push]]:
        """Those of a block from where it is, each with the plot that it is made from."""
        return self._pushes.get((action, counts[place_counter(action.thing)]), [])

    def _lay_out_plots(self) -> None:
        graph, plots = self.graph, self.graph.plots

        def met(*kinds: str) -> list[list[Action]]:
            return [
                [e for e in each if e.kind in kinds and e in self.actions] for each in graph.met
            ]

        # By plot: what acts on the player there, the plates under them, and what they can choose.
        self.touched, self.plates, self.chosen = met(*TOUCHES), met("press"), met(*_DECIDED)
        self.under_wall = [not each.isdisjoint(self._walls) for each in plots.barriers]
        self.plots_under: list[list[int]] = [[] for _ in graph.barriers]
        for plot, barriers in enumerate(plots.barriers):
            for index in barriers:
                self.plots_under[index].append(plot)
        self.beside_wall = [list(self._changing_walls_near(plot)) for plot in range(len(plots))]
        unsure = {
            e for n, wall in self._walls.items() if wall.unforeseeable for e in self.plots_under[n]
        }
        kinds = [*zip(self.touched, self.plates, strict=True)]
        self.marked = [plot for plot, kind in enumerate(kinds) if any(kind)]
        # The plots that can offer anything but a push or a walk within their room.
        self.busy = set(graph.links)
        for plot, borders in enumerate(plots.borders):
            differs = any(kinds[each] != kinds[plot] or each in unsure for each in borders)
            if differs or self.chosen[plot] or self.beside_wall[plot]:
                self.busy.add(plot)

    def _changing_walls_near(self, plot: int) -> Iterator[Action]:
        """What can be done anywhere, and makes a wall beside a plot come or go."""
        plots = self.graph.plots
        near = (
            n for at in (plot, *plots.borders[plot]) for n in plots.barriers[at] if self.anywhere
        )
        tested = {name for n in near if n in self._walls for name in self._walls[n].branch.asks}
        return (e for e in self.anywhere if tested and any(tested & b.writes for b in e.branches))

    def _stoppers(self, push: Push) -> set[int]:
        """The barriers that keep a block from going that way while they stand."""
        barriers = enumerate(self.graph.barriers)
        walls = ((n, e) for n, e in barriers if not e.hurts and e.owner is not push.action.thing)
        return {n for n, each in walls if overlap(tuple(each.shape.T), push.ahead).any()}

    def _outcome_of(self, action: Action, place: int) -> Outcome:
        changes = Changes(values=((place_counter(action.thing), place),))
        return Outcome(action, tuple(action.branches), verb="push", changes=changes)
