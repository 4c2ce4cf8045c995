"""Gamepads, which may be plugged in and pulled out at any time."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyglet

from rpg.app.controls import DIRECTIONS, Controls

_PRESSED, _RELEASED = 0.6, 0.4  # two thresholds, so that a stick held near one does not chatter


class Gamepads:
    """Every gamepad steers the one player. The `on_` methods are pyglet's handlers."""

    def __init__(
        self, controls: Controls, press: Callable[[str], None], navigate: Callable[[str], None]
    ) -> None:
        """`press` takes a control. `navigate` takes the direction that a stick is pushed in."""
        self._controls, self._press, self._navigate = controls, press, navigate
        self._down: set[str] = set()

    def listen(self) -> None:
        # Linux may have no input devices at all, as in a container. Without this list of them,
        # pyglet's manager fails so early that it then prints a traceback as it is collected.
        if sys.platform == "linux" and not Path("/proc/bus/input/devices").exists():
            return
        with suppress(OSError):
            self._manager = pyglet.input.ControllerManager()
            self._manager.push_handlers(self)
            for pad in self._manager.get_controllers():
                self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        # Each platform raises its own errors for a pad that is in use or already gone.
        with suppress(Exception):
            pad.open()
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
