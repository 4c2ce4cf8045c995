"""Followers go from map to map. Away from their own, each is a stand-in with an id below 0."""

import copy
from dataclasses import replace

from rpg.level.looks import body_half
from rpg.sim.breed import FOLLOWING
from rpg.sim.creature import Creature, entrance_counters
from rpg.sim.game_core import GameCore
from rpg.space.movement import box_at
from rpg.space.walls import Passage
from rpg.tiled.model import Point

_FIRST_GUEST_ID = -2
_BESIDE_TILES = 0.75  # too near for a wall to lie between


def note_followers(game: GameCore) -> None:
    """Remember who is following the player. Call this on leaving a map."""
    place, game.followers = game.place, []
    for pack in (each for each in game.people.packs if each.breed.behaviour.accompanies):
        for source in map(int, pack.source[pack.state == FOLLOWING]):
            person = place.guests.get(source, place.things[source])
            game.followers.append((game.library.key(person.level.path), person.id))


def add_guests(game: GameCore) -> None:
    """Give each follower from another map a stand-in. Call this on opening a place."""
    place, grid = game.place, game.level.grid
    for index, (key, thing_id) in enumerate(game.followers):
        person = game.find_thing(key, thing_id)
        if key == place.key or not isinstance(person, Creature):
            continue
        guest, breed = copy.copy(person), person.breed
        guest.id, guest.level = _FIRST_GUEST_ID - index, game.level
        left = entrance_counters(game.level.path, person.name)[1]
        unless = *person.presence_terms.unless, (left, 1)  # a script may send it off here too
        guest.presence_terms = replace(person.presence_terms, unless=unless)
        ratio = grid.unit / person.level.grid.unit
        width, height = breed.look.size
        guest.breed = replace(
            breed,
            look=replace(
                breed.look, size=(width * ratio, height * ratio), lift=breed.look.lift * ratio
            ),
            half=body_half(grid, person.size),
        )
        place.add_guest(guest, person)
    if place.guests:
        place.review(game.counters)


def gather(game: GameCore) -> None:
    """Put those who came along by the player."""
    people, place = game.people, game.place
    people.settle()
    at_home = (thing_id for key, thing_id in game.followers if key == place.key)
    for thing_id in (*place.guests, *at_home):
        if (index := people.index_of(thing_id)) is not None:
            people.position[:, index] = _beside_player(game, *people.half[:, index].tolist())
            people.state[index] = FOLLOWING


def _beside_player(game: GameCore, half_width: float, half_height: float) -> Point:
    """On the player's own spot a follower hides the player, and behind it hides the door."""
    (x, y), step = game.player.position, game.level.grid.unit * _BESIDE_TILES
    dx, dy = game.level.grid.heading_to_pixel(*game.player.aim)
    for spot in (x + dy * step, y - dx * step), (x - dy * step, y + dx * step):
        if game.walls.check(*box_at(spot, (half_width, half_height))) is Passage.PASS:
            return spot
    return x, y
