"""Opens the window on a map, a world, a folder or a game. Bad files are reported first."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from traceback import walk_tb
from typing import TYPE_CHECKING

from rpg import language
from rpg.app.options import PlayOptions
from rpg.app.playthrough import Playthrough
from rpg.level.games import list_maps
from rpg.pacing import collector_paused
from rpg.sim.game import Game
from rpg.store.replays import load_replay
from rpg.tiled.errors import MapError
from rpg.view.offscreen import NoOpenGLError, require_arcade

if TYPE_CHECKING:
    from rpg.app.app import App
    from rpg.app.scene import Scene
    from rpg.app.window import Window

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@collector_paused()  # which would take a seventh of the time that starting does
def play(target: Game | Path, options: PlayOptions, replay: Path | None = None) -> None:
    """Returns when the window is closed. Raises MapError, SaveError or NoOpenGLError."""
    playthrough, maps = None, []
    if isinstance(target, Game):
        playthrough = Playthrough(target, PlayOptions(**asdict(target.options)))
    elif replay:
        recording = load_replay(replay, None if _is_folder(target) else target)
        playthrough = Playthrough(recording.game, options, replay=recording)
    elif not _is_folder(target):
        playthrough = Playthrough.start(options.open(target), options)
    elif not (maps := list_maps(target)):
        raise MapError(target, "there are no maps in this folder; `rpg new` makes a game to start")
    starts = [playthrough.start_map] if playthrough else [each.path for each in maps]
    code = options.language and _offered(options.language, starts)

    def first_scene(app: App) -> Scene:
        from rpg.app.scenes.play import PlayScene
        from rpg.app.scenes.title import TitleScene

        app.presentation.language = code or app.presentation.language
        if playthrough:
            return PlayScene(app, playthrough)
        app.make_title = lambda: TitleScene(app, maps, options)
        return app.make_title()

    run_window(first_scene, options.load)


def run_window(first_scene: Callable[[App], Scene], save: Path | None = None) -> None:
    """Returns when the window is closed. Raises NoOpenGLError."""
    with closing(_open_window()) as window:
        view = window.open_view(first_scene)
        if save:
            view.open_save(save)
        # The view closes first, so that a second signal cannot cut a save short.
        with _quitting_on_signals(view.quit), closing(view):
            window.loop(view)


def _offered(typed: str, start_maps: list[Path]) -> str:
    code, names = language.standard_code(typed) or typed, language.available(start_maps)
    if code in names or code.split("_")[0] in names:
        return code
    listed = ", ".join(f"{each} ({name})" for each, name in names.items())
    message = f"there is no language '{typed}'. Choose from {listed}; `rpg translate` adds one."
    raise MapError(start_maps[0].parent, message)


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path raises for a name that is too long)


def _open_window() -> Window:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoOpenGLError(
            "Playing needs a display, and DISPLAY is not set. Run this on a desktop "
            "(X11, or Wayland with XWayland). `rpg check` and `rpg render` need none."
        )
    require_arcade()
    try:
        from rpg.app.window import Window

        return Window()
    # What is raised differs with the platform and with which library is missing.
    except Exception as error:
        # Importing Arcade starts pyglet's gamepad support too.
        modules = (frame.f_globals["__name__"] for frame, _ in walk_tb(error.__traceback__))
        if any(name.startswith("pyglet.input") for name in modules):
            message = (
                f"Gamepad support failed to start. Unplug any gamepad and try again. ({error})"
            )
            raise NoOpenGLError(message) from error
        advice = f"Update the graphics driver. ({error})"
        if type(error).__name__ == "NoSuchDisplayException":
            advice = f"The display {os.environ.get('DISPLAY')} does not answer."
        elif sys.platform == "linux":
            packages = "libgl1 libglu1-mesa libgl1-mesa-dri"
            advice = f"Install Mesa (on Debian or Ubuntu: {packages}). ({error})"
        raise NoOpenGLError(f"Playing needs a display with OpenGL 3.3. {advice}") from error


@contextmanager
def _quitting_on_signals(quit: Callable[[], None]) -> Iterator[None]:
    """Ctrl+C and the like end play between ticks, so that all is saved whole.

    Until play begins there is nothing to lose, and they end the process as usual.
    """
    numbers = _STOP_SIGNALS if threading.current_thread() is threading.main_thread() else []
    before = {number: signal.signal(number, lambda *_: quit()) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
