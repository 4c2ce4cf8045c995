"""One player's share of a tick: moving, touching, using and fighting."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from rpg.sim import combat, harm
from rpg.sim.input import Input, ticks
from rpg.sim.player import Player
from rpg.sim.thing import Thing
from rpg.sim.walking import bump_box, free_player, walk
from rpg.space.grid import grown, overlap
from rpg.tiled.model import Point

if TYPE_CHECKING:
    from rpg.sim.game import Game


def press(player: Player, wanted: Input) -> set[str]:
    """The buttons that have just gone down."""
    buttons = {
        "fire": wanted.fire,
        "interact": wanted.interact,
        "attack": wanted.attack,
        "up": wanted.move[1] < -0.5,
        "down": wanted.move[1] > 0.5,
    }
    before, player.held = player.held, [name for name, down in buttons.items() if down]
    return set(player.held).difference(before)


def act(game: Game, player: Player, wanted: Input, pressed: set[str]) -> None:
    player.powers = {name: until for name, until in player.powers.items() if until > game.ticks}
    if not player.in_play:
        if game.ticks >= player.down_until and not harm.is_out(game, player):
            _respawn(game, player)
        return
    if game.ticks < player.hop_until:
        return
    shift = walk(game, player, wanted)
    _bump(game, player, shift)
    _touch(game, player)
    # Rapid fire also spares the thumb: the button may be held.
    if "fire" in pressed or (wanted.fire and "rapid" in player.powers):
        combat.fire(game, player)
    if "attack" in pressed:
        combat.attack(game, player)
    wants = "interact" in pressed or len(player.route) == 1
    if wants and not game.dialogue and (thing := within_reach(game, player)):
        x, y = player.route[-1] if player.route else (math.inf, math.inf)
        # A walk to a click ends by using what was clicked on.
        clicked = overlap((x, y, x, y), grown(thing.box(game), game.level.grid.unit / 4))
        if "interact" in pressed or clicked:
            player.route, player.moved, player.walked_tiles = [], (0, 0), 0
            thing.on_use(game, player)


def within_reach(game: Game, player: Player) -> Thing | None:
    """What the interact key would use: the nearest thing, with a leaning to what is ahead."""
    ahead, tile = game.level.grid.heading_to_pixel(*player.aim), game.level.grid.unit
    x, y = (at + way * tile / 2 for at, way in zip(player.position, ahead, strict=True))
    best, least = None, math.inf
    for thing in game.place.present(game.place.usable):
        left, top, right, bottom = box = thing.box(game)
        distance = math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))
        near = distance < least and overlap(player.box, grown(box, thing.reach * tile))
        if near and thing.usable(game.place.memories.get(thing.id, {})):
            best, least = thing, distance
    return best


def _bump(game: Game, player: Player, shift: Point) -> None:
    place = game.place
    blocked = any(shift) and player.verdict == "wall"
    things = (
        list(place.present(place.bumpable.touching(bump_box(player, shift)))) if blocked else []
    )
    before, player.bumping = player.bumping, [thing.id for thing in things]
    player.pushing = shift
    for thing in things:
        thing.on_bump(game, player, thing.id not in before)


def _touch(game: Game, player: Player) -> None:
    things = list(game.place.present(game.place.touchable.touching(player.box)))
    before, player.touching = player.touching, [thing.id for thing in things]
    for thing in things:
        if thing.id not in before:
            thing.on_touch(game, player)
        thing.while_touching(game, player)


def _respawn(game: Game, player: Player) -> None:
    player.down_until, player.health = 0, game.rules.health
    player.safe_until = game.ticks + ticks(harm.RESPAWN_SAFE_SECONDS)
    put_down(game, player, player.arrival)
    game.emit("respawn", player.position)


def put_down(game: Game, player: Player, position: Point) -> None:
    """Set a player somewhere new, without a door that is there taking it straight back."""
    player.position = float(position[0]), float(position[1])
    free_player(game, player)
    player.arrival, player.moved, player.knock = player.position, (0, 0), (0, 0)
    player.route, player.bumping, player.walked_tiles = [], [], 0
    under = game.place.touchable.touching(player.box)
    player.touching = [thing.id for thing in under if not thing.touched_on_arrival]
