"""Moves after which a game that could be won no longer can."""

import heapq
import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from rpg.author.check.replay import again
from rpg.author.check.scenes import Doubt, Move
from rpg.author.check.solver import Plan, Play, Solver
from rpg.author.check.world import WON, OutOfStepsError, State

_PICKUP_STRAYING = 3  # a stray pickup is less likely to lead to trouble than another stray move
_SPREES = 12
_LONGEST_SPREE = 200  # moves


class _Trail(NamedTuple):
    before: "_Trail | None"
    plan: Plan

    def whole(self) -> Plan:
        plans, trail = [self.plan], self.before
        while trail:
            plans.append(trail.plan)
            trail = trail.before
        return tuple(play for plan in reversed(plans) for play in plan)


class DeadEnds:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._world = solver, solver.world
        self.found: dict[object, Plan] = {}  # the first for each object, ending with the fatal move
        self.doubted = False

    def explore(self, stages: list[tuple[Plan, State]], *, tidy: bool) -> bool:
        """Stray ever further from a winning line. Returns whether the steps sufficed to try all.

        A `tidy` player takes all that is harmless, and the other only what the line needs.
        """
        queue: list[tuple[int, int, State, _Trail, Move | None]] = []
        order, trail, seen = count(), None, set()
        for plan, state in stages:
            trail = _Trail(trail, plan)
            queue.append((0, next(order), state, trail, None))
        try:
            while queue:
                strayed, _, state, trail, move = heapq.heappop(queue)
                for plan, to in self._outcomes(state, trail, move) if move else [((), state)]:
                    if to == WON:
                        continue
                    more, survey = self._solver.tidy(to) if tidy else ((), self._world.survey(to))
                    if (here := survey.state) in seen:
                        continue
                    seen.add(here)
                    counts, onward = self._world.counts(here), _Trail(trail, plan + more)
                    for each in survey.moves:
                        harmless = self._solver.is_harmless(each, counts, here.flags)
                        rank = strayed + (_PICKUP_STRAYING if harmless else 1)
                        heapq.heappush(queue, (rank, next(order), here, onward, each))
        except OutOfStepsError:
            return False
        return True

    def squander(self, start: State) -> None:
        """Play some whole games badly: it may take many wrong moves to run out of keys."""
        dice = random.Random(0)
        with suppress(OutOfStepsError):
            for spree in range(_SPREES):
                plan, survey = self._solver.tidy(start)
                line = {survey.state: _Trail(None, plan)}
                for _ in range(_LONGEST_SPREE):
                    here = next(reversed(line))
                    onward = [e for e in self._solver.onward(here, []) if e[1] not in (WON, *line)]
                    if not onward:
                        break
                    dice.shuffle(onward)
                    plan, to = min(onward, key=lambda e: e[1].flags.bit_count() * (spree % 2))
                    line[to] = _Trail(line[here], plan)
                fatal = None
                while line and self._solver.outlook(next(reversed(line))) is False:
                    fatal = line.popitem()[1]
                if fatal and fatal.before:
                    self._note((*fatal.before.whole(), fatal.plan[0]))

    def _note(self, plan: Plan) -> None:
        self.found.setdefault(plan[-1].move.actor or plan[-1].move.site, plan)

    def _outcomes(self, state: State, trail: _Trail, move: Move) -> Iterator[tuple[Plan, State]]:
        """The states that a move leads to, but for those that are lost, which are noted."""
        to = self._world.play(state, move)
        if isinstance(to, Doubt):
            self.doubted = True
            return
        if self._solver.is_harmless(move, self._world.counts(state), state.flags):
            yield (Play(move),), to
            return
        tries = [(Play(move), to)]
        if move.kind == "use" and any(d.terms.takes and not d.flag for d in move.deals):
            # Buying until the purse is empty.
            times = 1
            while after := again(self._world, to, move):
                to, times = after, times + 1
            tries += [(Play(move, times), to)] * (times > 1)
        for play, to in tries:
            outlook = self._solver.outlook(to)
            self.doubted |= isinstance(outlook, Doubt)
            if outlook is not False:
                yield (play,), to
                continue
            self._note((*trail.whole(), play))
            return
