"""Walking off a map: onto its neighbour in a world, or round to its own far side."""

from collections.abc import Iterator
from typing import Any

from rpg.level.library import Neighbour
from rpg.sim.game_core import GameCore
from rpg.sim.player import Player
from rpg.sim.thing import Thing
from rpg.sim.thing_index import index_of
from rpg.space.grid import Box, overlap, shifted
from rpg.space.walls import Passage
from rpg.tiled.model import Point


def beyond(game: GameCore, box: Box) -> Iterator[Neighbour]:
    """The maps that lie under a box, other than the one that the player is on."""
    level = game.level
    if level.setting.edges != "wrap":
        yield from game.library.neighbours(level, level.grid.box_to_canvas(box))
        return
    left, top, right, bottom = bounds = level.grid.bounds
    for dx in (left - right, 0, right - left):
        for dy in (top - bottom, 0, bottom - top):
            if (dx or dy) and overlap(box, shifted(bounds, dx, dy)):
                yield Neighbour(level, level.grid.shift_to_canvas(dx, dy), (dx, dy))


def check_across(game: GameCore, *box: Any) -> Passage:
    """`Walls.check`, for a box that may lie on several maps."""
    if (verdict := game.walls.check(*box)) is not Passage.MAP_LIMIT or game.place.is_barred:
        return verdict
    left, top, right, bottom = box
    parts = [(game.walls, (0.0, 0.0))]
    for level, _, offset in beyond(game, box):
        parts.append(
            (game.walls if level is game.level else game.walls_of(level, game.place.floor), offset)
        )
    covered = 0.0
    for walls, (dx, dy) in parts:
        x0, y0 = max(left - dx, walls.bounds[0]), max(top - dy, walls.bounds[1])
        x1, y1 = min(right - dx, walls.bounds[2]), min(bottom - dy, walls.bounds[3])
        if x0 < x1 and y0 < y1:
            if walls.check(x0, y0, x1, y1) is Passage.WALL:
                return Passage.WALL
            covered += (x1 - x0) * (y1 - y0)
    whole = len(parts) > 1 and covered >= (right - left) * (bottom - top) - 1e-9
    return Passage.PASS if whole else Passage.MAP_LIMIT


def crossed_to(game: GameCore, x: float, y: float) -> Neighbour | None:
    """The map that a point is on, if it has left the player's."""
    left, top, right, bottom = game.walls.bounds
    if left <= x <= right and top <= y <= bottom:
        return None
    return next(beyond(game, (x - 1e-6, y - 1e-6, x + 1e-6, y + 1e-6)), None)


def things_across(game: GameCore, box: Box) -> Iterator[tuple[Thing, Point]]:
    """What a box bumps beyond the map's edge, each with the offset from its own pixels to ours."""
    if game.first_release or game.walls.check(*box) is not Passage.MAP_LIMIT:
        return
    for level, _, (dx, dy) in beyond(game, box):
        bumped = index_of(level).bumpable.touching(shifted(box, -dx, -dy))
        yield from ((thing, (dx, dy)) for thing in bumped if thing.exists(game.counters))


def offset_of(game: GameCore, thing: Thing, player: Player) -> Point:
    """(0, 0), unless the player is pushing against the thing from across an edge."""
    across = things_across(game, player.bump_box) if thing.id in player.bumping else ()
    return next((offset for each, offset in across if each is thing), (0, 0))
