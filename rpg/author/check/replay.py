"""Plays a plan move by move, finding the doors between, and cuts out what it can do without."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from rpg.author.check.deals import Counts, Deal
from rpg.author.check.scenes import Doubt, Move, Room
from rpg.author.check.solver import Plan, Play
from rpg.author.check.world import WON, Guide, OutOfStepsError, State, World


class Leg(NamedTuple):
    move: Move
    times: int
    before: State
    after: State
    made: list[Deal]


def replay(world: World, state: State, plan: Plan) -> list[Leg] | None:
    """Every move that it takes to carry out a plan; None if it cannot be carried out."""
    legs: list[Leg] = []
    for play in plan:
        if (more := _perform(world, state, play)) is None:
            return None
        legs += more
        state = legs[-1].after if legs else state
        if state == WON:
            break
    return legs


def trim(world: World, start: State, plan: Plan, spare: Callable[[Play], bool]) -> Plan:
    """Leave out the spare plays that the last one does not need, for as long as the steps last."""
    with suppress(OutOfStepsError):
        states = [start]
        for play in plan:
            if (legs := _perform(world, states[-1], play)) is None:
                return plan
            states.append(legs[-1].after if legs else states[-1])
            if states[-1] == WON:
                break
        plan, won = plan[: len(states) - 1], states[-1] == WON

        def works(first: int, rest: Plan) -> bool:
            if not _affordable(world, states[first], rest):
                return False
            legs = replay(world, states[first], rest)
            return bool(legs and (legs[-1].after == WON) == won)

        # From the end, in ever longer runs while that goes well: most pickups are not needed.
        end, run = len(plan) - 1, 1
        while end > 0:
            first = max(0, end - run)
            if all(map(spare, plan[first:end])) and works(first, plan[end:]):
                plan, end, run = plan[:first] + plan[end:], first, run * 2
            elif run > 1:
                run //= 2
            else:
                end, (move, enough), few = first, plan[first], 0
                while enough - few > 1 and spare(plan[first]):
                    middle = (few + enough) // 2
                    if works(first, (Play(move, middle), *plan[first + 1 :])):
                        enough = middle
                    else:
                        few = middle
                plan = (*plan[:first], Play(move, enough), *plan[first + 1 :])
    return plan


def _affordable(world: World, state: State, plan: Plan) -> bool:
    """A quick test by the counters alone."""
    world.spend(len(plan) // 2)
    counts = world.counts(state)
    for move, times in plan:
        for deal in move.deals:
            if not deal.terms.allows(counts):
                return False
            _add(counts, deal, times)
    return True


def _add(counts: Counts, deal: Deal, times: int) -> None:
    for sign, amounts in ((-1, deal.terms.takes), (1, deal.terms.gives)):
        for name, amount in amounts:
            if name in counts:
                counts[name] += sign * amount * times


def _perform(world: World, state: State, play: Play) -> list[Leg] | None:
    legs: list[Leg] = []
    wanted, times = play
    while state != WON:
        if wanted.deals and all(state.flags & d.flag and d.key != "off" for d in wanted.deals):
            return legs  # it was picked up on the way
        path = _path(world, state, wanted, False) or _path(world, state, wanted, True)
        if not path:
            return None
        for move in path:
            made: list[Deal] = []
            after = world.play(state, move, made)
            if isinstance(after, Doubt):
                return None
            if move is path[-1]:
                last = _repeated(world, Leg(move, 1, state, after, made), times)
                return [*legs, last] if last else None
            legs.append(Leg(move, 1, state, after, made))
            state = after
            if made:
                break
    return legs


def _repeated(world: World, leg: Leg, times: int) -> Leg | None:
    if times == 1 or leg.after == WON:
        return leg
    counts, limits = world.counts(leg.after), world.stakes.limits
    if all(map(world.stakes.is_gentle, leg.move.deals)):
        before = dict(counts)
        for deal in leg.move.deals:
            _add(counts, deal, times - 1)
        capped = (min(n, max(before[name], limits[name])) for name, n in counts.items())
        return leg._replace(times=times, after=leg.after._replace(counts=tuple(capped)))
    state = leg.after
    for _ in range(times - 1):
        if not (after := again(world, state, leg.move)):
            return None
        state = after
    return leg._replace(times=times, after=state)


def again(world: World, state: State, move: Move) -> State | None:
    """The state after making a move once more without stirring, if that can be done."""
    if state == WON or move.aim not in Guide(world, state).here.offers:
        return None
    after = world.play(state, move)
    return None if isinstance(after, Doubt) or after == state else after


def _path(world: World, state: State, wanted: Move, gathering: bool) -> list[Move]:
    """The fewest ways to where a move is on offer, then that move. `gathering`: also over gifts."""
    guide, aim = Guide(world, state), wanted.aim
    paths: dict[Room, list[Move]] = {guide.here: []}
    waiting = [guide.here]
    for room in waiting:
        if aim in room.offers:
            return [*paths[room], room.offers[aim]]
        onward = guide.onward(room)
        if gathering:
            for move in room.moves:
                # A goal that has opened since the plan was made may now lie in the way.
                if move.kind == "touch" and world.play(state, move) == WON:
                    return [*paths[room], move]
            onward += [
                (move, room.scene.room(move.to.plot))
                for move in room.moves
                if move.kind == "touch"
                and all(each.kind in ("item", "zone") for each in room.scene.live(move.to.plot))
                and all(map(world.stakes.is_gentle, move.deals))
            ]
        for way, to in onward:
            if to and to not in paths:
                paths[to] = [*paths[room], way]
                waiting.append(to)
    return []
