"""The window: it keeps time, holds a stack of scenes and hands them the player's presses."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import arcade
import pyglet
from pyglet.window import key, mouse

from rpg import shipped
from rpg.app.console import warn
from rpg.app.controls import Bindings, Controls
from rpg.app.gamepads import Gamepads
from rpg.app.pace import Pace
from rpg.app.screenshot import take_screenshot
from rpg.store.files import SaveError
from rpg.store.home import home
from rpg.store.settings import FULL_VOLUME, Settings, load_settings, save_settings
from rpg.tiled.model import Point
from rpg.view.sound import Sound
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.colours import RED
from rpg.view.ui.toasts import Toasts

if TYPE_CHECKING:
    from rpg.app.scenes.scene import Scene

_USUAL_SIZE = 1280, 720
_LEAST_SIZE = 320, 240
_NEVER = 1e6  # seconds. Arcade's own timers skip frames and keep a backlog, so `Pace` keeps time.


class Window(arcade.Window):
    def __init__(self) -> None:
        self.scenes: list[Scene] = []  # the last is on top, and has the controls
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
        self.set_minimum_size(*_LEAST_SIZE)
        self.set_icon(pyglet.image.load(str(shipped.SPRITES / "ui" / "icon.png")).get_image_data())
        self.title: Callable[[], Scene] | None = None  # makes the title screen, if there is one
        self.ui, self.notices, self.sound, self.pace = Canvas(self.ctx), Toasts(), Sound(), Pace()
        self.settings = self._load_settings()
        self.controls = Controls(Bindings(self.settings.keys))
        self.gamepads = Gamepads(self.controls, self.press, self._nudge)
        self.gamepads.listen()
        self.pointer: Point = (0, 0)  # on the framebuffer, y up
        self.seconds, self.fps = 0.0, 0.0
        self._frame_seconds = 1 / 60
        self._drawn_at = time.perf_counter()
        self._wants_screenshot = False
        self._wheel = 0.0
        self._last_key: int | None = None  # while it is down
        self._set_volumes()

    def loop(self) -> None:
        rate = getattr(self.screen.get_mode(), "rate", None) or 0
        self._drawn_at = time.perf_counter()
        # A little faster than the screen, so that vsync sets the pace where there is one.
        pyglet.app.run(0.98 / (rate if 60 <= rate <= 240 else 60))

    def quit(self) -> None:
        pyglet.app.exit()

    def finish(self) -> None:
        try:
            self._close_scenes()
        finally:
            self.sound.release()
            self.close()

    def show(self, scene: Scene) -> None:
        """In place of all others."""
        try:
            self._close_scenes()
        except SaveError as error:
            self.complain(error)
        self.push(scene)
        # The time that it took to load is not owed to the game.
        self._drawn_at = time.perf_counter()

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.controls.forget_presses()

    def pop(self, *, to_first: bool = False) -> None:
        del self.scenes[1 if to_first else -1 :]
        self.controls.forget_presses()

    def complain(self, error: Exception) -> None:
        path, message = getattr(error, "path", None), getattr(error, "message", error)
        self.notices.add(f"{path.name}: {message}" if path else str(message), RED)
        warn(str(error))

    def toggle(self, setting: str) -> None:
        setattr(self.settings, setting, not getattr(self.settings, setting))
        self.keep_settings()

    def keep_settings(self) -> None:
        self._set_volumes()
        try:
            save_settings(self.settings, home() / "settings.json")
        except SaveError as error:
            self.complain(error)

    def press(self, source: str) -> None:
        if not self.scenes or self.scenes[-1].capture(source):
            return
        self.controls.press(source)
        action = self.controls.bindings.action(source)
        if action == "fullscreen":
            self.toggle("fullscreen")
        elif action == "mute":
            self.toggle("muted")
            self.notices.add("Sound off" if self.settings.muted else "Sound on")
        elif action == "screenshot":
            self._wants_screenshot = True
        else:
            self.scenes[-1].press(source)

    def on_draw(self) -> None:
        self._keep_screen_mode()
        now = time.perf_counter()
        seconds, self._drawn_at = now - self._drawn_at, now
        self._frame_seconds += (seconds - self._frame_seconds) / 20
        self.seconds, self.fps = self.seconds + seconds, 1 / self._frame_seconds
        self.notices.advance(min(seconds, 0.1))
        if way := self.controls.repeat(seconds):
            self._nudge(way)
        for _ in range(self.pace.ticks_in(seconds)):
            self.scenes[-1].tick()
        if min(size := self.get_framebuffer_size()) > 0:
            self._draw_scenes(size)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._last_key = symbol
        if symbol == key.ENTER and modifiers & key.MOD_ALT:
            self.toggle("fullscreen")
        else:
            self.press(_name_of(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._last_key = None if symbol == self._last_key else self._last_key
        self.controls.release(_name_of(symbol))

    def on_deactivate(self) -> None:
        # On X11, pyglet would take the next press of a key let go elsewhere for a repeat.
        getattr(self, "pressed_keys", set()).clear()
        self._last_key = None
        if self.scenes:
            self.controls.release_all()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.scenes:
            self.scenes[-1].point(*self._point_at(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self.scenes and button == mouse.LEFT:
            self.scenes[-1].click(*self._point_at(x, y))
        elif button == mouse.RIGHT:
            self.press("ESCAPE")

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad sends many small parts of a notch.
        self._wheel += scroll_y
        if self.scenes and abs(self._wheel) >= 1:
            self.scenes[-1].scroll(1 if self._wheel > 0 else -1)
            self._wheel = 0

    def on_close(self) -> None:
        self.quit()

    def _nudge(self, way: str) -> None:
        self.scenes[-1].navigate(way)

    def _point_at(self, x: float, y: float) -> Point:
        """Returns the place in the canvas's dots. On a HiDPI screen, x and y are not pixels."""
        width, height = self.get_framebuffer_size()
        ratio = width / max(1, self.get_size()[0])
        self.pointer = x * ratio, y * ratio
        return x * ratio / self.ui.scale, (height - y * ratio) / self.ui.scale

    def _draw_scenes(self, size: tuple[int, int]) -> None:
        self.use()
        # Arcade multiplies by the ratio and rounds down, which at 150% can lose the last pixel.
        width, height = ((side + 0.5) / self.get_pixel_ratio() for side in size)
        self.viewport = 0, 0, width, height
        self.ui.begin(size)
        self.scenes[0].draw_backdrop(size)
        self.scenes[-1].draw(self.ui)
        self.scenes[0].draw_over(self.ui)
        if self._wants_screenshot:
            self.ui.draw()
            self._wants_screenshot = False
            self.notices.add(take_screenshot(self.ctx, size))
        self.notices.draw(self.ui, 6)
        self.ui.draw()

    def _close_scenes(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def _load_settings(self) -> Settings:
        try:
            return load_settings(home() / "settings.json")
        except SaveError as error:
            self.complain(error)
            return Settings()

    def _set_volumes(self) -> None:
        settings = self.settings
        effects, music = settings.effects_volume, settings.music_volume
        self.sound.set_volumes(effects / FULL_VOLUME, music / FULL_VOLUME, settings.muted)

    def _keep_screen_mode(self) -> None:
        # Switching remakes the window. A release that fell between the two would be lost, and
        # pyglet would take that key's next press for a repeat.
        if self.settings.fullscreen != self.fullscreen and self._last_key is None:
            self.controls.release_all()
            self.set_fullscreen(self.settings.fullscreen)


def _first_size() -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    # Only macOS gives a screen's size in the units of a window's.
    room = 0.9 / (1 if sys.platform == "darwin" else screen.get_scale())
    width, height = _USUAL_SIZE
    return min(width, int(screen.width * room)), min(height, int(screen.height * room))


def _name_of(symbol: int) -> str:
    return "ENTER" if symbol == key.ENTER else key.symbol_string(symbol)
