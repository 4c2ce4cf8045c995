"""Plays out a scene: walks, waits and the rest. The world stands still meanwhile."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from rpg.level.counters import fold
from rpg.level.level import Level
from rpg.level.properties import did_you_mean
from rpg.level.reading import objects_of
from rpg.level.shapes import object_outline
from rpg.level.sprite_sheets import FACINGS
from rpg.level.start import parse_tile
from rpg.sim import climbing
from rpg.sim import scene_effects as scene
from rpg.sim.creature import Creature
from rpg.sim.crowd import Crowd
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.input import TICKS_A_SECOND, ticks
from rpg.sim.scene_effects import PLAYER
from rpg.sim.sentences import sentence
from rpg.sim.thing import Thing
from rpg.space.grid import overlap
from rpg.space.movement import box_at, nearest_free
from rpg.space.outline import Outline
from rpg.space.route import find_route
from rpg.tiled.model import Point

_LEAST_SPEED = 3  # tiles a second; at a villager's stroll, a scene would drag


class Body(NamedTuple):
    crowd: Crowd
    column: int  # in the crowd's array
    creature: Creature


def find_named(level: Level, name: str) -> Thing | Point | None:
    """What a script means by a folded name: a thing, any other object's centre, or a tile."""
    if tile := parse_tile(name):
        return level.tile_to_pixel(*tile) if level.grid.has_tile(*tile) else None
    for layer, obj in objects_of(level.source):
        if fold(obj.name) == name:
            if isinstance(thing := level.by_id.get(obj.id), Thing):
                return thing
            return object_outline(level.source, level.grid, layer, obj).centre
    return None


def naming_mistake(level: Level, effect: scene.StageEffect, guests: Iterable[Thing] = ()) -> str:
    """What is wrong with the names in an effect, if anything. `guests` have followed the player."""
    creatures = (each for each in (*level.objects, *guests) if isinstance(each, Creature))
    people = {PLAYER, *(fold(each.name) for each in creatures)} - {""}
    for name in effect.people:
        if name not in people:
            hint = did_you_mean(name, people)
            return f"There is nobody called '{name}' on {level.path.name}.{hint}"
    for name in effect.places:
        if name not in people and not find_named(level, name):
            names = {PLAYER, *(fold(obj.name) for _, obj in objects_of(level.source))}
            hint = did_you_mean(name, names - {""})
            return f"There is nothing called '{name}' on {level.path.name}.{hint}"
    return ""


def position_of(game: GameCore, name: str) -> Point | None:
    """Where someone or something is now."""
    if name == PLAYER:
        return game.player.position
    if body := body_of(game, name):
        x, y = body.crowd.position[:, body.column].tolist()
        return x, y
    found = find_named(game.level, name)
    return found.position if isinstance(found, Thing) else found


def begin(game: GameCore, effect: scene.StageEffect) -> None:
    """Do it at once, or make it the step that is under way. One with a wrong name is left out."""
    staging = game.staging
    is_named = effect.people or effect.places
    if mistake := is_named and naming_mistake(game.level, effect, game.place.guests.values()):
        game.emit(EventKind.NOTICE, text=mistake)
        return
    match effect:
        case scene.LookAt():
            staging.camera = effect.place
        case scene.Fade():
            staging.is_dark = effect.to_dark
        case scene.Face():
            _face(game, effect.who, effect.towards)
        case scene.WalkTo():
            _set_out(game, effect)
        case scene.SetWeather():
            staging.weather = effect.weather
        case scene.SetHour():
            game.pass_time_until(effect.hour)
        case scene.SetMusic():
            staging.music = None if effect.usual else effect
        case scene.Quest():
            _log(game, effect)
    if isinstance(effect, scene.Wait) and ticks(effect.seconds):
        staging.doing, staging.ticks_left = effect, ticks(effect.seconds)
    if staging.doing:
        game.player.halt()


def advance(game: GameCore, *, to_its_end: bool = False) -> None:
    """One tick of the step that is under way, or all that is left of it."""
    staging = game.staging
    if isinstance(walk := staging.doing, scene.WalkTo):
        speed = _speed_pixels(game, walk.who)
        _stride(game, walk.who, speed)
        while to_its_end and staging.route:
            _stride(game, walk.who, speed)
        if not staging.route:
            _arrive(game, walk)
    staging.ticks_left = 0 if to_its_end else max(0, staging.ticks_left - 1)
    if not (staging.ticks_left or staging.route):
        staging.doing = None


def body_of(game: GameCore, name: str) -> Body | None:
    """Of several with one name, the first that is there."""
    for thing in game.place.present() if name != PLAYER else ():
        if isinstance(thing, Creature) and fold(thing.name) == name:
            crowd = game.place.crowd_for(thing)
            if (index := crowd.index_of(thing.id)) is not None:
                return Body(crowd, index, thing)
    return None


