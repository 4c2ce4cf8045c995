"""Can a game be finished? The verdict, its walkthrough or its reason, and the dead ends."""

import math
from dataclasses import dataclass, field
from pathlib import Path

from rpg.author.check.dead_ends import DeadEnds
from rpg.author.check.deals import acts_unprompted
from rpg.author.check.hopes import Hope
from rpg.author.check.problems import Problem, at_thing, named
from rpg.author.check.reasons import Reasons
from rpg.author.check.replay import Leg, replay, trim
from rpg.author.check.scenes import Doubt
from rpg.author.check.sites import Landing
from rpg.author.check.solver import Plan, Play, Solver
from rpg.author.check.walkthrough import Step, steps_of, text_of
from rpg.author.check.world import WON, OutOfStepsError, State, World

# Counted in steps and not in seconds, so that every machine gives the same answer.
MAX_STEPS = 2_000_000
_TRIM_SHARE = 0.25
_DEAD_END_SHARE = 0.15  # for each of the three ways of looking
_DEAD_ENDS_TOLD = 10


@dataclass
class Verdict:
    start: Path
    finishable: bool | None = None
    walkthrough: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    dead_ends: list[list[Step]] = field(default_factory=list)  # the steps to each that is told of
    all_dead_ends: bool = False  # is it sure that there are no others?


def judge(world: World, max_steps: int = MAX_STEPS) -> Verdict:
    """The world must have a goal."""
    verdict, solver = Verdict(world.sites[0].level.path), Solver(world)
    start = world.begin()
    if not Hope(world.sites, [world.entrance], afar=True).wins():
        return _lost(world, verdict, start, None)
    if isinstance(start, Doubt):
        return _unknown(verdict, start)
    world.steps_left = max_steps
    try:
        outlook = solver.outlook(start)
    except OutOfStepsError:
        outlook = Doubt(None, f"the search stopped at its bound of {max_steps:,} steps")
    world.steps_left = math.inf
    if isinstance(outlook, Doubt):
        return _unknown(verdict, outlook)
    if not outlook:
        return _lost(world, verdict, start, solver)
    stages = solver.route(start)
    legs = _shortened(world, start, tuple(play for plan, _ in stages for play in plan), max_steps)
    if doubt := _doubt_of(world, start, legs):
        return _unknown(verdict, doubt)
    verdict.finishable, verdict.steps = True, steps_of(world, legs)
    verdict.walkthrough = text_of(world, legs) or ["The player starts on the goal."]
    dead_ends, complete = DeadEnds(solver), True
    needed = [((), start), *(((Play(leg.move, leg.times),), leg.after) for leg in legs)]
    for line, tidy in ((stages, True), (needed, False)):
        world.steps_left = max_steps * _DEAD_END_SHARE
        complete = dead_ends.explore(line, tidy=tidy)
    if not complete:
        world.steps_left = max_steps * _DEAD_END_SHARE
        dead_ends.squander(start)
    verdict.all_dead_ends = complete and not dead_ends.doubted
    verdict.all_dead_ends &= len(dead_ends.found) <= _DEAD_ENDS_TOLD
    plans = list(dead_ends.found.values())[:_DEAD_ENDS_TOLD]
    for plan in plans:
        _tell_dead_end(world, verdict, start, plan, solver, 2 * max_steps // len(plans))
    return verdict


def _shortened(
    world: World, start: State, plan: Plan, max_steps: int, solver: Solver | None = None
) -> list[Leg]:
    """With a solver, only gentle pickups are cut, which cannot bring a lost game back."""

    def spare(play: Play) -> bool:
        move = play.move
        return not solver or (
            bool(move.deals) and move.kind in ("touch", "use", "fight", "open")
            and all(map(world.stakes.is_gentle, move.deals))
        )  # fmt: skip

    world.steps_left = max_steps * _TRIM_SHARE
    plan = trim(world, start, plan, spare)
    world.steps_left = math.inf
    return replay(world, start, plan) or []


def _doubt_of(world: World, start: State, legs: list[Leg]) -> Doubt | None:
    if (legs[-1].after if legs else start) != WON:
        return Doubt(None, "the way that it found depends on exactly where the player stands")
    visited = dict.fromkeys([world.sites[0], *(leg.move.site for leg in legs)])
    restless = (each for site in visited for each in site.strangers if acts_unprompted(each))
    return next((Doubt(each, "its class is written in Python") for each in restless), None)


def _unknown(verdict: Verdict, doubt: Doubt) -> Verdict:
    fault = f"it is unknown whether the game can be finished: {doubt.reason}. Play it through."
    verdict.problems.append(
        at_thing("warning", "unknown", doubt.thing, fault)
        if doubt.thing
        else Problem("warning", "unknown", verdict.start, fault)
    )
    return verdict


def _hope_from(world: World, state: State) -> Hope:
    site = world.sites[state.site]
    return Hope(world.sites, [Landing(site, state.plot, (0, 0))], world.counts(state), state.flags)


def _lost(world: World, verdict: Verdict, start: State | Doubt, solver: Solver | None) -> Verdict:
    hope, lead = Hope(world.sites, [world.entrance]), ""
    if hope.wins() and solver and solver.furthest and isinstance(start, State):
        hope = _hope_from(world, solver.furthest)
        lead = "Every order of play gets stuck. In the one that gets furthest: "
    goal, why = Reasons(hope).for_goal()
    if hope.wins():
        lead, why = "", f"Every order of play gets stuck. {_suspects(world)}"
    verdict.finishable = False
    fault = f"the game cannot be finished. {lead}{why}"
    verdict.problems.append(at_thing("error", "unfinishable", goal.thing, fault))
    return verdict


def _suspects(world: World) -> str:
    deals = (d for site in world.sites for a in site.actors if a.matters for d in a.all_deals())
    names = world.stakes.harmful | {name for deal in deals for name, _ in deal.terms.takes}
    if not names:
        return "Look for a ledge or door with no way back, before something that is needed."
    return f"Look at what takes, forbids or is shut by: {', '.join(sorted(names))}."


def _tell_dead_end(
    world: World, verdict: Verdict, start: State, plan: Plan, solver: Solver, max_steps: int
) -> None:
    legs = _shortened(world, start, plan, max_steps, solver)
    if not legs or legs[-1].after == WON:
        verdict.all_dead_ends = False
        return
    hope, move = _hope_from(world, legs[-1].after), legs[-1].move
    why = "" if hope.wins() else " " + Reasons(hope).for_goal()[1]
    lines = text_of(world, legs)
    if move.kind == "walk":
        lines += [f"Step off {named(each.thing)}." for each in move.site.touched[move.plot]]
    steps = "".join(f"\n  {number}. {line}" for number, line in enumerate(lines, 1))
    if any(deal.terms.takes for deal in legs[-1].made):
        mend = "Give more of what it takes, or let it require without taking."
    elif legs[-1].made:
        mend = "Let it be undone, or have it require what must come first."
    else:
        mend = "Add a way back, or have it require what must come first."
    fault = f"a dead end: after these steps the game cannot be finished.{why} {mend}{steps}"
    verdict.dead_ends.append(steps_of(world, legs))
    verdict.problems.append(
        at_thing("warning", "dead-end", move.actor.thing, fault)
        if move.actor
        else Problem("warning", "dead-end", move.site.level.path, fault, position=move.stand)
    )
