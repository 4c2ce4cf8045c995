"""The part of the canvas that a framebuffer shows."""

from dataclasses import dataclass, replace

from rpg.space.grid import Box


@dataclass(frozen=True)
class Viewport:
    """For a HUD, `Viewport(0, 0, zoom, width, height)` counts from the window's top-left corner."""

    left: float  # canvas pixels
    top: float
    zoom: float  # framebuffer pixels a canvas pixel
    width: int  # framebuffer pixels
    height: int

    @property
    def box(self) -> Box:
        right, bottom = self.left + self.width / self.zoom, self.top + self.height / self.zoom
        return self.left, self.top, right, bottom

    @property
    def corner(self) -> tuple[int, int]:
        """Left and top in whole framebuffer pixels, so that all drawing scrolls in step."""
        return round(self.left * self.zoom), round(self.top * self.zoom)

    def moved(self, dx: float, dy: float) -> "Viewport":
        return replace(self, left=self.left + dx, top=self.top + dy)
