"""Leaving a map and coming to one: at the start, by a door, or over a neighbour's edge."""

from pathlib import Path

from rpg.level.level import Level
from rpg.level.looks import body_half
from rpg.level.sprite_sheets import FACINGS
from rpg.level.start import find_start
from rpg.sim import followers, pushing
from rpg.sim.creature import Creature
from rpg.sim.equipment import equipment_of
from rpg.sim.events import EventKind
from rpg.sim.game_core import Destination, GameCore
from rpg.sim.map_edges import crossed_to
from rpg.sim.obstacles import SHUT
from rpg.sim.place import EXTRAS_ID, Place
from rpg.sim.player import Player
from rpg.sim.rulebook import Trigger
from rpg.sim.scene_effects import PLAYER
from rpg.sim.sentences import sentence
from rpg.sim.spawning import scatter_extras
from rpg.sim.thing import Thing
from rpg.sim.walking import plan_route, put_down
from rpg.tiled.errors import MapError


def start_travel(game: GameCore, path: Path, at: str) -> bool:
    """Send the players to a place once all have had their turn. If there is none, say why."""
    try:
        if not path.is_file() and path != game.library.start.path:
            raise MapError(path, "this map is not there", "missing-file")
        level = game.level if path == game.level.path else game.library.level(path)
        game.travelling_to = destination(game, level, at)
    except MapError as error:
        why = sentence("door.broken", file=error.path.name, cause=error.message)
        game.emit(EventKind.NOTICE, text=why)
        return False
    return True


def go_through_door(game: GameCore) -> None:
    if to := game.travelling_to:
        game.travelling_to, game.staging.camera = None, PLAYER
        if to.level is not game.level:
            _leave_place(game)
        arrive(game, to)
        game.emit(EventKind.DOOR, text=game.level.setting.place)


def destination(game: GameCore, level: Level, at: str) -> Destination:
    half = body_half(level.grid, game.library.rules_on(level).size)
    return Destination(level, *find_start(level, game.walls_of(level), half, at))


def open_place(game: GameCore, level: Level) -> None:
    """Make a level the current one, with nobody on it yet."""
    game.equipment = equipment_of(game.library, game.inventory)
    game.rules = game.equipment.added_to(game.library.rules_on(level))
    game.set_clock(level)
    for player in game.players:
        player.fit(game.rules, level)
    game.place = Place(
        level, game.library.key(level.path), game.memories_of(level.path), game.counters
    )
    game.level, game.monsters, game.people = level, game.place.monsters, game.place.people
    if game.options.monsters and level is game.library.start:
        game.place.add_extras()
    followers.add_guests(game)


def arrive(game: GameCore, to: Destination, *, fresh: bool = False) -> None:
    fresh = fresh or to.level is not game.level
    if fresh:
        open_place(game, to.level)
    if marker := place_players(game, to):
        marker.on_land(game)
    if fresh:
        populate(game)


def place_players(game: GameCore, to: Destination) -> Thing | None:
    """Put the players at a place on the current map. Returns the thing that marks it."""
    marker = game.place.things.get(to.marker) if to.marker is not None else None
    spawns = [each.position for each in game.place.present() if each.marks_start]
    others = [position for position in spawns if position != to.position]
    floor = marker.floor_number if marker else 0
    for player in game.players:
        # Rivals take the other spawns, or else stand in a row.
        beside = to.position[0] + 3 * player.index * to.level.grid.unit, to.position[1]
        put_down(game, player, others.pop(0) if player.index and others else beside, floor)
        player.aim = FACINGS.get(getattr(marker, "facing", ""), player.aim)
    return marker


def cross_edge(game: GameCore, player: Player) -> None:
    """If the player's centre has left the map, go on to where it now is."""
    beyond = crossed_to(game, *player.position)
    if not beyond or (beyond.level is not game.level and player.index):
        return
    dx, dy = beyond.offset
    player.position = player.position[0] - dx, player.position[1] - dy
    if game.ticks < player.hop_until:
        player.hop_from = player.hop_from[0] - dx, player.hop_from[1] - dy
    goal = (player.route[-1][0] - dx, player.route[-1][1] - dy) if player.route else None
    player.route = []
    if beyond.level is game.level:
        game.emit(EventKind.WRAPPED, player.position)
        return
    _leave_place(game)
    open_place(game, beyond.level)
    moved, walked = player.moved, player.walked_tiles
    for each in game.players:
        put_down(game, each, player.position, player.floor)
    player.moved, player.walked_tiles = moved, walked
    if goal:
        plan_route(game, player, goal)
    populate(game)
    game.emit(EventKind.CROSSED, player.position, game.level.setting.place)


def populate(game: GameCore) -> None:
    """Tell each thing on the map that the player has come."""
    game.staging.weather = game.staging.music = None
    for thing in game.place.present():
        if thing.id == EXTRAS_ID and isinstance(thing, Creature):
            scatter_extras(game, thing)
        else:
            thing.on_arrive(game)
    followers.gather(game)
    game.place.free_creatures()


def _leave_place(game: GameCore) -> None:
    """Put back what does not last once the player is gone."""
    place = game.place
    followers.note_followers(game)
    pushing.reset_blocks(game)
    pushing.press_plates(game, leaving=True)
    for trap in place.index.traps:
        game.memory(trap).pop(SHUT, None)
    for thing in place.index.told_of_leaving:
        game.run_rules(thing, Trigger.LEAVE)
