"""Sharing a window with someone's own Arcade drawing.

Arcade's space is the canvas turned over: y runs up from the bottom of the map, as in a `TileMap`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import arcade
import numpy as np
from pyglet.math import Mat4

from rpg.space.camera import Camera
from rpg.space.grid import Grid
from rpg.view.atlas import Atlas, AtlasRegion
from rpg.view.quads import Quads


@contextmanager
def borrowed_window(window: arcade.Window) -> Iterator[None]:
    """Draw on the whole window with OpenGL's usual settings, then put back those that were set."""
    ctx, screen = window.ctx, window.ctx.screen
    target, camera, blend = ctx.active_framebuffer, ctx.current_camera, ctx.blend_func
    viewport, scissor, matrices = screen.viewport, screen.scissor, (window.projection, window.view)
    try:
        with ctx.enabled_only():
            screen.use()
            screen.scissor = None
            # Arcade multiplies by the ratio and rounds down, which at 150% can lose the last pixel.
            ratio = window.get_pixel_ratio()
            width, height = ((side + 0.5) / ratio for side in window.get_framebuffer_size())
            screen.viewport = 0, 0, width, height
            yield
    finally:
        screen.viewport, screen.scissor = viewport, scissor
        ctx.current_camera, ctx.blend_func = camera, blend
        window.projection, window.view = matrices
        target.use(force=True)


def use_map_camera(window: arcade.Window, camera: Camera) -> None:
    """Make Arcade draw in the map's space, scrolled and zoomed as the map is."""
    left, top, right, bottom = camera.view
    floor = camera.grid.canvas_bounds[3]
    _look_at(window, left, right, floor - bottom, floor - top)


class SpritePainter:
    """Draws Arcade's sprites as our quads, so that they are sorted and lit with the rest."""

    def __init__(
        self, window: arcade.Window, sprites: arcade.SpriteList[arcade.BasicSprite]
    ) -> None:
        self._window, self._sprites = window, sprites

    def add_to(self, quads: Quads, grid: Grid) -> None:
        sprites = [each for each in self._sprites if each.visible and self._sprites.visible]
        if not sprites:
            return
        x, y = np.transpose([each.position for each in sprites])
        quads.add(
            x,
            grid.canvas_bounds[3] - y,
            [self._region(quads.atlas, each.texture) for each in sprites],
            size=[each.size for each in sprites],
            rotation=[getattr(each, "angle", 0) for each in sprites],
            colour=np.multiply([each.color for each in sprites], self._sprites.color_normalized),
        )

    def _region(self, atlas: Atlas, texture: arcade.Texture) -> AtlasRegion:
        """The texture is drawn and read back, since its `image` lacks flips and rendered text."""
        if texture.atlas_name not in atlas:
            ctx, (width, height) = self._window.ctx, map(int, texture.size)
            target = ctx.framebuffer(color_attachments=[ctx.texture((width, height))])
            with borrowed_window(self._window):
                target.use()
                target.clear()
                _look_at(self._window, 0, width, 0, height)
                area = arcade.LBWH(0, 0, width, height)
                arcade.draw_texture_rect(texture, area, blend=False, pixelated=True)
            pixels = np.frombuffer(target.read(components=4), np.uint8).reshape(height, width, 4)
            atlas.add(texture.atlas_name, pixels[::-1])
        return atlas[texture.atlas_name]


def _look_at(window: arcade.Window, left: float, right: float, bottom: float, top: float) -> None:
    window.projection = Mat4.orthogonal_projection(left, right, bottom, top, -100, 100)
    window.view = Mat4()
