"""What the layer panel draws on the map: the walls, dots on tiles, the cursor and the start."""

import numpy as np
from numpy.typing import ArrayLike

from rpg.tiled.model import Point
from rpg.view.quads import Quads
from rpg.view.stage import Stage
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GREEN, INK, Colour
from rpg.view.ui.layout import CENTRE
from rpg.view.viewport import Viewport
from rpg.view.wall_overlay import draw_walls

_OUTLINE_POINTS = 200  # along each side of the cursor, so that they join into a line


class MapMarks:
    """Places are in pixel space. The marks go under all that `ui` has yet to draw."""

    def __init__(self, ui: UiBatch, stage: Stage) -> None:
        self._ui, self._stage, self._quads = ui, stage, Quads(ui.atlas)

    def draw_walls_and_start(self, start: Point) -> None:
        ui, stage, camera = self._ui, self._stage, self._stage.camera
        draw_walls(ui.atlas.ctx, self._view, [(camera.grid, stage.game.walls, (0, 0))])
        x, y = camera.pixel_to_screen(*start)
        x, y = x / ui.scale, (camera.size[1] - y - camera.grid.unit * camera.zoom) / ui.scale
        ui.text("Start", x, y - 18, GREEN, align=CENTRE, outline=True)
        ui.text("▼", x, y - 9, GREEN, align=CENTRE, outline=True)

    def draw_dots(self, places: ArrayLike, colour: Colour) -> None:
        camera = self._stage.camera
        self._draw_squares(places, max(2, camera.grid.unit * camera.zoom // 8), colour)

    def draw_cursor(self, cell: tuple[int, int], colour: Colour) -> None:
        corners = np.array(self._stage.camera.grid.cell_outline(*cell))
        points = np.linspace(corners, np.roll(corners, -1, axis=0), _OUTLINE_POINTS)
        self._draw_squares(points, self._ui.scale, colour)

    @property
    def _view(self) -> Viewport:
        camera = self._stage.camera
        return Viewport(*camera.view[:2], camera.zoom, *camera.size)

    def _draw_squares(self, places: ArrayLike, side: float, colour: Colour) -> None:
        """`side` is in framebuffer pixels. A dark edge shows the squares on any ground."""
        view = self._view
        x, y = self._stage.camera.grid.pixel_to_canvas(*np.reshape(places, (-1, 2)).T)
        self._quads.clear()
        for pixels, tint in ((side + 2, INK), (side, colour)):
            size = (pixels / view.zoom,) * 2
            self._quads.add(x, y, self._ui.atlas.white, size=size, colour=tint)
        self._quads.draw(view)
