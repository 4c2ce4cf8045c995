"""One map in one state of the game: its rooms, and the moves that each offers."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from rpg.checker.actions import TOUCHES, Action, place_counter
from rpg.checker.branch import Branch, find, is_mark, mark_counter
from rpg.checker.geometry.blocks import MAX_PLACES, Push
from rpg.checker.geometry.creatures import may_be_met, may_be_struck, risk_of_missing
from rpg.checker.geometry.map_graph import MapGraph, Spot
from rpg.checker.search.outcomes import Changes, Counts, Outcome, depends
from rpg.checker.search.relevance import Relevance
from rpg.sim.creature import Creature
from rpg.sim.effects import Hop
from rpg.sim.obstacles import SHUT
from rpg.sim.rulebook import GONE
from rpg.sim.thing import Thing
from rpg.space.flood import flood
from rpg.space.grid import overlap
from rpg.space.walls import Walls
from rpg.tiled.model import Point

_MET_FROM_AFAR = "the player cannot walk to it, but it may come near or be shot from afar"
_STRUCK_FROM_AFAR = "the player cannot walk to it, but may be able to hit it from afar"
_DECIDED = ("use", "kill", "strike", "push", "catch")


class Doubt(NamedTuple):
    """Something that the search cannot judge."""

    thing: Thing | None
    reason: str


@dataclass(eq=False, slots=True)
class Move:
    kind: str  # step, cross, climb, hop, answer, or that of an action which the player decides on
    start: Spot
    respawn: Spot | None  # where a catch would put the player, on maps where that matters
    to: Spot
    toward: Point
    outcomes: tuple[Outcome, ...] = ()  # what it sets off at first
    reshapes: bool = False  # may it change the walls of its map, or what is touched there?

    @property
    def culprit(self) -> Thing | Path:
        return self.outcomes[-1].action.thing if self.outcomes else self.start.graph.level.path

    @property
    def branches(self) -> list[Branch]:
        return [branch for each in self.outcomes for branch in each.branches]

    @property
    def aim(self) -> object:
        """What the move is in any state. What a step sets off is not up to the player."""
        decided = (e for e in self.outcomes if e.choices or e.lucky or self.kind != "step")
        return self.start, self.to, self.respawn, *(each.essence for each in decided)


@dataclass(eq=False)
class Room:
    """Plots between which the player can walk with nothing happening."""

    map: MapState
    plots: list[int]
    ways: list[Move] = field(default_factory=list)  # the moves that change no count as they begin
    moves: list[Move] = field(default_factory=list)  # the others
    idle_kills: dict[object, Move] = field(default_factory=dict)  # kills that only end a danger
    offers: dict[object, Move] = field(default_factory=dict)  # by aim, with every variant
    doubts: list[Doubt] = field(default_factory=list)

    @cached_property
    def anchor(self) -> tuple[bool, int, int, int, Point]:
        """The least of these among joined rooms stands for them all."""
        touched, plot = min((bool(self.map.touched[plot]), plot) for plot in self.plots)
        respawn = self.map.respawn or Spot(self.map.graph, plot)
        return touched, self.map.graph.index, plot, respawn.graph.index, respawn.point


class MapPart:
    """The part of a map that matters in any state: its actions, and the counters that they read."""

    def __init__(self, graph: MapGraph, relevance: Relevance, careful: bool) -> None:
        self.graph, self.relevance, self.careful = graph, relevance, careful
        over_edge = [link.action for links in graph.links.values() for link in links if link.action]
        known = relevance.interpreters
        actions = (*graph.actions, *over_edge, *graph.anywhere)
        self.actions = {each: known[each] for each in actions if each in known}
        self.plates = [[e for e in met if e.kind == "press" and e in known] for met in graph.met]
        self.stoppers, self.outcome_of = cache(self._stoppers), cache(self._outcome_of)
        self.touched = [[e for e in met if e.kind in TOUCHES and e in known] for met in graph.met]
        tests = [test for barrier in graph.barriers for test in barrier.branch.tests]
        touches = (name for e in self.actions if e.kind in TOUCHES for name, _ in known[e].tests)
        self.watched = {name for name, _ in tests} | {name for name in touches if not is_mark(name)}
        for action, interpreter in self.actions.items():
            tests += interpreter.ceilings.items()
            endless = (relevance.gains.get(each, ()) for each in action.branches if each.endless)
            tests += [(name, relevance.limits[name]) for gains in endless for name in gains]
        self.ceilings = dict(sorted(tests))  # counts above these are alike to the map

    def _stoppers(self, push: Push) -> set[int]:
        """The barriers that keep a block from going that way while they stand."""
        barriers = enumerate(self.graph.barriers)
        walls = ((n, e) for n, e in barriers if not e.hurts and e.owner is not push.action.thing)
        return {n for n, each in walls if overlap(tuple(each.shape.T), push.ahead).any()}

    def _outcome_of(self, action: Action, place: int) -> Outcome:
        changes = Changes(values=((place_counter(action.thing), place),))
        return Outcome(action, tuple(action.branches), verb="push", changes=changes)


class MapState:
    def __init__(self, part: MapPart, counts: Counts, respawn: Spot | None) -> None:
        self.graph, self.touched, self.counts = part.graph, part.touched, counts
        self.respawn, self._part, self._relevance = respawn, part, part.relevance
        self._solid = {
            index
            for index, each in enumerate(self.graph.barriers)
            if (part.careful or each.deadly or not each.hurts) and each.stands(counts)
        }
        # The actions that would do something now, with their outcomes.
        self.options = {
            action: found
            for action, interpreter in part.actions.items()
            if any(map(self._does_something, found := interpreter.outcomes(counts)))
        }
        self._live = [met and [e for e in met if e in self.options] for met in self.touched]
        self._rooms: dict[int, Room] = {}
        self.arrivals: dict[Move, Any] = {}  # where each way into this map ends; see `leads_to`

    def is_free(self, plot: int) -> bool:
        return bool(plot) and self._solid.isdisjoint(self.graph.plots.barriers[plot])

    def present(self, plot: int) -> list[Action]:
        return [each for each in self.touched[plot] if each.present.allows(self.counts)]

    def firing(self, plot: int, touching: Container[Action]) -> list[Action]:
        """What acts on a player who comes to a plot, already touching some things."""
        live = self._live[plot]
        return [e for e in live if e not in touching or (e.kind == "stay" and not e.resets)]

    def plates_due(self, plot: int) -> list[Action]:
        """The plates that go down or come up with the player in a plot, or in none."""
        due = []
        for press, release in self.graph.plates:
            held = press in self.graph.met[plot] or self.graph.blocks.holds_down(
                press.thing, self.counts
            )
            due.append(press if held and press.present.allows(self.counts) else release)
        return [each for each in due if each and each in self.options]

    def touched_already(self, plot: int, *, same_map: bool) -> list[Action]:
        """What does not act on a player who is put down in a plot."""
        met = self.touched[plot]
        return [e for e in met if (same_map if e.everywhere else not e.thing.touched_on_arrival)]

    @cached_property
    def walls(self) -> Walls:
        owners = (each.owner for each in self.graph.barriers if each.owner)
        opened = {each.id for each in owners if self.counts[mark_counter(each, GONE)]}
        shut = (each for each in self.graph.traps if self.counts[mark_counter(each, SHUT)])
        boxes = *self.graph.blocks.boxes(self.counts), *(box for each in shut for box in each.bars)
        return self.graph.level.floors.builder(self.graph.floor).walls(self.counts, opened, boxes)

    def room(self, plot: int) -> Room:
        if plot not in self._rooms:
            borders, live, plates = self.graph.plots.borders, self._live, self._part.plates

            def joined(at: int) -> Iterator[int]:
                alike = (
                    e for e in borders[at] if live[e] == live[plot] and plates[e] == plates[plot]
                )
                return filter(self.is_free, alike)

            room = Room(self, sorted(flood(plot, joined)))
            self._rooms |= dict.fromkeys(room.plots, room)
            self._furnish(room)
        return self._rooms[plot]

    def risk(self, outcome: Outcome, room: Room) -> str:
        action = outcome.action
        if action.risk or outcome.lucky:
            return action.risk or "chance decides what it does"
        if isinstance(action.thing, Creature):
            return risk_of_missing(action.thing, self.walls, self.graph.plots, tuple(room.plots))
        return ""

    def caveats(self) -> Iterator[Doubt]:
        """What the search leaves out on this map."""
        for action in (*self.graph.actions, *self.graph.anywhere):
            if reason := action.doubt or self._relevance.caveat(action):
                yield Doubt(action.thing, reason)
        if not self.graph.blocks.is_whole:
            most = (
                f"only {MAX_PLACES} places are tried for the blocks of {self.graph.level.path.name}"
            )
            yield Doubt(next(iter(self.graph.blocks.places)), most)

    def out_of_reach(self, plots: tuple[int, ...]) -> Iterator[Doubt]:
        """The creatures that matter and might be met, though not in these plots."""
        sent_back = self.respawn and (
            self.respawn.graph is not self.graph or self.respawn.plot not in plots
        )
        for action, found in self.options.items():
            thing, beside = action.thing, {*plots} & {*self.graph.plots_of.get(action, ())}
            if beside or action not in self.graph.plots_of or action.anywhere:
                continue
            matters = not all(self._relevance.is_futile(each, self.counts) for each in found)
            if (
                matters
                and action.kind == "strike"
                and may_be_struck(thing, self.walls, self.graph.plots, plots)
            ):
                yield Doubt(thing, _STRUCK_FROM_AFAR)
            if not isinstance(thing, Creature):
                continue
            if action.kind == "catch":
                matters = bool(sent_back) and thing.breed.behaviour.moves
            if matters and may_be_met(thing, self.walls, self.graph.plots, plots):
                yield Doubt(thing, _MET_FROM_AFAR)

    def _does_something(self, outcome: Outcome) -> bool:
        if outcome.doubt or outcome.action.kind == "catch":
            return True
        return outcome.moves_on or self._relevance.changes(outcome, self.counts)

    def _furnish(self, room: Room) -> None:
        def awkwardness(move: Move) -> tuple[bool, int]:
            touched = self.touched[move.to.plot] if move.to.graph is self.graph else ()
            return self.graph.plots.is_cramped(move.start.point), len(touched)

        alike: set[object] = set()
        moves = (move for plot in room.plots for move in self._moves(room, plot))
        for move in sorted(moves, key=awkwardness):
            if doubts := [each for each in move.outcomes if each.doubt]:
                room.doubts += [Doubt(each.action.thing, each.doubt) for each in doubts]
                continue
            if any(each.loses for each in move.outcomes):
                continue
            if self._part.careful and any(self.risk(each, room) for each in move.outcomes):
                continue
            room.offers[move.aim] = move
            gains, costs = self._relevance.gains, self._relevance.costs
            changed = [name for each in move.branches for name in (*gains[each], *costs[each])]
            if any(each.changes for each in move.outcomes):
                after = reduce(
                    lambda held, e: self._relevance.after(e, held), move.outcomes, self.counts
                )
                changed = [name for name in changed if after[name] != self.counts[name]]
            # Where the player stands matters only if the map changes round them.
            ends_at = move.to[:2] if move.kind in ("step", "cross", "hop", "climb") else None
            move.reshapes = not self._part.watched.isdisjoint(changed)
            lootless = move.kind == "kill" and all(map(is_mark, changed))
            if lootless and any(each.lucky for each in self.options[move.outcomes[0].action]):
                lootless = False
            if lootless and self._relevance.is_futile(move.outcomes[0], self.counts):
                room.idle_kills.setdefault(move.outcomes, move)
            elif (ends_at, move.outcomes) not in alike or move.reshapes:
                alike.add((ends_at, move.outcomes))
                wins = any(each.wins for each in move.outcomes)
                (room.moves if changed or wins or not ends_at else room.ways).append(move)

    def _moves(self, room: Room, plot: int) -> Iterator[Move]:
        graph, respawn = self.graph, self.respawn
        for other, (stand, toward) in graph.plots.borders[plot].items():
            if not self.is_free(other):
                unsure = (each for each in graph.barriers_at(other) if each.unforeseeable)
                room.doubts += [Doubt(e.owner, depends(e.label, e.unforeseeable)) for e in unsure]
            elif self._rooms.get(other) is not room:
                start, to = Spot(graph, plot, stand), Spot(graph, other, toward)
                options = (self.options[each] for each in self.firing(other, self.touched[plot]))
                yield from (Move("step", start, respawn, to, toward, e) for e in product(*options))
        for stand, toward, to, action, kind in graph.links.get(plot, ()):
            start = Spot(graph, plot, stand)
            if not action:
                yield Move(kind, start, respawn, to, toward)
            for each in self.options.get(action, ()) if action else ():
                if each.doubt or bool(find(each.effects, Hop)) == (to != start):
                    kind = "push" if to == start else "hop"
                    yield Move(kind, start, respawn, to, toward, (each,))
        yield from self._pushes(plot)
        # What acts on the whole map may have come due while the player stood here.
        if plot == room.plots[0] and (
            due := [e for e in self.firing(plot, self.touched[plot]) if e.everywhere]
        ):
            here = Spot(graph, plot, graph.plots.spots(plot)[0])
            yield from (
                Move("step", here, respawn, here, here.point, e)
                for e in product(*map(self.options.__getitem__, due))
            )
        for action in (
            *(e for e in graph.met[plot] if e.kind in _DECIDED),
            *self._anywhere(room, plot),
        ):
            for each in filter(self._does_something, self.options.get(action, ())):
                if each.doubt and each.branches and self._relevance.is_futile(each, self.counts):
                    continue
                # Under a wall that may appear, the very spot decides the side that one ends up on.
                for point in graph.plots.spots(plot)[: None if graph.plots.barriers[plot] else 1]:
                    start = to = Spot(graph, plot, point)
                    if respawn and action.kind == "catch":
                        to = respawn
                    yield Move(action.kind, start, respawn, to, action.thing.position, (each,))

    def _anywhere(self, room: Room, plot: int) -> list[Action]:
        """One place in a room will do for these, and one on each side of what may come or go."""
        plots = self.graph.plots
        if not self.graph.anywhere or plot == room.plots[0]:
            return self.graph.anywhere
        near = (each for at in (plot, *plots.borders[plot]) for each in self.graph.barriers_at(at))
        tested = {name for each in near for name in each.branch.asks}
        return [e for e in self.graph.anywhere if any(tested & b.writes for b in e.branches)]

    def _pushes(self, plot: int) -> Iterator[Move]:
        for push in self.graph.pushes.get(plot, ()):
            action = push.action
            is_there = (
                self.counts[place_counter(action.thing)] == push.start and action in self.options
            )
            if is_there and self._solid.isdisjoint(self._part.stoppers(push)):
                at, outcome = (
                    Spot(self.graph, plot, push.stand),
                    self._part.outcome_of(action, push.end),
                )
                yield Move("slide", at, self.respawn, at, push.toward, (outcome,))
