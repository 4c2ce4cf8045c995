"""Whether a game can be won from a state, and how."""

import heapq
import operator
import sys
from collections import Counter
from itertools import chain, count
from typing import NamedTuple

from rpg.checker.branch import is_index, is_mark
from rpg.checker.geometry.map_graph import Spot
from rpg.checker.search.aftermath import WON, State
from rpg.checker.search.moves import Doubt, Move
from rpg.checker.search.outcomes import Counts
from rpg.checker.search.relaxation import Relaxation
from rpg.checker.search.state_space import StateSpace, Survey


class Task(NamedTuple):
    """A move to make, wherever it is, some number of times."""

    move: Move
    times: int = 1


Plan = tuple[Task, ...]


class _Lead(NamedTuple):
    """A state that is still to be looked into, and how it was come to."""

    state: State
    before: State
    plan: Plan
    losses: int  # how many moves on the way lowered a counter
    staleness: tuple[int, int] = (0, 0)


_Queue = list[tuple[tuple[int, ...], int, _Lead]]  # rank, order, lead


class Solver:
    """Searches among tidy states: those in which all that is harmless to do has been done."""

    def __init__(self, space: StateSpace) -> None:
        self.space, self._relevance = space, space.relevance
        self.furthest: State | None = None  # the state with most done, of the last search
        self.uses_catches = False  # has any way to win that it found had a catch in it?
        counters = [name for name in space.relevance.counters if not is_index(name)]
        raised = {
            name for each in space.relevance.gains for name in each.sets.keys() - each.takes.keys()
        }
        self._marks = [name for name in counters if is_mark(name) or name in raised]
        taken = {name for each in space.relevance.costs.values() for name in each}
        self._lasting = [name for name in self._marks if name not in taken]
        # Pushing blocks about spends nothing, so there the thrifty queue is seldom the better.
        self._turns = 8 if any(each.blocks.places for each in space.graphs) else 2
        self._amounts = dict.fromkeys(counters, sys.maxsize)
        self._tidied: dict[State, tuple[Plan, Survey]] = {}
        self._winning: dict[State, tuple[Plan, State]] = {}
        self._lost: set[State] = set()

    def is_harmless(self, move: Move, counts: Counts) -> bool:
        if move.kind == "answer":
            return False
        if move.kind == "step":
            # From inside a door's area, one step may be a step of no return.
            touched = self.space.map_state(move.start.graph.index, counts).touched
            nearby = touched[move.start.plot] + touched[move.to.plot]
            if any(each.doubt or any(b.moves_on for b in each.branches) for each in nearby):
                return False
            if len(move.outcomes) > 1 and any(each.takes for each in move.branches):
                return False
        harmless = (self._relevance.is_harmless(each, counts) for each in move.outcomes)
        return bool(move.outcomes) and all(harmless)

    def progress(self, state: State) -> int:
        return sum(map(state.counts.__getitem__, self._marks))

    def tidy(self, state: State) -> tuple[Plan, Survey]:
        """Do all that is harmless. Returns what was done, and how things then stand."""
        if state not in self._tidied:
            plan, survey, seen = Plan(), self.space.survey(state), set()
            # Trades can go round in a circle.
            while survey.state not in seen and survey.state not in self._tidied:
                seen.add(survey.state)
                more, after = self._gather(survey)
                plan, survey = plan + more, self.space.survey(after)
            rest, survey = self._tidied.setdefault(survey.state, ((), survey))
            self._tidied[state] = plan + rest, survey
        return self._tidied[state]

    def can_win(self, state: State) -> bool | Doubt:
        """Raises OutOfStepsError."""
        if state == WON:
            return True
        root = self.tidy(state)[1].state
        if root in self._winning or root in self._lost:
            return root in self._winning
        came: dict[State, tuple[State, Plan] | None] = {}
        # One queue presses on, and the other first tries what spends least: each is quick on the
        # games that lead the other astray.
        queues: list[_Queue] = [[((), 0, _Lead(root, root, (), 0))] for _ in range(2)]
        doubts: list[Doubt] = []
        order, visits = count(1), Counter[object]()
        while queues[0] and queues[1]:
            lead = heapq.heappop(queues[len(came) % self._turns == 1])[2]
            more, here = self._tidy_state(lead.state)
            doubts += self.space.overflows(lead.before, here)
            if here in came or here in self._lost:
                continue
            came[here] = (lead.before, lead.plan + more) if lead.plan else None
            if here == WON or here in self._winning:
                while link := came[here]:
                    self._winning[link[0]], here = (link[1], here), link[0]
                    self.uses_catches |= link[1][0].move.kind == "catch"
                return True
            for plan, to in self.onward(here, doubts):
                amounts = to.counts.up_to(self._amounts), here.counts.up_to(self._amounts)
                losses = lead.losses + any(map(operator.lt, *amounts))
                lasting = sum(map(to.counts.__getitem__, self._lasting))
                stale = self._staleness(lead, plan[0].move, to, lasting, visits)
                promise = (
                    -self.progress(to),
                    self.space.graphs[to.map].blocks.pushes_to_go(to.counts),
                )
                ranks = (-lasting, *stale, *promise), (stale[0], losses, -lasting, *promise)
                for queue, rank in zip(queues, ranks, strict=True):
                    onward = _Lead(to, here, plan, losses, stale)
                    heapq.heappush(queue, (() if to == WON else rank, next(order), onward))
        self.furthest = max(came, key=self.progress)
        beyond = (doubt for each in came for doubt in self.space.doubts(self.tidy(each)[1]))
        doubt = next(chain(doubts, beyond), None)
        if doubt and self.relaxed(root, afar=True).wins():
            return doubt
        self._lost.update(came)
        return False

    def relaxed(self, state: State, *, afar: bool = False) -> Relaxation:
        graph = self.space.graphs[state.map]
        asking = state.question.action if state.question else None
        starts = [Spot(graph, state.plot, marker=asking), *filter(None, [state.respawn])]
        counts = self.space.game.initial | state.counts
        return Relaxation(self.space.graphs, starts, counts, afar=afar)

    def route(self, state: State) -> list[tuple[Plan, State]]:
        """The stages of a win from a state that can be won, each with the state after it."""
        if state == WON:
            return []
        plan, survey = self.tidy(state)
        stages = [(plan, survey.state)]
        while stages[-1][1] != WON:
            stages.append(self._winning[stages[-1][1]])
        return stages

    def onward(self, state: State, doubts: list[Doubt]) -> list[tuple[Plan, State]]:
        """The states one move on, or just the win if there is one. Adds to `doubts`.

        They are tidy, except after a wait or among blocks: most of those are never looked into.
        """
        reached = []
        for move in self.tidy(state)[1].moves:
            chosen = move.kind in ("use", "kill", "item")
            if chosen and self._relevance.is_futile(move.outcomes[0], state.counts):
                continue
            to = self.space.play(state, move)
            if isinstance(to, Doubt):
                doubts.append(to)
            elif to == WON:
                return [((Task(move),), WON)]
            else:
                reached.append((move, to))
        tidied = (
            (
                e,
                ((), to)
                if e.start.graph.blocks.places or e.kind == "wait"
                else self._tidy_state(to),
            )
            for e, to in reached
        )
        return [((Task(move), *plan), to) for move, (plan, to) in tidied]

    def _tidy_state(self, state: State) -> tuple[Plan, State]:
        plan, survey = self.tidy(state) if state != WON else ((), None)
        return plan, survey.state if survey else WON

    def _staleness(
        self, lead: _Lead, move: Move, to: State, lasting: int, visits: Counter[object]
    ) -> tuple[int, int]:
        """How often the search has met the like: among states as far on for good, and among all.

        Trying what is new first makes the puzzles of different maps, and the blocks of one, add up
        and not multiply.
        """
        graph = move.start.graph
        if move.kind == "step" and any(each.kind == "press" for each in graph.met[move.start.plot]):
            return lead.staleness  # stepping off a plate belongs to what led on to it
        like: object = self.space.view(graph, to.counts), move.start, move.to, move.outcomes
        if move.kind in ("wait", "item") and not move.reshapes:
            like = move.outcomes
        visits.update([like, (lasting, like)])
        return visits[lasting, like], visits[like] if graph.is_rough else 0

    def _gather(self, survey: Survey) -> tuple[Plan, State]:
        """A harmless move shuts no way, so all that are on offer can be made in one round."""
        counts, plan, relevance = survey.state.counts, [], self._relevance
        for move in survey.moves:
            times, outcomes = 0, move.outcomes
            while all(e in relevance.interpreters[e.action].outcomes(counts) for e in outcomes):
                changes = any(relevance.changes(each, counts) for each in outcomes)
                spent = times and move.kind == "step"
                if spent or not changes or not self.is_harmless(move, counts):
                    break
                self.space.spend(1)
                before, more = counts, relevance.times_to_fill(move.branches, counts)
                for each in move.outcomes:
                    counts = relevance.after(each, counts, more)
                if counts == before:
                    break
                times += more
            plan += [Task(move, times)] * bool(times)
        return tuple(plan), survey.state._replace(counts=counts)
