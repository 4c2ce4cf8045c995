"""A game as JSON data and back: the heart of a save, and of reloading an edited map."""

import copy
from collections import defaultdict
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np

from rpg.level.level import Level
from rpg.level.library import Library
from rpg.sim import travel
from rpg.sim.bodies import ROWS
from rpg.sim.creature import Creature
from rpg.sim.crowd import Crowd
from rpg.sim.game import Game
from rpg.sim.place import Shot
from rpg.sim.rulebook import EFFECTS, Effect
from rpg.sim.script import GoOn
from rpg.sim.sentences import Sentence, sentence
from rpg.sim.state import CheckedMemory, GameState, Options
from rpg.sim.walking import free_player
from rpg.yarn.expressions import Value

Snapshot = dict[str, Any]

_FROM_BREED = ("breed_index", "half", "hit_extent", "speed", "clearance")
_KEPT_ROWS = [name for name in ROWS if name not in _FROM_BREED]
_field_types = cache(get_type_hints)


def snapshot(game: Game) -> Snapshot:
    game.settle()
    library = game.library
    state = {each.name: getattr(game, each.name) for each in fields(GameState)}
    state["memories"] = {
        key: kept
        for key, memories in game.memories.items()
        if (kept := {thing_id: memory for thing_id, memory in memories.items() if memory})
    }
    state |= {"options": game.options, "rules_from": library.rules_from, "shots": game.place.shots}
    creatures = [each for each in game.place.present() if isinstance(each, Creature)]
    upper_floors = sorted(each for each in game.place.grounds.items() if each[0])
    return as_json(state, library.key) | {
        "map": library.key(game.level.path),
        "random": game.random.bit_generator.state,
        "origins": {str(each.id): _origin(each) for each in creatures},
        "monsters": _rows(game.monsters),
        "people": _rows(game.people),
        "scripts": game.story.fingerprint,
        "paths": game.place.ground(0).paths.progress(),
        "paths_above": [[n, each.paths.progress()] for n, each in upper_floors],
    }


def restore(state: Snapshot, start: Level, first_release: bool = False) -> Game:
    """The game again, on maps that may have been edited since. Nothing arrives a second time.

    What has vanished is dropped, what is new is added, and bodies now in a wall are eased out.
    Raises MapError if the player's map is there but does not open.
    """
    library = Library(start, state["rules_from"])
    game = Game.unstarted(library, Options(**state["options"]), first_release)
    vars(game).update(vars(_from_json(GameState, state, library)))
    for key in list(game.memories):  # a save may spell a map's name in another way than its file
        memories = game.memories.pop(key)
        game.memories.setdefault(library.key(library.path(key)), {}).update(memories)
    game.declare_variables()
    game.is_restored = True
    path = library.path(state["map"])
    if path == start.path or path.is_file():
        travel.open_place(game, library.level(path))
        game.place.turn_to(game.player.floor if game.level.floors else 0)
        _restore_creatures(game, state)
        game.place.shots = _from_json(list[Shot], state["shots"], library)
        for floor, progress in [(0, state["paths"]), *state.get("paths_above", ())]:
            game.place.ground(floor).paths.resume(progress)
    else:
        travel.open_place(game, start)
        travel.place_players(game, travel.destination(game, start, ""))
        travel.populate(game)
    for player in game.players:
        player.touching = [each for each in player.touching if each in game.place.things]
        free_player(game, player)
    game.random.bit_generator.state = state["random"]
    if game.queue and not game.thing_of(game.queue[0]):
        game.dialogue = None
    elif game.dialogue and game.dialogue.again and state["scripts"] != game.story.fingerprint:
        after = (each for each in game.queue[0].effects if not isinstance(each, GoOn))
        game.queue[0].effects, game.dialogue = [*game.dialogue.again, *after], None
        del game.history[-1:]
    game.resume()
    return game


def as_json(value: Any, key_of: Callable[[Path], str]) -> Any:
    if isinstance(value, CheckedMemory):
        # Storing each value again catches what was slipped into a list after it was checked.
        value.update(value)
        return copy.deepcopy(dict(value))
    if isinstance(value, Sentence):
        return {"sentence": value.key, "values": as_json(value.values, key_of)}
    is_effect = isinstance(value, Effect)
    if is_dataclass(value):
        plain = {f.name: as_json(getattr(value, f.name), key_of) for f in fields(value)}
        return plain | {"effect": type(value).__name__} if is_effect else plain
    if isinstance(value, dict):
        return {str(key): as_json(each, key_of) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(each, key_of) for each in value]
    return key_of(value) if isinstance(value, Path) else value


def _from_json(kind: Any, plain: Any, library: Library) -> Any:
    """The value again, by its annotation: JSON has no tuples, classes or whole-number keys."""
    outer, inner = get_origin(kind), [each for each in get_args(kind) if each is not ...]
    if kind is str and isinstance(plain, dict):
        values = {name: _from_json(str, each, library) for name, each in plain["values"].items()}
        return sentence(plain["sentence"], **values)
    if kind in (Any, Value, str):
        return plain
    if outer is UnionType:
        return None if plain is None else _from_json(inner[0], plain, library)
    if outer is dict:
        return {inner[0](key): _from_json(inner[1], each, library) for key, each in plain.items()}
    if outer:
        return outer(_from_json(*each, library) for each in zip(cycle(inner), plain, strict=False))
    kind = EFFECTS[plain["effect"]] if kind is Effect else kind
    if isinstance(kind, type) and is_dataclass(kind):
        types = {each.name: _field_types(kind)[each.name] for each in fields(kind)}
        return kind(**{n: _from_json(types[n], plain[n], library) for n in types if n in plain})
    return library.path(plain) if kind is Path else kind(copy.deepcopy(plain))


def _restore_creatures(game: Game, state: Snapshot) -> None:
    creatures = {each.id: each for each in game.place.present() if isinstance(each, Creature)}
    unchanged = {
        thing_id: creature
        for thing_id, creature in creatures.items()
        if state["origins"].get(str(thing_id)) == _origin(creature)
    }
    for crowd, rows in ((game.monsters, state["monsters"]), (game.people, state["people"])):
        arrays = {name: np.array(rows[name], float) for name in _KEPT_ROWS}
        by_breed = defaultdict(list)
        for index, source in enumerate(rows["source"]):
            if creature := unchanged.get(int(source)):
                by_breed[creature.breed_at(rows["health"][index])].append(index)
        for breed, which in by_breed.items():
            new = crowd.add(breed, 0, arrays["position"][:, which])
            for name, values in arrays.items():
                setattr(new, name, values[..., which])
    for thing_id in sorted(creatures.keys() - unchanged.keys()):
        creatures[thing_id].on_arrive(game)
    game.place.free_creatures()


def _origin(creature: Creature) -> list[Any]:
    """If this differs, the author has moved or remade the creature, and it starts afresh."""
    return [creature.class_name, creature.behaviour, creature.breed.health, *creature.start]


def _rows(crowd: Crowd) -> Snapshot:
    return {name: getattr(crowd, name).tolist() for name in _KEPT_ROWS}
