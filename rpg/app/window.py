"""The desktop window: it gives an `App` the time, the keys, the mouse and gamepads."""

import sys
import time

import arcade
import pyglet
from pyglet.window import key, mouse

from rpg import shipped
from rpg.app.app import App
from rpg.app.gamepads import Gamepads
from rpg.tiled.model import Point

_DEFAULT_SIZE = 1280, 720
_MIN_SIZE = 320, 240
_NEVER = 1e6  # seconds. Arcade's own timers skip frames and keep a backlog, so they are not used.


class Window(arcade.Window):
    def __init__(self) -> None:
        super().__init__(
            *_first_size(),
            "Tilewalker",
            resizable=True,
            vsync=True,
            antialiasing=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
            fixed_rate=_NEVER,
        )
        self.set_minimum_size(*_MIN_SIZE)
        self.set_icon(pyglet.image.load(str(shipped.SPRITES / "ui" / "icon.png")).get_image_data())
        self.app = App(self.ctx, self.get_framebuffer_size(), pyglet.app.exit)
        self._gamepads = Gamepads(
            self.app.controls, self.app.press, lambda way: self.app.top.on_menu_action(way)
        )
        self._gamepads.listen()
        self._drawn_at = time.perf_counter()
        self._wheel = 0.0
        self._last_key: int | None = None  # the latest key pressed, while it is down

    def loop(self) -> None:
        rate = getattr(self.screen.get_mode(), "rate", None) or 0
        # Frames are asked for a little faster than the screen's, so that vsync sets the pace.
        pyglet.app.run(0.98 / (rate if 60 <= rate <= 240 else 60))

    def on_draw(self) -> None:
        app, now = self.app, time.perf_counter()
        self._follow_app()
        app.update(now - self._drawn_at)
        self._drawn_at = now
        if min(size := self.get_framebuffer_size()) > 0:
            self.use()
            # Arcade multiplies by the ratio and rounds down, which at 150% can lose the last pixel.
            width, height = ((side + 0.5) / self.get_pixel_ratio() for side in size)
            self.viewport, app.size = (0, 0, width, height), size
            app.draw()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._last_key = symbol
        if symbol == key.ENTER and modifiers & key.MOD_ALT:
            self.app.toggle("fullscreen")
        else:
            self.app.press(key.symbol_string(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._last_key = None if symbol == self._last_key else self._last_key
        self.app.controls.release(key.symbol_string(symbol))

    def on_deactivate(self) -> None:
        # On X11, pyglet would take the next press of a key let go elsewhere for a repeat.
        getattr(self, "pressed_keys", set()).clear()
        self._last_key = None
        self.app.controls.release_all()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.top.on_pointer_move(*self._point(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.top.on_click_end(*self._point(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.top.on_click(*self._point(x, y))
        elif button == mouse.RIGHT:
            self.app.press("ESCAPE")

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad sends many small parts of a notch.
        self._wheel += scroll_y
        if abs(self._wheel) >= 1:
            self.app.top.on_scroll(1 if self._wheel > 0 else -1)
            self._wheel = 0

    def on_close(self) -> None:
        self.app.quit()

    def _point(self, x: float, y: float) -> Point:
        """On a HiDPI screen, x and y are not framebuffer pixels."""
        ratio = self.get_framebuffer_size()[0] / max(1, self.get_size()[0])
        return self.app.move_pointer(x * ratio, y * ratio)

    def _follow_app(self) -> None:
        if self.caption != self.app.caption:
            self.set_caption(self.app.caption)
        # Switching remakes the window. A release that fell between the two would be lost, and
        # pyglet would take that key's next press for a repeat.
        if self.app.settings.fullscreen != self.fullscreen and self._last_key is None:
            self.app.controls.release_all()
            self.set_fullscreen(self.app.settings.fullscreen)


def _first_size() -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    # Only macOS gives a screen's size in the units of a window's.
    room = 0.9 / (1 if sys.platform == "darwin" else screen.get_scale())
    width, height = _DEFAULT_SIZE
    return min(width, int(screen.width * room)), min(height, int(screen.height * room))
