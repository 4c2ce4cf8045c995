"""What becomes of a map when the player leaves it."""

from rpg.sim import followers, pushing
from rpg.sim.game_core import GameCore
from rpg.sim.obstacles import SHUT
from rpg.sim.rulebook import Trigger


def leave_place(game: GameCore) -> None:
    place = game.place
    followers.note_followers(game)
    pushing.reset_blocks(game)
    pushing.press_plates(game, leaving=True)
    for trap in place.index.traps:
        game.memory(trap).pop(SHUT, None)
    for thing in place.index.left:
        game.run_rules(thing, Trigger.LEAVE)
