"""Walking off a map: onto its neighbour in a world, or round to its own far side."""

from collections.abc import Iterator

from rpg.level.library import Neighbour
from rpg.sim.game_core import GameCore
from rpg.sim.player import Player
from rpg.sim.thing import Thing, opened_in
from rpg.sim.thing_index import index_of
from rpg.space.grid import Box, overlap, shifted
from rpg.space.walls import Passage, Walls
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


def check_across(game: GameCore, *box: float) -> Passage:
    """`Walls.check`, for a box that may lie on several maps."""
    left, top, right, bottom = box
    verdict = game.walls.check(left, top, right, bottom)
    if verdict is not Passage.MAP_LIMIT:
        return verdict
    parts = [(game.walls, (0.0, 0.0))]
    parts += [
        (_walls_of(game, each), each.offset) for each in beyond(game, (left, top, right, bottom))
    ]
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
    for each in beyond(game, box):
        dx, dy = each.offset
        for thing in index_of(each.level).bumpable.touching(shifted(box, -dx, -dy)):
            if thing.exists(game.counters):
                yield thing, each.offset


def offset_of(game: GameCore, thing: Thing, player: Player) -> Point:
    """(0, 0), unless the player is pushing against the thing from across an edge."""
    across = things_across(game, player.bump_box) if thing.id in player.bumping else ()
    return next((offset for each, offset in across if each is thing), (0, 0))


def _walls_of(game: GameCore, neighbour: Neighbour) -> Walls:
    level = neighbour.level
    if level is game.level:
        return game.walls
    return level.wall_builder.walls(game.counters, opened_in(game.memories_of(level.path)))
