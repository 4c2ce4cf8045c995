"""A camera that the user moves by hand, beside a panel that covers the right of the window."""

import numpy as np

from rpg.space.camera import Camera
from rpg.space.grid import grown
from rpg.tiled.model import Point
from rpg.view.stage import Stage

_FAR = 1e7  # canvas pixels


class FreeCamera:
    """Takes the stage's camera off the player until `release`. Distances are on the screen."""

    def __init__(self, stage: Stage) -> None:
        self._stage, stage.follows_player = stage, False
        self._camera, self._limits = stage.camera, stage.camera.limits
        # The point of the canvas that is in the middle of the uncovered part of the window.
        self._centre = np.array(stage.game.level.grid.pixel_to_canvas(*stage.game.player.position))
        self.covered_width = stage.camera.size[0] // 2  # until the panel has been drawn
        self._zoom_in_play = stage.camera.chosen_zoom
        stage.camera.zoom_by(-1)  # since less of the window is left for the map

    def aimed(self) -> Camera:
        """Call before each use: the stage makes a new camera whenever its level is changed."""
        camera = self._stage.camera
        if camera is not self._camera:
            self._camera, self._limits = camera, camera.limits
        camera.limits = grown(self._limits, _FAR)
        half = self._uncovered() / 2 / camera.zoom
        low, high = np.reshape(self._limits, (2, 2))
        # The map may be moved a third of the way in, so that its edges come out from under notes.
        reach = np.maximum((high - low) / 2 - half * (1, 0.35), 0)
        self._centre = np.clip(self._centre, (low + high) / 2 - reach, (low + high) / 2 + reach)
        x, y = self._centre
        camera.centre_on(*camera.grid.canvas_to_pixel(x + self.covered_width / 2 / camera.zoom, y))
        return camera

    def drag(self, dx: float, dy: float) -> None:
        """Move the map right and down."""
        self._centre = self._centre - np.divide((dx, dy), self._camera.zoom)

    def reveal(self, pixel: Point) -> None:
        """Move just enough to bring a pixel well into view."""
        canvas = np.array(self._camera.grid.pixel_to_canvas(*pixel))
        reach = self._uncovered() / 4 / self._camera.zoom
        self._centre = np.clip(self._centre, canvas - reach, canvas + reach)

    def release(self) -> None:
        camera = self.aimed()
        camera.limits, self._stage.follows_player = self._limits, True
        camera.chosen_zoom = self._zoom_in_play
        camera.centre_on(*self._stage.game.player.position)

    def _uncovered(self) -> np.ndarray:
        return np.subtract(self._camera.size, (self.covered_width, 0))
