"""Plays a way to win in the real game, and searches anew whenever the game goes otherwise."""

import math
from contextlib import suppress
from typing import NamedTuple

from rpg.checker.actions import LIVES, TOUCHES, mark_counter
from rpg.checker.explain.walkthrough import advice
from rpg.checker.game_maps import GameMaps, things_on
from rpg.checker.play.computer_player import ComputerPlayer
from rpg.checker.problems import tile
from rpg.checker.search.outcomes import Counts
from rpg.checker.search.plans import Leg, follow, winning_legs
from rpg.checker.search.solver import Solver, Task
from rpg.checker.search.state_space import WON, State, StateSpace
from rpg.sim.effects import Replenish, Reset
from rpg.sim.game import Game
from rpg.sim.input import Input, ticks
from rpg.sim.state import Options
from rpg.sim.walker import StuckError

_GUARD_TILES = (4, 0, 7)  # one attempt with each; at 0 it runs past monsters
_MOVE_SECONDS = 30  # of game time, and as much more as it takes to walk over every tile
_LONGEST_MOVE_SECONDS = 600
_GAME_TICKS = ticks(2 * 3600)
_SETBACKS = 12  # in a row, with no counter changed


class Playthrough(NamedTuple):
    inputs: list[Input] | None
    failure: str = ""


def play_through(maps: GameMaps, solvers: list[Solver], legs: list[Leg], steps: int) -> Playthrough:
    """`steps` bounds each new search."""
    if sum(leg.times * (1 + _waiting_ticks(leg)) for leg in legs) > _GAME_TICKS:
        return Playthrough(None, "it would take more than two hours to play")
    failures = []
    for guard_tiles in _GUARD_TILES:
        game = Game.unstarted(maps, Options(seed=1))
        game.restart()
        player = ComputerPlayer(game, guard_tiles)
        if not (failure := _attempt(player, solvers, legs, steps)):
            return Playthrough(player.inputs)
        failures.append(failure)
        if not any(graph.homes for graph in solvers[0].space.graphs):
            break
    return Playthrough(None, failures[0])


def _attempt(player: ComputerPlayer, solvers: list[Solver], legs: list[Leg], steps: int) -> str:
    """Returns where it failed, if it did."""
    game, failure, setbacks = player.game, "the game was not won at the start", 0
    _rest(player)
    while legs and not game.outcome:
        leg, why, space = legs[0], "", legs[0].space
        options = space.map_state(leg.before.map, leg.before.counts).options
        player.avoid = [e.thing for e in options if e.kind in TOUCHES and not e.everywhere]
        seconds = _MOVE_SECONDS + game.level.columns * game.level.rows / (game.rules.speed or 1)
        allowed = ticks(min(seconds, _LONGEST_MOVE_SECONDS)) + _waiting_ticks(leg)
        try:
            for _ in range(leg.times):
                player.events.clear()
                player.deadline = len(player.inputs) + allowed
                player.make(leg.move)
            legs = legs[1:]
        except StuckError as error:
            why = str(error)
        where = f"at {tile(game.level, game.player.position)} of {game.level.path.name}"
        task = "".join(advice(space.graphs, [leg], ids=True)) or "Walk on."
        reason = why or "that did not do what was foreseen"
        failure = f"the computer player failed {where}: {reason}. Its task was: {task[:-1]}"
        if len(player.inputs) > min(player.deadline, _GAME_TICKS) or setbacks > _SETBACKS:
            break
        _rest(player)
        now = _state_of(space, game)
        if why or (now.map, now.counts) != (leg.after.map, leg.after.counts) or not legs:
            setbacks = setbacks + 1 if now.counts == leg.before.counts else 0
            legs = [] if game.outcome else _replan(game, solvers, legs, steps)
    return "" if game.outcome == "won" else failure


def _rest(player: ComputerPlayer) -> None:
    """Let a hop end, a caught player come back and whatever is underfoot act."""
    game, player.deadline = player.game, math.inf
    for _ in range(ticks(3)):
        with suppress(StuckError):
            player.talk()
            calm = game.player.in_play and game.ticks >= game.player.hop_until
            if game.outcome or (calm and player.inputs[-1:] == [Input()]):
                return
            player.tick()


def _replan(game: Game, solvers: list[Solver], legs: list[Leg], steps: int) -> list[Leg]:
    """What is left of the plan if that still wins, or else a new one."""
    for solver in solvers:
        state = _state_of(solver.space, game)
        if solver.space.map_state(state.map, state.counts).is_free(state.plot):
            kept = follow(solver, state, tuple(Task(leg.move, leg.times) for leg in legs))
            found = kept if kept and kept[-1].after == WON else winning_legs(solver, state, steps)
            if isinstance(found, list):
                return found
    return []


def _state_of(space: StateSpace, game: Game) -> State:
    counts = game.counters | {LIVES: game.player.lives}
    for level in (graph.level for graph in space.graphs):
        memories = game.memories_of(level.path)
        for thing in (each for each in things_on(level) if each.id in memories):
            counts |= {mark_counter(thing, m): 1 for m, on in memories[thing.id].items() if on}
    graph = next(each for each in space.graphs if each.level.path == game.level.path)
    respawn = game.player.arrival if graph.catch_matters and not space.careful else None
    held = Counts({name: counts.get(name, 0) for name in space.relevance.counters})
    return State(graph.index, graph.spot(game.player.position).plot, held, respawn)


def _waiting_ticks(leg: Leg) -> int:
    things = [each.action.thing for each in leg.move.outcomes]
    waits = [each.seconds * (leg.times > 1) for t in things for each in t.effects_of_kind(Reset)]
    plans = (each for thing in things for each in thing.effects_of_kind(Replenish))
    return ticks(sum(waits) + sum(3 / e.chance if e.chance else e.interval for e in plans))
