"""Runs an exported game in a window. With no console, it tells of a crash in a message box."""

import ctypes
import faulthandler
import platform
import subprocess
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from rpg.app.exported import Manifest
from rpg.app.launch import run_window
from rpg.app.unused_codecs import skip_unused_codecs
from rpg.store.home import home
from rpg.view.offscreen import NoOpenGLError

_WINDOWS_ERROR_ICON = 0x10
_APPLE_SCRIPT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"


def main() -> None:
    manifest, console = Manifest.read(), sys.stderr
    log = _open_log(manifest.save_folders[0])
    sys.stdout = sys.stderr = log
    faulthandler.enable(log)  # for a crash in a graphics driver, which Python cannot catch
    print(f"{manifest.title}, on {platform.platform()}")
    skip_unused_codecs()
    try:
        run_window(manifest.first_scene, Path(sys.argv[1]) if sys.argv[1:] else None)
    except Exception as error:
        traceback.print_exc()
        cause = error if isinstance(error, NoOpenGLError) else "The game has crashed."
        message = f"{cause}\n\nThe details are in {log.name}"
        if console:
            print(message, file=console)
        _show_message(manifest.title, message)
        raise SystemExit(1) from None


def _open_log(name: str) -> TextIO:
    """The last run's log is kept too, since a player's answer to a crash is to try again."""
    path = home() / "logs" / f"{name}.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            path.replace(path.with_stem(f"{name}-previous"))
        return path.open("w", 1, "utf-8", "backslashreplace")
    except OSError:
        _, spare = tempfile.mkstemp(".txt", f"{name}-")
        return Path(spare).open("w", 1, "utf-8", "backslashreplace")


def _show_message(title: str, message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, title, _WINDOWS_ERROR_ICON)
        return
    for command in (
        ["osascript", "-e", _APPLE_SCRIPT, "--", title, message],
        ["zenity", "--error", "--no-markup", f"--title={title}", f"--text={message}"],
        ["kdialog", f"--title={title}", "--error", message],
        ["xmessage", "-center", message],
    ):
        with suppress(OSError):
            subprocess.run(command, stderr=subprocess.DEVNULL)
            return


if __name__ == "__main__":
    main()