def _speed_pixels(game: GameCore, who: str) -> float:
    body = body_of(game, who)
    speed = body.creature.speed if body else game.rules.speed
    return max(speed, _LEAST_SPEED) * game.level.grid.unit / TICKS_A_SECOND


def _set_out(game: GameCore, walk: scene.WalkTo) -> None:
    body = body_of(game, walk.who)
    start, goal = position_of(game, walk.who), position_of(game, walk.place)
    if not (start and goal and (body or walk.who == PLAYER)) or walk.who == walk.place:
        return
    half = body.creature.breed.half if body else game.player.half
    walls = game.place.walls_on(body.creature.breed.floor) if body else game.walls
    solids = [game.player.box, *(each.solid_box(game) for each in game.place.present())]
    in_the_way = [box for box in solids if box and not overlap(box, box_at(start, half))]
    at_goal = [box for box in solids if box and overlap(box, box_at(goal, half))]
    if walk.at_once:
        beside = goal[0] + game.level.grid.unit * bool(at_goal), goal[1]
        _place(game, walk.who, nearest_free(walls, beside, half) or start)
        _arrive(game, walk)
        return
    obstacles = [Outline.of_box(box).pixel_box for box in in_the_way if box not in at_goal]
    route = find_route(walls, half, start, goal, obstacles)
    if not body and game.level.floors and route[-1:] != [goal]:
        route = climbing.route_by_stairs(game, game.player, goal, obstacles) or route
    route.insert(0, start)
    if at_goal:
        route = _short_of(route, goal, game.level.grid.unit / 2 + max(half) + 3)
    game.staging.doing, game.staging.route = walk, route


def _short_of(route: list[Point], goal: Point, gap: float) -> list[Point]:
    """The route, without the end of it that is within `gap` of the goal."""
    while len(route) > 1 and math.dist(route[-1], goal) < gap:
        (x, y), (from_x, from_y) = route.pop(), route[-1]
        if (length := math.dist((x, y), route[-1])) > 1:
            route.append((x + (from_x - x) / length, y + (from_y - y) / length))
    return route


def _stride(game: GameCore, who: str, pixels: float) -> None:
    route, here = game.staging.route, position_of(game, who)
    if not here or not (who == PLAYER or body_of(game, who)):  # edited away since the save
        route.clear()
    while route and here and pixels > 0:
        (x, y), length = route[0], math.dist(here, route[0])
        if length > 1e-6:
            _turn(game, who, (x - here[0], y - here[1]))
        if length <= pixels:
            here = route.pop(0)
        else:
            share = pixels / length
            here = here[0] + (x - here[0]) * share, here[1] + (y - here[1]) * share
        _place(game, who, here, min(length, pixels))
        pixels -= length


def _place(game: GameCore, who: str, position: Point, walked_pixels: float = 0) -> None:
    if body := body_of(game, who):
        crowd, index, _ = body
        crowd.position[:, index] = position
        crowd.walked[index] += walked_pixels
    elif who == PLAYER:
        game.player.position = position
        game.player.walked_tiles += walked_pixels / game.level.grid.unit
        climbing.change_floor(game, game.player)


def _arrive(game: GameCore, walk: scene.WalkTo) -> None:
    game.player.walked_tiles = 0
    if body := body_of(game, walk.who):
        crowd, index, creature = body
        crowd.home[:, index] = crowd.position[:, index]
        crowd.walked[index], crowd.wish[:, index] = 0, 0
        creature.stay_at(game.memory(creature), crowd.position[:, index].tolist())
    if walk.place == PLAYER or body_of(game, walk.place):
        _face(game, walk.who, walk.place)


def _face(game: GameCore, who: str, towards: str) -> None:
    here, there = position_of(game, who), position_of(game, towards)
    if towards in FACINGS:
        _turn(game, who, game.level.grid.heading_to_pixel(*FACINGS[towards]))
    elif here and there and here != there:
        _turn(game, who, (there[0] - here[0], there[1] - here[1]))


def _turn(game: GameCore, who: str, way: Point) -> None:
    x, y = way[0] / math.hypot(*way), way[1] / math.hypot(*way)
    if body := body_of(game, who):
        body.crowd.aim[:, body.column] = x, y
    elif who == PLAYER:
        game.player.aim = game.level.grid.heading_to_controls(x, y)


def _log(game: GameCore, quest: scene.Quest) -> None:
    before = game.quests.get(key := fold(quest.name))
    if before == quest or (before and before.done):
        return
    # The quest that changed last is the last in the log.
    game.quests.pop(key, None)
    game.quests[key] = quest
    news = "done" if quest.done else "step" if before else "new"
    game.emit(EventKind.QUEST, text=sentence(f"quest.{news}", name=quest.name, step=quest.step))
