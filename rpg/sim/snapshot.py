"""A game as plain data and back: the heart of a save, and of reloading an edited map."""

import copy
from collections import defaultdict
from dataclasses import asdict, fields
from typing import Any

import numpy as np

from rpg.level.counters import Terms
from rpg.level.level import Level
from rpg.sim.creature import Creature
from rpg.sim.crowd import Crowd
from rpg.sim.dialogue import Choice, Dialogue
from rpg.sim.game import Game
from rpg.sim.pack import ROWS
from rpg.sim.player import Player
from rpg.sim.shots import Shot
from rpg.sim.travel import open_place
from rpg.sim.walking import free_player

State = dict[str, Any]

_FROM_BREED = ("breed_index", "half", "hit_extent", "speed", "elbow")
_KEPT_ROWS = [name for name in ROWS if name not in _FROM_BREED]


def snapshot(game: Game) -> State:
    game.settle()
    creatures = [each for each in game.place.present() if isinstance(each, Creature)]
    return {
        "options": asdict(game.options),
        "map": game.library.key(game.level.path),
        "ticks": game.ticks,
        "difficulty": game.difficulty,
        "outcome": game.outcome,
        "ending": game.ending,
        "random": game.random.bit_generator.state,
        "inventory": dict(game.inventory),
        "dialogue": asdict(game.dialogue) if game.dialogue else None,
        "memories": {
            key: kept
            for key, memories in game.memories.items()
            if (kept := {str(i): copy.deepcopy(each) for i, each in memories.items() if each})
        },
        "players": [asdict(player) for player in game.players],
        "origins": {str(each.id): _origin(each) for each in creatures},
        "monsters": _rows(game.monsters),
        "people": _rows(game.people),
        "shots": [asdict(shot) for shot in game.place.shots],
        "paths": game.place.paths.progress(),
    }


def restore(state: State, start: Level) -> Game:
    """The game again, on maps that may have been edited since.

    What has vanished is dropped, what is new is added, and bodies now in a wall are eased out.
    Raises MapError if the player's map is there but does not open.
    """
    options = state["options"]
    # The place that the game began at may be gone, and only a new game would need it.
    game = Game(start, **(options | {"at": ""}))
    game.options = type(game.options)(**options)
    game.ticks, game.difficulty = int(state["ticks"]), int(state["difficulty"])
    game.outcome, game.ending = state["outcome"], state["ending"]
    game.inventory.clear()
    for name, count in state["inventory"].items():
        game.inventory[name] = count
    game.memories = {
        key: {int(thing_id): dict(copy.deepcopy(memory)) for thing_id, memory in memories.items()}
        for key, memories in state["memories"].items()
    }
    at_start = [player.position for player in game.players]
    game.players = [_rebuilt(Player, each) for each in state["players"]]
    path = game.library.path(state["map"])
    if path == start.path or path.is_file():
        open_place(game, game.library.level(path))
        _restore_place(game, state)
    else:
        open_place(game, start)
        for player, position in zip(game.players, at_start, strict=True):
            player.position = player.arrival = position
            player.route, player.touching = [], []
        _restore_creatures(game, {"origins": {}, "monsters": None, "people": None})
    for player in game.players:
        player.touching = [each for each in player.touching if each in game.place.things]
        free_player(game, player)
    game.random.bit_generator.state = state["random"]
    game.settle()
    return game


def _restore_place(game: Game, state: State) -> None:
    _restore_creatures(game, state)
    game.place.shots = [_rebuilt(Shot, each) for each in state["shots"]]
    game.place.paths.resume(state["paths"])
    if (talk := state["dialogue"]) and talk["thing"] in game.place.things:
        choices = [Choice(**each | {"terms": _terms(each["terms"])}) for each in talk["choices"]]
        game.dialogue = Dialogue(**talk | {"choices": choices})


def _restore_creatures(game: Game, state: State) -> None:
    creatures = {each.id: each for each in game.place.present() if isinstance(each, Creature)}
    unchanged = {
        thing_id: creature
        for thing_id, creature in creatures.items()
        if state["origins"].get(str(thing_id)) == _origin(creature)
    }
    for crowd, rows in ((game.monsters, state["monsters"]), (game.people, state["people"])):
        arrays = {name: np.array(rows[name], float) for name in _KEPT_ROWS} if rows else {}
        by_breed = defaultdict(list)
        for index, source in enumerate(rows["source"] if rows else ()):
            if creature := unchanged.get(int(source)):
                by_breed[creature.breed].append(index)
        for breed, which in by_breed.items():
            new = crowd.add(breed, 0, arrays["position"][:, which])
            for name, values in arrays.items():
                setattr(new, name, values[..., which])
    for thing_id in sorted(creatures.keys() - unchanged.keys()):
        creatures[thing_id].on_arrive(game)
    game.monsters.free_from(game.walls)
    game.people.free_from(game.walls)


def _origin(creature: Creature) -> list[Any]:
    """If this differs, the author has moved or remade the creature, and it starts afresh."""
    return [creature.class_name, creature.behaviour, creature.breed.health, *creature.start]


def _rows(crowd: Crowd) -> State:
    return {name: getattr(crowd, name).tolist() for name in _KEPT_ROWS}


def _terms(plain: State) -> Terms:
    return Terms(**{key: tuple((name, count) for name, count in plain[key]) for key in plain})


def _rebuilt(kind: Any, plain: State) -> Any:
    """JSON has no tuples, and points must be tuples again to compare equal."""
    values = copy.deepcopy(plain)
    for each in fields(kind):
        if each.type in ("Point", tuple[float, float]):
            x, y = values[each.name]
            values[each.name] = x, y
        elif each.name == "route":
            values["route"] = [(x, y) for x, y in values["route"]]
    return kind(**values)
