"""A map's scenery alone, to stand behind a menu. No game is started for it."""

import math

from arcade.gl import Context

from rpg.level.level import Level
from rpg.space.camera import Camera
from rpg.view.scenery import Compositor
from rpg.view.stage.visible_maps import MapCache
from rpg.view.viewport import Viewport


class MapBackdrop:
    def __init__(self, ctx: Context, level: Level) -> None:
        """Raises MapError."""
        self._map = MapCache(ctx).build(level)
        self._map.review({})
        self._compositor = Compositor(ctx, actors=False)

    def draw(self, size: tuple[int, int], seconds: float, background: tuple[int, ...]) -> None:
        """Show the middle of the map."""
        camera = Camera(self._map.level, size)
        fill_window(camera)
        left, top, right, bottom = camera.limits
        camera.centre_on(*camera.grid.canvas_to_pixel((left + right) / 2, (top + bottom) / 2))
        view = Viewport(*camera.view[:2], camera.zoom, *size)
        scenery = self._map.showing((0, 0), {})
        self._compositor.draw(view, scenery, time_ms=seconds * 1000, background=background)


def fill_window(camera: Camera) -> None:
    """Zoom in until the map leaves no border."""
    left, top, right, bottom = camera.limits
    least = max(camera.size[0] / (right - left), camera.size[1] / (bottom - top))
    if least > camera.zoom:
        camera.zoom = math.ceil(least)
