"""Blows and shots that land on things, such as pots and bushes."""

from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.player import Player
from rpg.sim.rulebook import GONE, Trigger
from rpg.sim.thing import Thing
from rpg.space.grid import Box


def strikable(game: GameCore, box: Box) -> list[Thing]:
    place = game.place
    things = place.within_touch(place.index.strikable.touching(box))
    return [each for each in things if not place.has_mark(each, GONE)]


def strike(game: GameCore, thing: Thing, player: Player, damage: int) -> None:
    """Its rules run once its `health` is used up, or at once if its terms refuse the blow."""
    if thing.terms_met.allows(game.counters):
        memory = game.memory(thing)
        memory["worn"] = memory.get("worn", 0) + damage
        if memory["worn"] < thing.stated.get("health", 1):
            game.emit(EventKind.HIT, thing.position, look=game.level.look(None, "spark"))
            return
        del memory["worn"]
    game.run_rules(thing, Trigger.STRIKE, player)
