"""Whether a game can be won from a state, and how."""

import heapq
from itertools import count
from typing import NamedTuple

from rpg.author.check.deals import Counts, carry_out
from rpg.author.check.scenes import Doubt, Move
from rpg.author.check.world import WON, State, Survey, World


class Play(NamedTuple):
    move: Move
    times: int = 1


Plan = tuple[Play, ...]


class Solver:
    """Searches among tidy states: those in which all that is harmless to take has been taken."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.furthest: State | None = None  # the state with most done, of the last search
        self._tidied: dict[State, tuple[Plan, Survey]] = {}
        self._winning: dict[State, tuple[Plan, State]] = {}
        self._lost: set[State] = set()

    def is_harmless(self, move: Move, counts: Counts, flags: int) -> bool:
        if move.kind == "touch":
            # From inside a door's area, one step may be a step of no return.
            kinds = {each.kind for each in move.site.touched[move.plot] if each.kind != "item"}
            kinds |= {each.kind for each in move.site.touched[move.to.plot]}
            if kinds - {"item", "zone"} or (
                len(move.deals) > 1 and any(d.terms.takes for d in move.deals)
            ):
                return False
        elif move.kind not in ("open", "use", "fight"):
            return False
        return all(self.world.stakes.is_harmless(deal, counts, flags) for deal in move.deals)

    def tidy(self, state: State) -> tuple[Plan, Survey]:
        """Take all that is harmless. Returns what was done, and how things then stand."""
        rounds = []
        while state not in self._tidied:
            survey = self.world.survey(state)
            plan, after = self._gather(survey)
            if not plan:
                self._tidied[state] = (), survey
            else:
                rounds.append((state, plan))
                state = after
        rest, survey = self._tidied[state]
        for before, plan in reversed(rounds):
            rest = plan + rest
            self._tidied[before] = rest, survey
        return rest, survey

    def outlook(self, state: State) -> bool | Doubt:
        """Can it be won from here? Raises OutOfStepsError."""
        if state == WON:
            return True
        root = self.tidy(state)[1].state
        if root in self._winning or root in self._lost:
            return root in self._winning
        came: dict[State, tuple[State, Plan] | None] = {root: None}
        # One queue presses on, and the other first tries what spends least: each is quick on the
        # games that lead the other astray.
        queues: list[list[tuple[tuple[int, ...], int, int, State]]] = [
            [((), 0, 0, root)] for _ in "ab"
        ]
        done: set[State] = set()
        doubts: list[Doubt] = []
        order = count(1)
        while queues[0] and queues[1]:
            *_, losses, here = heapq.heappop(queues[len(done) % 2])
            if here in done:
                continue
            done.add(here)
            for plan, to in self.onward(here, doubts):
                if to in came or to in self._lost:
                    continue
                came[to] = here, plan
                if to == WON or to in self._winning:
                    while link := came[to]:
                        self._winning[link[0]], to = (link[1], to), link[0]
                    return True
                spent = losses + any(map(int.__lt__, to.counts, here.counts))
                progress = -to.flags.bit_count()
                for queue, rank in zip(queues, ((progress,), (spent, progress)), strict=True):
                    heapq.heappush(queue, (rank, next(order), spent, to))
        self.furthest = max(came, key=lambda each: each.flags.bit_count())
        if doubts:
            return doubts[0]
        self._lost.update(came)
        return False

    def route(self, state: State) -> list[tuple[Plan, State]]:
        """The stages of a win from a state whose outlook is True, each with the state after it."""
        if state == WON:
            return []
        plan, survey = self.tidy(state)
        stages = [(plan, survey.state)]
        while stages[-1][1] != WON:
            stages.append(self._winning[stages[-1][1]])
        return stages

    def onward(self, state: State, doubts: list[Doubt]) -> list[tuple[Plan, State]]:
        """The tidy states one move on, or just the win if there is one. Adds to `doubts`."""
        survey = self.tidy(state)[1]
        doubts += survey.doubts
        found: list[tuple[Plan, State]] = []
        for move in survey.moves:
            if move.kind in ("use", "fight") and self.world.stakes.is_futile(move.deals):
                continue
            to = self.world.play(state, move)
            if isinstance(to, Doubt):
                doubts.append(to)
            elif to == WON:
                return [((Play(move),), WON)]
            else:
                plan, after = self.tidy(to)
                found.append(((Play(move), *plan), after.state))
        return found

    def _gather(self, survey: Survey) -> tuple[Plan, State]:
        """A harmless move shuts no way, so all that are on offer can be made in one round."""
        state, stakes = survey.state, self.world.stakes
        counts, flags, plan = self.world.counts(state), state.flags, []
        for move in survey.moves:
            if any(flags & deal.flag or not deal.terms.allows(counts) for deal in move.deals):
                continue
            if not self.is_harmless(move, counts, flags):
                continue
            times = (
                1 if any(deal.flag for deal in move.deals) else self._times_to_fill(move, counts)
            )
            if times > 1:
                # All but the last are added at once: the cap may be a million.
                for name, amount in (each for deal in move.deals for each in deal.terms.gives):
                    if name in counts:
                        most = max(counts[name], stakes.limits[name])
                        counts[name] = min(counts[name] + amount * (times - 1), most)
            if times:
                flags = carry_out(move.deals, counts, flags, stakes.limits)
                plan.append(Play(move, times))
        return tuple(plan), state._replace(counts=tuple(counts.values()), flags=flags)

    def _times_to_fill(self, move: Move, counts: Counts) -> int:
        limits = self.world.stakes.limits
        gives = (each for deal in move.deals for each in deal.terms.gives if each[0] in counts)
        return max([0, *(-((counts[name] - limits[name]) // amount) for name, amount in gives)])
