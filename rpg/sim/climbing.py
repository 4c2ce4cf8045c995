"""Going from floor to floor. On stairs, the player may stand wherever either floor allows."""

from typing import Any

from rpg.sim.game_core import GameCore
from rpg.sim.player import Player
from rpg.space.grid import centre_of, overlap
from rpg.space.movement import WallCheck
from rpg.space.outline import IntBox
from rpg.space.route import find_route
from rpg.space.walls import Passage
from rpg.tiled.model import Point


def check_on_stairs(game: GameCore, player: Player, check: WallCheck, *box: Any) -> Passage:
    verdict = check(*box)
    for flight in game.level.floors.from_floor(player.floor) if verdict is Passage.WALL else ():
        other = game.place.walls_on(flight.other_than(player.floor))
        if overlap(box, flight.box) and other.check(*box) is Passage.PASS:
            return Passage.PASS
    return verdict


def change_floor(game: GameCore, player: Player) -> None:
    for flight in game.level.floors.flights:
        if overlap(player.box, flight.box):
            if player.floor not in (flight.lower, flight.upper) and flight.lower != flight.upper:
                continue  # these stairs join two other floors
            for floor in flight.upper, flight.lower:
                if game.place.walls_on(floor).check(*player.box) is Passage.PASS:
                    player.floor = floor
                    break
    game.place.turn_to(player.floor)


def route_by_stairs(
    game: GameCore, player: Player, goal: Point, solids: list[IntBox]
) -> list[Point] | None:
    """A route by way of other floors, for a goal that the player's own does not lead to."""
    waiting: list[tuple[int, list[Point]]] = [(player.floor, [player.position])]
    taken = set()
    for floor, route in waiting:
        walls, around = game.place.walls_on(floor), solids * (floor == player.floor)
        if (last := find_route(walls, player.half, route[-1], goal, around))[-1:] == [goal]:
            return route[1:] + last
        for flight in game.level.floors.from_floor(floor):
            if flight in taken:
                continue
            middle = centre_of(flight.box)
            leg = find_route(walls, player.half, route[-1], middle, around)
            if leg[-1:] == [middle]:
                taken.add(flight)
                waiting.append((flight.other_than(floor), route + leg))
    return None
