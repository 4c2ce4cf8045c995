"""Draws a game in ASCII, for the message of a step that failed."""

from rpg.sim.game import Game
from rpg.space.grid import centre_of
from rpg.testing.sketches import GROUND, WALL
from rpg.tiled.model import Point

_AROUND_TILES = 30, 12  # how much of a large map is drawn, across and down from the player


def draw(game: Game, goal: Point | None = None) -> str:
    """The map round the player, with a key to its characters."""
    level, place = game.level, game.place
    points = [
        (centre_of(thing.box(game)), thing.class_name[0], thing.class_name)
        for thing in place.present()
        if thing.class_name and thing.id not in place.opened and not thing.marks_start
    ]
    points += [((x, y), "W", "monster") for x, y in game.monsters.positions.tolist()]
    points += [(goal, "X", "where it was going")] if goal else []
    points += [(game.player.position, "@", "the player")]
    marks = {level.pixel_to_tile(*point): (mark, meaning) for point, mark, meaning in points}

    grid, here = level.grid, level.pixel_to_tile(*game.player.position)
    firsts, sizes = (grid.first_column, grid.first_row), (grid.columns, grid.rows)
    columns, rows = (
        range(max(first, at - around), min(first + size, at + around + 1))
        for first, size, at, around in zip(firsts, sizes, here, _AROUND_TILES, strict=True)
    )

    def character(column: int, row: int) -> str:
        if (column, row) in marks:
            return marks[column, row][0]
        return WALL if game.walls.at(*level.tile_to_pixel(column, row)) else GROUND

    lines = [f"{row:4} " + "".join(character(column, row) for column in columns) for row in rows]
    shown = {each for (column, row), each in marks.items() if column in columns and row in rows}
    key = ", ".join(f"{mark} {meaning}" for mark, meaning in sorted(shown))
    return "\n".join([f"{level.path.name}, from column {columns[0]}:", *lines, key])
