"""The window: it keeps time, holds a stack of scenes and hands them the player's presses."""

from __future__ import annotations

import time
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING

import arcade
import pyglet
from PIL import Image
from pyglet.window import key, mouse

from rpg import shipped
from rpg.app.console import warn
from rpg.app.controls import Bindings, Controls
from rpg.app.gamepads import Gamepads
from rpg.app.pace import Pace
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
        screen = pyglet.display.get_display().get_default_screen()
        fits = min(1, 0.9 * screen.width / _USUAL_SIZE[0], 0.9 * screen.height / _USUAL_SIZE[1])
        width, height = (round(side * fits) for side in _USUAL_SIZE)
        super().__init__(
            width,
            height,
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
        self._apply_settings()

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
        self._apply_settings()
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
        if symbol == key.ENTER and modifiers & key.MOD_ALT:
            self.toggle("fullscreen")
        else:
            self.press(_name_of(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.release(_name_of(symbol))

    def on_deactivate(self) -> None:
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
        self.viewport = 0, 0, *self.get_size()
        self.ui.begin(size)
        self.scenes[0].draw_backdrop(size)
        self.scenes[-1].draw(self.ui)
        self.scenes[0].draw_over(self.ui)
        if self._wants_screenshot:
            self.ui.draw()
            self._take_screenshot(size)
        self.notices.draw(self.ui, 6)
        self.ui.draw()

    def _take_screenshot(self, size: tuple[int, int]) -> None:
        self._wants_screenshot = False
        folder, stamp = home() / "screenshots", time.strftime("%Y-%m-%d-%H%M%S")
        pixels = self.ctx.screen.read(viewport=(0, 0, *size), components=4)
        picture = Image.frombytes("RGB", size, pixels, "raw", "RGBX", 0, -1)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            paths = (folder / f"{stamp}-{number}.png" for number in count(1))
            picture.save(path := next(each for each in paths if not each.exists()))
            self.notices.add(f"Saved {path}")
        except OSError as error:
            self.notices.add(f"Cannot save a screenshot in {folder}: {error.strerror}", RED)

    def _close_scenes(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def _load_settings(self) -> Settings:
        try:
            return load_settings(home() / "settings.json")
        except SaveError as error:
            self.complain(error)
            return Settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        effects, music = settings.effects_volume, settings.music_volume
        self.sound.set_volumes(effects / FULL_VOLUME, music / FULL_VOLUME, settings.muted)
        if settings.fullscreen != self.fullscreen:
            self.controls.release_all()
            self.set_fullscreen(settings.fullscreen)


def _name_of(symbol: int) -> str:
    return "ENTER" if symbol == key.ENTER else key.symbol_string(symbol)
