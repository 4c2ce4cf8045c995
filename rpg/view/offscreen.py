"""OpenGL for drawing to files."""

from __future__ import annotations

import os
import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arcade import Window
    from arcade.gl import Context


class NoOpenGLError(RuntimeError):
    """This computer cannot give an OpenGL 3.3 context."""


def offscreen_context() -> Context:
    """A context that needs no display on Linux. Call this before anything imports Arcade."""
    window = _hidden_window()
    window.switch_to()
    window.ctx.activate(window.ctx)
    return window.ctx


@cache
def _hidden_window() -> Window:
    try:
        return _open_window()
    # What is raised differs with the platform and with which library is missing.
    except Exception as error:
        advice = "Update the graphics driver."
        if sys.platform == "linux":
            advice = "Install Mesa (on Debian or Ubuntu: libegl1 libgl1 libgl1-mesa-dri)."
        raise NoOpenGLError(f"Drawing needs OpenGL 3.3, which did not start. {advice}") from error


def _open_window() -> Window:
    # Arcade reads this once, on import. Child processes should not inherit it.
    is_ours = sys.platform == "linux" and "arcade" not in sys.modules
    is_ours = is_ours and "ARCADE_HEADLESS" not in os.environ
    if is_ours:
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        import arcade
    finally:
        if is_ours:
            del os.environ["ARCADE_HEADLESS"]
    return arcade.Window(16, 16, visible=False, antialiasing=False)
