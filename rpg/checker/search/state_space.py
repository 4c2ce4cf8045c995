"""The states of a whole game, and the moves from one to the next."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import NamedTuple

from rpg.checker.actions import LIVES, Action, find
from rpg.checker.geometry.map_graph import MapGraph, Spot
from rpg.checker.search.outcomes import Counts, Outcome
from rpg.checker.search.relevance import Relevance
from rpg.checker.search.rooms import Doubt, MapPart, MapState, Move, Room
from rpg.sim.effects import Travel, Win
from rpg.space.flood import flood
from rpg.space.movement import nearest_free
from rpg.tiled.model import Point

_LONGEST_CHAIN = 64  # of things that set one another off under a player who stands still
_MAP_STATES_KEPT, _RECENT_MAP_STATES = 20_000, 256
_MOVE_COST = 4  # in steps, against 1 for looking down one way
_STEPS_A_REPORT = 50_000


class State(NamedTuple):
    map: int  # -1 once the game is won
    plot: int
    counts: Counts
    respawn: Point | None = None


WON = State(-1, 0, Counts())
Touching = list[Action] | None


class OutOfStepsError(Exception):
    """The search has used up its budget."""


class Survey(NamedTuple):
    """What lies within the rooms from which the player can always come back."""

    state: State  # with its position made the same for all those rooms
    moves: list[Move]  # the one-way exits too
    rooms: list[Room]


class StateSpace:
    def __init__(self, graphs: list[MapGraph], entrance: Spot, *, careful: bool) -> None:
        """A `careful` player takes no risk and is never caught. The other may try anything."""
        self.graphs, self.entrance, self.careful = graphs, entrance, careful
        self.relevance = Relevance(graphs, catches=not careful)
        self.progress: Callable[[int], None] = lambda _: None  # hears how many steps are taken
        self._steps, self._last_step = 0, math.inf
        self._parts = [MapPart(graph, self.relevance, careful) for graph in graphs]
        self._map_states: dict[object, MapState] = {}
        self._surveys: dict[Counts, list[Survey]] = {}
        self.map_state = lru_cache(_RECENT_MAP_STATES)(self._map_state)

    @contextmanager
    def budget(self, steps: float) -> Iterator[None]:
        """Leaves the block once it has taken that many steps."""
        self._last_step = self._steps + steps
        with suppress(OutOfStepsError):
            yield
        self._last_step = math.inf

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps % _STEPS_A_REPORT < steps:
            self.progress(self._steps - self._steps % _STEPS_A_REPORT)
        if self._steps > self._last_step:
            raise OutOfStepsError

    def begin(self) -> State | Doubt:
        return self._settle(self.relevance.counters, self.entrance, None, [], None)

    def _map_state(self, index: int, counts: Counts, respawn: Point | None = None) -> MapState:
        part = self._parts[index]
        key = index, respawn, counts.up_to(part.ceilings)
        if key not in self._map_states:
            if len(self._map_states) > _MAP_STATES_KEPT:
                self._map_states, self._surveys = {}, {}
                self.map_state.cache_clear()
            self.spend(4 * len(part.graph.plots))
            self._map_states[key] = MapState(part, counts, respawn)
        return self._map_states[key]

    def room(self, state: State) -> Room:
        return self.map_state(state.map, state.counts, state.respawn).room(state.plot)

    def play(self, state: State, move: Move, done: list[Outcome] | None = None) -> State | Doubt:
        """`done` is given the outcomes, those that are set off on the way too."""
        self.spend(_MOVE_COST)
        counts, to, done = state.counts, move.to, [] if done is None else done
        start, stays = move.start, move.to.graph is move.start.graph and move.kind != "catch"
        touching = self.map_state(start.graph.index, counts).present(start.plot) if stays else None
        for outcome in move.outcomes if move.kind != "step" else ():
            counts = self.relevance.after(outcome, counts)
            done.append(outcome)
            if find(outcome.effects, Win):
                return WON
            if travel := find(outcome.effects, Travel):
                to, touching = start.graph.exits.get(travel, to), None
        return self._settle(counts, to, move, done, touching)

    def ways_from(self, state: State, room: Room) -> Iterator[tuple[Move, Room | None]]:
        """Each way out that is open, and where it leads; None if something happens on the way."""
        self.spend(1 + len(room.ways))
        return ((way, self.leads_to(state, way)) for way in room.ways if self.is_open(state, way))

    def is_open(self, state: State, move: Move) -> bool:
        """A hop or a step over the edge needs room to land, which may be on another map."""
        to, lands = move.to, move.kind in ("cross", "hop")
        return not lands or self.map_state(to.graph.index, state.counts).is_free(to.plot)

    def leads_to(self, state: State, way: Move) -> Room | None:
        exits = (way.start.graph.exits.get(e.travel, way.to) for e in way.outcomes if e.travel)
        index = next(exits, way.to).graph.index
        arrivals = self.map_state(index, state.counts).arrivals
        if way not in arrivals:
            after = self.play(state, way)
            calm = isinstance(after, State) and (after.map, after.counts) == (index, state.counts)
            arrivals[way] = after if calm else None
        to = arrivals[way]
        return to and self.map_state(index, state.counts, to.respawn).room(to.plot)

    def survey(self, state: State) -> Survey:
        here, known = self.room(state), self._surveys.setdefault(state.counts, [])
        if not (found := next((each for each in known if here in each.rooms), None)):
            known.append(found := self._survey(state, here))
        return found

    def _survey(self, state: State, here: Room) -> Survey:
        ways: dict[Room, list[tuple[Move, Room | None]]] = {}
        sources: dict[Room | None, list[Room]] = defaultdict(list)
        for room in flood(here, lambda room: (to for _, to in ways[room] if to)):
            ways[room] = list(self.ways_from(state, room))
            for _, to in ways[room]:
                sources[to].append(room)
        home = list(flood(here, sources.__getitem__))
        joined = set(home)
        distinct: dict[object, Move] = {}
        for on, move in ((room.map, move) for room in home for move in room.moves):
            lands = move.kind == "catch" and on.is_free(move.to.plot)
            # A catch that leaves the player among the same rooms changes nothing for the better.
            if self.is_open(state, move) and not (lands and on.room(move.to.plot) in joined):
                distinct.setdefault(move if move.reshapes else (move.to, move.outcomes), move)
        moves = list(distinct.values())
        moves += [way for room in home for way, to in ways[room] if to not in joined]
        self.spend(len(moves))
        first = min(home, key=lambda room: room.anchor)
        state = State(first.anchor[1], first.anchor[2], state.counts, first.map.respawn)
        return Survey(state, [] if self.overflows(state, None) else moves, home)

    def overflows(self, before: State, after: State | None) -> list[Doubt]:
        """A count past its cap is no longer known. That tells if it can hurt, or has run down."""
        relevance, caps, counts = self.relevance, self.relevance.caps, before.counts
        return [
            Doubt(None, f"it gathers no more than {caps[name]:,} of '{name}'")
            for name in sorted(relevance.inexact)
            if counts[name] > caps[name]
            and (after.counts[name] <= caps[name] if after else relevance.can_hurt(name, counts))
        ]

    def doubts(self, survey: Survey) -> Iterator[Doubt]:
        """Why the player might get further from a state than the search can."""
        yield from self.overflows(survey.state, None)
        plots: dict[MapState, list[int]] = {}
        for room in survey.rooms:
            yield from room.doubts
            plots.setdefault(room.map, []).extend(room.plots)
        for map_state, within in plots.items():
            yield from (Doubt(e.thing, e.doubt) for e in map_state.graph.actions if e.doubt)
            yield from map_state.out_of_reach(tuple(sorted(within)))

    def _settle(
        self, counts: Counts, at: Spot, move: Move | None, done: list[Outcome], touching: Touching
    ) -> State | Doubt:
        """Play out all that befalls a player who comes to a spot, `touching` what they did before.

        With None, the player has been put down there.
        """
        last, respawn = (move.start.graph, move.respawn) if move else (None, None)
        for _ in range(_LONGEST_CHAIN):
            graph, plot, point, marker = at
            if LIVES in counts and not counts[LIVES]:
                counts = Counts(counts | {LIVES: graph.player.lives})
            here = self.map_state(graph.index, counts)
            if not here.is_free(plot):
                point = nearest_free(here.walls, point, graph.half) or point
                if not here.is_free(plot := int(graph.plots.plot_at(*point))):
                    where = graph.level.path.name
                    return Doubt(None, f"the player can land in a wall or in danger in {where}")
            if touching is None:
                respawn = point if graph.catch_matters and not self.careful else None
                touching = here.touched_already(plot, same_map=graph is last)
            at, last = Spot(graph, plot, point), graph
            landed = [marker] if marker and marker in here.options else []
            if not (firing := landed or here.firing(plot, touching)):
                return State(graph.index, plot, counts, respawn)
            touching = touching if landed else here.present(plot)
            for action in firing:
                found = self.relevance.interpreters[action].outcomes(counts)
                found = [each for each in found if move and each in move.outcomes] or found
                if found and (len(found) > 1 or found[0].doubt or (self.careful and action.risk)):
                    reason = found[-1].doubt or action.risk or "it asks a question"
                    return Doubt(action.thing, f"the player lands on it, and {reason}")
                for outcome in (each for each in found if each.branches):
                    counts = self.relevance.after(outcome, counts)
                    done.append(outcome)
                    if find(outcome.effects, Win):
                        return WON
                    if outcome.travel in graph.exits and outcome.travel:
                        at, touching = graph.exits[outcome.travel], None
        return Doubt(None, "things set one another off without end")
