"""OpenGL for drawing to files."""

import os
import sys
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import arcade


class NoOpenGLError(RuntimeError):
    """This computer cannot give an OpenGL 3.3 context."""


def require_arcade() -> None:
    """On Python 3.14, Arcade is installed apart, and that step may have been missed."""
    if "arcade" not in sys.modules and not find_spec("arcade"):
        raise NoOpenGLError('Arcade is not installed. Run: pip install --no-deps "arcade~=3.3.3"')


def offscreen_context() -> "arcade.ArcadeContext":
    """A context that needs no display on Linux. Call this before anything imports Arcade."""
    require_arcade()
    window = _hidden_window()
    window.switch_to()
    window.ctx.activate(window.ctx)
    return window.ctx


@cache
def _hidden_window() -> "arcade.Window":
    # Arcade reads this once, on import. Child processes should not inherit it.
    is_ours = sys.platform == "linux" and "arcade" not in sys.modules
    if is_ours := is_ours and "ARCADE_HEADLESS" not in os.environ:
        os.environ["ARCADE_HEADLESS"] = "1"
    try:
        import arcade

        # By default Arcade frees unused textures as a frame is shown, and this window shows none.
        return arcade.Window(16, 16, visible=False, antialiasing=False, gc_mode="auto")
    # What is raised differs with the platform and with which library is missing.
    except Exception as error:
        advice = "Update the graphics driver."
        if sys.platform == "linux":
            advice = "Install Mesa (on Debian or Ubuntu: libegl1 libgl1 libgl1-mesa-dri)."
        raise NoOpenGLError(f"Drawing needs OpenGL 3.3, which did not start. {advice}") from error
    finally:
        if is_ours:
            del os.environ["ARCADE_HEADLESS"]
