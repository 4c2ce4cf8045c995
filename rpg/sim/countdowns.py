"""Countdowns, which run on whichever map the player goes to."""

from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.input import TICKS_A_SECOND, ticks
from rpg.sim.rulebook import Trigger
from rpg.sim.state import Timer
from rpg.sim.thing import Thing

HURRY_TICKS = 3 * TICKS_A_SECOND


def set_countdown(game: GameCore, thing: Thing, seconds: float) -> None:
    """A new countdown replaces any that the thing has running; 0 seconds only calls that off."""
    key = game.library.key(thing.level.path)
    game.timers = [each for each in game.timers if (each.map, each.thing) != (key, thing.id)]
    if seconds:
        game.timers.append(Timer(key, thing.id, game.ticks, game.ticks + max(1, ticks(seconds))))


def advance_countdowns(game: GameCore) -> None:
    for timer in list(game.timers):
        left = timer.ends_at - game.ticks
        if left <= 0:
            game.timers.remove(timer)
            if thing := game.find_thing(timer.map, timer.thing):
                game.take_back_if_edited(thing)
                game.run_rules(thing, Trigger.TIME_UP)
        elif left % (TICKS_A_SECOND if left > HURRY_TICKS else TICKS_A_SECOND // 3) == 0:
            game.emit(EventKind.COUNTDOWN)
