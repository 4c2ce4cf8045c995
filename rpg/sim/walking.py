"""Turns a player's input into a step."""

import math
from functools import partial
from typing import Any

from rpg.level.sprite_sheets import FACINGS
from rpg.sim import climbing, pushing
from rpg.sim.crowd import KNOCK_DECAY
from rpg.sim.events import EventKind
from rpg.sim.game_core import GameCore
from rpg.sim.input import TICKS_A_SECOND, Input, ticks
from rpg.sim.map_edges import check_across
from rpg.sim.player import Player
from rpg.space.grid import Box, overlap
from rpg.space.movement import CORNER_EASE_TILES, WallCheck, box_at, move_body, nearest_free
from rpg.space.outline import IntBox, rounded_out
from rpg.space.route import cuts_off, find_route
from rpg.space.walls import Passage
from rpg.tiled.model import Point

HOP_SECONDS = 0.3
_REVERSE_SHARE = 0.5
_SPEED_POWER = 1.5
_PATIENCE_TICKS = 30  # of pushing at someone in the way, before squeezing past


def walk(game: GameCore, player: Player, wanted: Input) -> Point:
    """Move the player. Returns the shift that it tried for."""
    if any(wanted.move):
        player.route = []
    elif wanted.goto:
        plan_route(game, player, wanted.goto)
    speed = step_length(game, player, running=wanted.run)
    player.pace = 1
    shift = _on_route(game, player, speed) if player.route else _steer(game, player, wanted, speed)
    knock = player.knock
    decay = KNOCK_DECAY if math.hypot(*knock) > 0.1 else 0
    player.knock = knock[0] * decay, knock[1] * decay
    start, total = player.position, (shift[0] + knock[0], shift[1] + knock[1])
    if any(total):
        _step(game, player, total)
    player.moved = player.position[0] - start[0], player.position[1] - start[1]
    distance = math.hypot(*player.moved)
    going = any(shift) and distance
    player.walked_tiles = player.walked_tiles + distance / game.level.grid.unit if going else 0
    player.stalled = player.stalled + 1 if distance < 0.05 * math.hypot(*shift) else 0
    return shift


def step_length(game: GameCore, player: Player, *, running: bool) -> float:
    """How many pixels the player's next step would cover."""
    speed = game.rules.speed * game.level.grid.unit / TICKS_A_SECOND * player.pace
    speed *= game.rules.run if running else 1
    return speed * (_SPEED_POWER if "speed" in player.powers else 1)


def plan_route(game: GameCore, player: Player, goal: Point) -> None:
    solids = _solids(game, player, math.inf)
    goal = pushing.side_to_push(game, player, goal)
    route = find_route(game.walls, player.half, player.position, goal, solids)
    if route[-1:] != [goal] and game.level.floors:
        route = climbing.route_by_stairs(game, player, goal, solids) or route
    # It ends with a push at the goal, which opens a gate or crosses to the next map.
    player.route = [*route, goal] if route[-1:] != [goal] else route
    player.stalled = 0


def hop_landing(box: Box, direction: str, position: Point, half: Point) -> Point | None:
    """Where a body would come down that hops over a box, if it is on the high side."""
    left, top, right, bottom = box
    x, y = position
    return {
        "down": (x, bottom + half[1]) if y < top else None,
        "up": (x, top - half[1]) if y > bottom else None,
        "right": (right + half[0], y) if x < left else None,
        "left": (left - half[0], y) if x > right else None,
    }[direction]


def hop(game: GameCore, player: Player, box: Box, direction: str) -> bool:
    """Carry the player over a box, if it pushes that way and there is room to land."""
    dx, dy = FACINGS[direction]
    landing = hop_landing(box, direction, player.position, player.half)
    if not landing or player.pushing[0] * dx + player.pushing[1] * dy <= 0:
        return False
    check = game.walls.check if game.first_release else partial(check_across, game)
    if check(*box_at(landing, player.half)) is not Passage.PASS:
        return False
    player.hop_from, player.position = player.position, landing
    player.hop_until, player.moved = game.ticks + ticks(HOP_SECONDS), (0, 0)
    player.route = player.route[-1:]
    game.emit(EventKind.JUMP)
    return True


