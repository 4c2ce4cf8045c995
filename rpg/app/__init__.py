"""The window, its scenes and its controls."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rpg.app.game_view import GameView

__all__ = ["GameView"]


def __getattr__(name: str) -> object:
    # Importing Arcade needs OpenGL, and much of this folder is used before there is any.
    if name == "GameView":
        from rpg.app.game_view import GameView

        return GameView
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
