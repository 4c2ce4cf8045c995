"""What the debug view reports, worked out with no window."""

import math
from collections.abc import Iterator

import numpy as np

from rpg.sim import combat
from rpg.sim.game import Game
from rpg.sim.map_edges import beyond, check_across
from rpg.space.contact import Contact
from rpg.space.grid import Box
from rpg.space.walls import Passage
from rpg.tiled.model import Point


def checked_cells(game: Game) -> Iterator[tuple[Box, Passage]]:
    """The player's cell of the walls' lattice and the ring round it, wider for a large body."""
    (width, height), (x, y) = game.walls.pitch, game.player.position
    across, down = math.ceil(game.player.half[0] / width), math.ceil(game.player.half[1] / height)
    column, row = int(x // width), int(y // height)
    for top in range((row - down) * height, (row + down + 1) * height, height):
        for left in range((column - across) * width, (column + across + 1) * width, width):
            box = left, top, left + width, top + height
            yield box, check_across(game, *box)


def nearest_monster(game: Game) -> tuple[int, Contact] | None:
    if not len(game.monsters):
        return None
    index = int(np.hypot(*(game.monsters.positions - game.player.position).T).argmin())
    return index, combat.contact_with(game, game.player, index)


def blockers_at(game: Game, pixel: Point) -> list[str]:
    """What blocks a pixel or, if that is free, the nearest blocked pixel of its tile."""
    grid = game.level.grid
    tile = grid.pixel_to_tile(*pixel)
    if not grid.has_tile(*tile):
        return _blockers_beyond(game, *map(math.floor, pixel))
    corners = np.array(grid.cell_outline(*tile))
    (left, top), (right, bottom) = corners.min(0).astype(int), corners.max(0).astype(int)
    ys, xs = np.nonzero(game.walls.bitmap(left, top, right, bottom))
    xs, ys = xs + left + 0.5, ys + top + 0.5
    for index in np.argsort(np.hypot(xs - pixel[0], ys - pixel[1])):
        x, y = float(xs[index]), float(ys[index])
        if grid.pixel_to_tile(x, y) == tile:
            return game.level.wall_builder.blame(x, y, game.counters, game.place.opened)
    return []


def lines(game: Game, pointer: Point, blockers: list[str], fps: float, longest: float) -> list[str]:
    """`pointer` is in pixel space. `longest` is the seconds of the longest recent frame."""
    level, player = game.level, game.player
    found = [
        f"{fps:.0f} fps, longest frame {1000 * longest:.0f} ms   {level.path.name}",
        f"Player: {_place(game, player.position)}",
        f"Last step: {player.verdict}" + "   NO-CLIP" * game.no_clip,
        f"Pointer: {_place(game, pointer)}",
        *([f"Blocked by: {label}" for label in blockers] or ["Open ground"]),
    ]
    if nearest := nearest_monster(game):
        found.append(f"Nearest of {len(game.monsters):,} monsters: {nearest[1].value}")
    return found


def _blockers_beyond(game: Game, x: int, y: int) -> list[str]:
    box = x, y, x + 1, y + 1
    neighbour, verdict = next(beyond(game, box), None), check_across(game, *box)
    if not neighbour or verdict is Passage.MAP_LIMIT:
        return ["map limit"]
    return [f"a wall of {neighbour.level.path.name}"] if verdict is Passage.WALL else []


def _place(game: Game, pixel: Point) -> str:
    column, row = game.level.pixel_to_tile(*pixel)
    return f"tile {column}, {row}   pixel {math.floor(pixel[0])}, {math.floor(pixel[1])}"
