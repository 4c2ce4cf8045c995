"""Coming to a map: at the start, through a door, or over the edge of a neighbour."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rpg.level.level import Level
from rpg.level.looks import body_half
from rpg.level.sheets import FACINGS
from rpg.level.start import find_start
from rpg.sim.acting import put_down
from rpg.sim.edges import crossed_to
from rpg.sim.place import STRAYS, Place
from rpg.sim.player import Player
from rpg.sim.thing import opened_in
from rpg.sim.walking import plan_route
from rpg.space.movement import box_at
from rpg.space.outline import Outline
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point

if TYPE_CHECKING:
    from rpg.sim.game import Game


@dataclass(frozen=True)
class Destination:
    level: Level
    position: Point
    marker: int | None  # the id of the object that marks the spot


def locate(game: Game, path: Path, at: str) -> Destination:
    """Raises MapError if the map does not open, or has no such place."""
    if not path.is_file() and path != game.library.start.path:
        raise MapError(path, "this map is not there", "missing-file")
    level = game.level if path == game.level.path else game.library.level(path)
    return destination(game, level, at)


def destination(game: Game, level: Level, at: str) -> Destination:
    walls = level.walling.walls(game.counters, opened_in(game.memories_of(level)))
    half = body_half(level.grid, game.rules_on(level).size)
    return Destination(level, *find_start(level, walls, half, at))


def open_place(game: Game, level: Level) -> None:
    """Make a level the current one, with nobody on it yet."""
    game.rules = game.rules_on(level)
    for player in game.players:
        player.fit(game.rules, level)
    game.place = Place(level, game.memories_of(level), game.counters)
    if game.options.monsters and level is game.library.start:
        game.place.add_strays()


def arrive(game: Game, to: Destination, *, fresh: bool = False) -> None:
    fresh = fresh or to.level is not game.level
    if fresh:
        open_place(game, to.level)
    marker = game.place.things.get(to.marker) if to.marker is not None else None
    spawns = [each.position for each in game.place.present() if each.class_name == "spawn"]
    others = [position for position in spawns if position != to.position]
    for player in game.players:
        # Rivals take the other spawns, or else stand in a row.
        beside = to.position[0] + 3 * player.index * to.level.grid.unit, to.position[1]
        put_down(game, player, others.pop(0) if player.index and others else beside)
        player.aim = FACINGS.get(getattr(marker, "facing", ""), player.aim)
    if marker and marker.class_name == "spawn" and marker.terms.allows(game.counters):
        game.deal(marker)
    if fresh:
        _populate(game)


def cross_edge(game: Game, player: Player) -> None:
    """If the player's centre has left the map, go on to where it now is."""
    beyond = crossed_to(game, *player.position)
    if not beyond or (beyond.level is not game.level and player.index):
        return
    dx, dy = beyond.offset
    player.position = player.position[0] - dx, player.position[1] - dy
    goal = (player.route[-1][0] - dx, player.route[-1][1] - dy) if player.route else None
    player.route = []
    if beyond.level is game.level:
        game.emit("wrapped", player.position)
        return
    open_place(game, beyond.level)
    moved, walked = player.moved, player.walked_tiles
    for each in game.players:
        put_down(game, each, player.position)
    player.moved, player.walked_tiles = moved, walked
    if goal:
        plan_route(game, player, goal)
    _populate(game)
    game.emit("crossed", player.position, game.level.setting.place)


def _populate(game: Game) -> None:
    for thing in game.place.present():
        if thing.id != STRAYS:
            thing.on_arrive(game)
    if STRAYS in game.place.things:
        # Round the player, so that on a large map they are there to be seen.
        count, tile = game.options.monsters, game.level.grid.unit
        around = box_at(game.player.position, ((6 + 2 * math.sqrt(count)) * tile,) * 2)
        bounds = game.walls.bounds
        area = (*map(max, around[:2], bounds[:2]), *map(min, around[2:], bounds[2:]))
        strays = game.place.add_strays()
        strays.scatter(game, Outline.of_box((area[0], area[1], area[2], area[3])), count)
    game.monsters.free_from(game.walls)
    game.people.free_from(game.walls)
