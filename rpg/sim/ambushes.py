"""Shutting and opening ambushes."""

import numpy as np

from rpg.sim.combat import can_attack, can_fire
from rpg.sim.creature import Creature
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.obstacles import CLEARED, SHUT, Trap
from rpg.sim.player import Player
from rpg.sim.rulebook import GONE, Trigger
from rpg.space.grid import grown, overlap


def watch_ambushes(game: GameCore) -> None:
    place = game.place
    for trap in place.index.traps:
        memory = game.memory(trap)
        if memory.get(CLEARED):
            continue
        if trap.id in place.absent or (memory.get(SHUT) and not game.player.in_play):
            set_shut(game, trap, False)
        elif not any(_is_alive(game, each) for each in trap.prey):
            fought = any(place.has_mark(each, GONE) for each in trap.prey)
            is_empty = not trap.prey and _is_within(game.player, trap)
            # A script that a kill has set off may yet bring on more.
            if (fought or memory.get(SHUT) or is_empty) and not game.queue:
                set_shut(game, trap, False)
                game.run_rules(trap, Trigger.CLEAR)
        elif not memory.get(SHUT) and _is_within(game.player, trap) and _can_fight_end(game):
            set_shut(game, trap, True)
            game.run_rules(trap, Trigger.SHUT)
        elif memory.get(SHUT):
            _send_prey_home(game, trap)


def set_shut(game: GameCore, trap: Trap, shut: bool) -> None:
    memory = game.memory(trap)
    if shut != bool(memory.pop(SHUT, False)):
        game.mark_walls_stale()
        game.emit(EventKind.SHUT if shut else EventKind.OPENED, trap.position)
    if shut:
        memory[SHUT] = True


def _is_alive(game: GameCore, monster: Creature) -> bool:
    """A monster that is about to appear counts, and one that has drifted off the map does not."""
    place = game.place
    if place.has_mark(monster, GONE) or not monster.exists(game.counters):
        return False
    game.monsters.settle()
    return monster.id in place.absent or game.monsters.index_of(monster.id) is not None


def _is_within(player: Player, trap: Trap) -> bool:
    """The player must be wholly inside, so that no bar comes down on them."""
    if not (player.in_play and overlap(player.box, trap.area.box)):
        return False
    clear = not any(overlap(grown(player.box, -0.01), each) for each in trap.bars)
    return clear and player.floor == trap.floor_number and trap.area.contains(*player.position)


def _can_fight_end(game: GameCore) -> bool:
    """A player who can neither kill nor be caught would be shut in for good."""
    return game.rules.has_stakes or can_attack(game) or can_fire(game)


def _send_prey_home(game: GameCore, trap: Trap) -> None:
    """The ambush's monsters that were lured out go back to where they started."""
    monsters, (width, height) = game.monsters, game.level.grid.room
    for monster in trap.prey:
        if (index := monsters.index_of(monster.id)) is None:
            continue
        x, y = monsters.position[:, index].tolist()
        if (x // width, y // height) not in trap.cells:
            column, row = min(trap.cells, key=lambda cell: _remoteness(game, cell, monster))
            middle = (column + 0.5) * width, (row + 0.5) * height
            monsters.position[:, index] = monsters.home[:, index] = middle
            game.emit(EventKind.SPARK, middle, look=game.level.look(None, "puff"))


def _remoteness(game: GameCore, cell: tuple[int, int], monster: Creature) -> tuple[bool, float]:
    x, y = (np.add(cell, 0.5) * game.level.grid.room).tolist()
    in_wall = game.place.walls_on(monster.floor_number).at(x, y)
    return in_wall, abs(x - monster.start[0]) + abs(y - monster.start[1])