def put_down(game: GameCore, player: Player, position: Point, floor: int = 0) -> None:
    """Set a player somewhere new, without a door that is there taking it straight back."""
    player.position = float(position[0]), float(position[1])
    player.floor = player.arrival_floor = floor
    free_player(game, player)
    player.arrival, player.moved, player.knock = player.position, (0, 0), (0, 0)
    player.route, player.bumping, player.walked_tiles, player.last_used = [], [], 0, None
    under = game.place.index.touchable.touching(player.box)
    player.touching = [thing.id for thing in under if not thing.touched_on_arrival]


def free_player(game: GameCore, player: Player) -> None:
    """If the player is in a wall, put it on the nearest free spot."""
    player.floor = player.floor if game.level.floors else 0
    climbing.change_floor(game, player)
    if check_across(game, *player.box) is not Passage.PASS:
        player.position = nearest_free(game.walls, player.position, player.half) or player.position


def _steer(game: GameCore, player: Player, wanted: Input, speed: float) -> Point:
    x, y = wanted.move
    if game.rules.controls == "tank":
        _turn(player, max(-1, min(x, 1)) * game.rules.turn_speed / TICKS_A_SECOND)
        drive = max(-1, min(-y, 1))
        speed *= drive if drive > 0 else drive * _REVERSE_SHARE
    elif length := math.hypot(x, y):
        player.aim = x / length, y / length
        speed *= min(length, 1)
    else:
        return 0, 0
    return game.level.grid.heading_to_pixel(player.aim[0] * speed, player.aim[1] * speed)


def _turn(player: Player, degrees: float) -> None:
    if degrees:
        angle = math.radians(player.heading + degrees)
        # Rounded, since the last digits of sine differ between systems and a replay must not.
        player.aim = round(math.sin(angle), 9), round(-math.cos(angle), 9)


def _on_route(game: GameCore, player: Player, speed: float) -> Point:
    if player.stalled > _PATIENCE_TICKS + 1 and len(player.route) > 1:
        plan_route(game, player, player.route[-1])
    while player.route and math.dist(player.route[0], player.position) < 1e-6:
        del player.route[0]
    if len(player.route) == 1 and player.stalled > _PATIENCE_TICKS + 1:
        player.route = []
    if not player.route:
        return 0, 0
    dx, dy = player.route[0][0] - player.position[0], player.route[0][1] - player.position[1]
    distance = math.hypot(dx, dy)
    aim = game.level.grid.heading_to_controls(dx / distance, dy / distance)
    if game.rules.controls == "tank":
        off = (math.degrees(math.atan2(aim[0], -aim[1])) - player.heading + 180) % 360 - 180
        most = game.rules.turn_speed / TICKS_A_SECOND
        if abs(off) > most > 0:
            _turn(player, math.copysign(most, off))
            return 0, 0
    if distance > 1:
        player.aim = aim
    share = min(1, speed / distance)
    return dx * share, dy * share


def _step(game: GameCore, player: Player, shift: Point) -> None:
    if game.no_clip:
        left, top, right, bottom = game.walls.bounds
        x, y = player.position[0] + shift[0], player.position[1] + shift[1]
        player.position = min(max(x, left), right), min(max(y, top), bottom)
        return
    check: WallCheck = partial(check_across, game)
    if game.level.floors:
        check = partial(climbing.check_on_stairs, game, player, check)
    solids = _solids(game, player, game.level.grid.unit * 6 + math.hypot(*shift))
    squeeze = player.stalled == _PATIENCE_TICKS and solids
    if solids and not (squeeze and cuts_off(game.walls, player.half, player.position, solids)):
        check = partial(_check_with, check, solids)
    width, height = game.level.grid.room
    ease = math.ceil(width * CORNER_EASE_TILES), math.ceil(height * CORNER_EASE_TILES)
    player.position, verdict = move_body(check, player.position, player.half, shift, ease)
    player.verdict = verdict.value
    climbing.change_floor(game, player)


def _check_with(check: WallCheck, solids: list[IntBox], *box: Any) -> Passage:
    verdict = check(*box)
    meets_one = any(overlap(box, solid) for solid in solids)
    return Passage.WALL if verdict is Passage.PASS and meets_one else verdict


def _solids(game: GameCore, player: Player, within: float) -> list[IntBox]:
    """The solid things near the player, but not those that it is already squeezing past."""
    around, own = box_at(player.position, (within, within)), player.box
    near = game.place.within_touch(game.place.index.solid.near(around))
    boxes = (thing.solid_box(game) for thing in near)
    rects = (rounded_out(box) for box in boxes if box and overlap(box, around))
    return [rect for rect in rects if not overlap(rect, own)]
