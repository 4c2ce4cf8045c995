"""The part of a map that a window shows, and conversions to and from the screen (y up)."""

from typing import Protocol

from rpg.space.grid import Box, Grid, Number
from rpg.tiled.model import Point

MAX_ZOOM = 16
_USUAL_VIEW_TILES = 15


class _HasGrid(Protocol):
    @property
    def grid(self) -> Grid: ...


class Camera:
    """Still while its target is in the dead zone, following once past it."""

    def __init__(
        self,
        level: _HasGrid,
        size: tuple[int, int] = (800, 600),
        zoom: int | None = None,
        *,
        dead_zone_tiles: float | None = None,
        view_tiles: float | None = None,
    ) -> None:
        """With no `zoom`, it is the whole number that suits the tiles and the window's `size`."""
        self.grid = level.grid
        self.size = size
        self.dead_zone_tiles = dead_zone_tiles
        self.view_tiles = view_tiles
        self.limits: Box = self.grid.canvas_bounds  # a world widens these to all its maps
        self._chosen_zoom = zoom
        # The top-left of the view on the zoomed canvas. Whole numbers, so that nothing jitters.
        self._corner = (0, 0)
        self._centre_on_canvas(self.limits[:2])

    @property
    def zoom(self) -> int:
        """Screen pixels to one pixel of the map. Changing it keeps the middle of the view."""
        if self._chosen_zoom:
            return self._chosen_zoom
        tile = (self.grid.tile_width + self.grid.tile_height) / 2
        if self.view_tiles:
            return max(1, int(self.size[1] / tile / self.view_tiles))
        return min(MAX_ZOOM, max(1, int(self.size[1] / tile / _USUAL_VIEW_TILES + 0.5)))

    @zoom.setter
    def zoom(self, zoom: int) -> None:
        centre = self._centre
        self._chosen_zoom = min(MAX_ZOOM, max(1, zoom))
        self._centre_on_canvas(centre)

    @property
    def chosen_zoom(self) -> int | None:
        """The zoom that was asked for; None while it follows the window's size."""
        return self._chosen_zoom

    @property
    def view(self) -> Box:
        """What is shown, on the canvas."""
        (left, top), (width, height), zoom = self._corner, self.size, self.zoom
        return left / zoom, top / zoom, (left + width) / zoom, (top + height) / zoom

    @property
    def dead_zone(self) -> tuple[int, int, int, int]:
        """Its left, bottom, right and top on the screen."""
        (width, height), (x, y) = self.size, self._margins
        return x, y, width - x, height - y

    def resize(self, width: int, height: int) -> None:
        centre = self._centre
        self.size = max(1, width), max(1, height)
        self._centre_on_canvas(centre)

    def centre_on(self, x: float, y: float) -> None:
        """Put a pixel in the middle of the view, as far as the map's edges allow."""
        self._centre_on_canvas(self.grid.pixel_to_canvas(x, y))

    def follow(self, x: float, y: float) -> None:
        """Move just enough to keep a pixel in the dead zone."""
        corner = list(self._corner)
        for axis, canvas in enumerate(self.grid.pixel_to_canvas(x, y)):
            target, margin = round(canvas * self.zoom), self._margins[axis]
            corner[axis] = min(
                max(corner[axis], target + margin - self.size[axis]), target - margin
            )
        self._place(corner)

    def screen_to_canvas(self, screen_x: Number, screen_y: Number) -> tuple[Number, Number]:
        left, top = self._corner
        return (left + screen_x) / self.zoom, (top + self.size[1] - screen_y) / self.zoom

    def canvas_to_screen(self, x: Number, y: Number) -> tuple[Number, Number]:
        left, top = self._corner
        return x * self.zoom - left, self.size[1] - (y * self.zoom - top)

    def screen_to_pixel(self, screen_x: float, screen_y: float) -> Point:
        return self.grid.canvas_to_pixel(*self.screen_to_canvas(screen_x, screen_y))

    def pixel_to_screen(self, x: Number, y: Number) -> tuple[Number, Number]:
        return self.canvas_to_screen(*self.grid.pixel_to_canvas(x, y))

    def screen_to_tile(self, screen_x: float, screen_y: float) -> tuple[int, int]:
        return self.grid.pixel_to_tile(*self.screen_to_pixel(screen_x, screen_y))

    def tile_to_screen(self, column: int, row: int) -> Point:
        """Where the cell's centre is shown."""
        return self.pixel_to_screen(*self.grid.tile_to_pixel(column, row))

    @property
    def _centre(self) -> Point:
        left, top, right, bottom = self.view
        return (left + right) / 2, (top + bottom) / 2

    @property
    def _margins(self) -> tuple[int, int]:
        width, height = self.size
        if self.dead_zone_tiles is None:
            return width // 4, height // 3  # what 200 pixels are to a window of 800 by 600
        stray = self.dead_zone_tiles * self.grid.unit * self.zoom
        return max(0, int(width / 2 - stray)), max(0, int(height / 2 - stray))

    def _centre_on_canvas(self, centre: Point) -> None:
        self._place([round(centre[axis] * self.zoom - self.size[axis] / 2) for axis in (0, 1)])

    def _place(self, corner: list[int]) -> None:
        for axis in (0, 1):
            first = round(self.limits[axis] * self.zoom)
            last = round(self.limits[axis + 2] * self.zoom) - self.size[axis]
            corner[axis] = (
                min(max(corner[axis], first), last) if last > first else (first + last) // 2
            )
        self._corner = corner[0], corner[1]
