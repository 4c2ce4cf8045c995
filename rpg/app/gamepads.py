"""Gamepads, which may be plugged in and pulled out at any time."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pyglet

from rpg.app.controls import DIRECTIONS, Controls
from rpg.app.terminal import warn

_LINUX_DEVICES = "/proc/bus/input/devices", "/dev/input"
_PRESSED, _RELEASED = 0.6, 0.4  # two thresholds, so that a stick held near one does not chatter


class Gamepads:
    """Every gamepad steers the one player. The `on_` methods are pyglet's handlers."""

    def __init__(
        self, controls: Controls, press: Callable[[str], None], navigate: Callable[[str], None]
    ) -> None:
        """`press` takes a control. `navigate` takes the direction that a stick is pushed in."""
        self._controls, self._press, self._navigate = controls, press, navigate
        self._down: set[str] = set()
        self._sources: list[Any] = []  # the manager and the pads that have our handlers

    def listen(self) -> None:
        try:
            if manager := _manager():
                self._sources.append(manager)
                manager.push_handlers(self)
                for pad in manager.get_controllers():
                    self.on_connect(pad)
        # Each platform's driver raises its own errors.
        except Exception as error:
            warn(f"gamepads cannot be used, but the keyboard and mouse can. ({error})")

    def stop(self) -> None:
        while self._sources:
            self._sources.pop().remove_handlers(self)
        self._down.clear()

    def on_connect(self, pad: Any) -> None:
        # The pad may be open already, in another view, or be gone again.
        with suppress(Exception):
            pad.open()
        self._sources.append(pad)
        pad.push_handlers(self)

    def on_disconnect(self, pad: Any) -> None:
        pad.remove_handlers(self)
        self._down.clear()
        self._controls.release_all()

    def on_button_press(self, pad: Any, button: str) -> None:
        self._set(button, 1)

    def on_button_release(self, pad: Any, button: str) -> None:
        self._set(button, 0)

    def on_trigger_motion(self, pad: Any, trigger: str, value: float) -> None:
        self._set(trigger, value)

    def on_dpad_motion(self, pad: Any, vector: Any) -> None:
        for direction, (dx, dy) in DIRECTIONS.items():
            self._set(direction, vector.x * dx - vector.y * dy)

    def on_stick_motion(self, pad: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._controls.set_stick(vector.x, -vector.y)
            for direction, (dx, dy) in DIRECTIONS.items():
                if self._went_down(f"stick {direction}", vector.x * dx - vector.y * dy):
                    self._navigate(direction)

    def _set(self, button: str, value: float) -> None:
        if self._went_down(button, value):
            self._press(f"pad:{button}")
        elif button not in self._down:
            self._controls.release(f"pad:{button}")

    def _went_down(self, name: str, value: float) -> bool:
        if value < _RELEASED:
            self._down.discard(name)
        elif value > _PRESSED and name not in self._down:
            self._down.add(name)
            return True
        return False


@cache
def _manager() -> Any:
    """One serves all views, since each manager keeps the devices open."""
    # Linux may have no input devices at all, as in a container. That is no fault, but pyglet's
    # manager would fail, and then print a traceback as it is collected.
    if sys.platform == "linux" and not all(Path(each).exists() for each in _LINUX_DEVICES):
        return None
    return None if pyglet.options.headless else pyglet.input.ControllerManager()
