"""What the layer panel draws on the map: the walls, dots on tiles, the cursor and the start."""

import numpy as np
from numpy.typing import ArrayLike

from rpg.sim.game import Game
from rpg.space.camera import Camera
from rpg.tiled.model import Point
from rpg.view.quads import Quads
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GREEN, INK, Colour
from rpg.view.ui.layout import CENTRE
from rpg.view.viewport import Viewport
from rpg.view.wall_overlay import draw_walls

_OUTLINE_POINTS = 200  # along each side of the cursor, so that they join into a line


class MapMarks:
    """Places are in pixel space. The marks go under all that `ui` has yet to draw."""

    def __init__(self, ui: UiBatch) -> None:
        self._ui, self._quads = ui, Quads(ui.atlas)

    def draw_walls(self, camera: Camera, game: Game) -> None:
        draw_walls(self._ui.atlas.ctx, _view(camera), game.level.grid, game.walls)

    def draw_dots(self, camera: Camera, places: ArrayLike, colour: Colour) -> None:
        self._draw_squares(camera, places, max(2, camera.grid.unit * camera.zoom // 8), colour)

    def draw_cursor(self, camera: Camera, cell: tuple[int, int], colour: Colour) -> None:
        corners = np.array(camera.grid.cell_outline(*cell))
        points = np.linspace(corners, np.roll(corners, -1, axis=0), _OUTLINE_POINTS)
        self._draw_squares(camera, points, self._ui.scale, colour)

    def draw_start(self, camera: Camera, start: Point) -> None:
        ui, (x, y) = self._ui, camera.pixel_to_screen(*start)
        x, y = x / ui.scale, (camera.size[1] - y - camera.grid.unit * camera.zoom) / ui.scale
        ui.text("Start", x, y - 18, GREEN, align=CENTRE, outline=True)
        ui.text("▼", x, y - 9, GREEN, align=CENTRE, outline=True)

    def _draw_squares(self, camera: Camera, places: ArrayLike, side: float, colour: Colour) -> None:
        """`side` is in framebuffer pixels. A dark edge shows the squares on any ground."""
        x, y = camera.grid.pixel_to_canvas(*np.reshape(places, (-1, 2)).T)
        self._quads.clear()
        for pixels, tint in ((side + 2, INK), (side, colour)):
            size = (pixels / camera.zoom,) * 2
            self._quads.add(x, y, self._ui.atlas.white, size=size, colour=tint)
        self._quads.draw(_view(camera))


def _view(camera: Camera) -> Viewport:
    return Viewport(*camera.view[:2], camera.zoom, *camera.size)
