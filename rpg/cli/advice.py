"""Commands that a message suggests, written so that they can be pasted into a terminal."""

import os
import shlex
from pathlib import Path

import click


def typed(*words: str | Path) -> str:
    if os.name != "nt":
        return shlex.join(map(str, words))
    # subprocess.list2cmdline would leave a `>` bare, and the shell would take it for its own.
    return " ".join(f'"{w}"' if set(str(w)) & set(" <>&|^(),;") else str(w) for w in words)


def rpg_command(*arguments: str | Path) -> str:
    """It begins as the running command did: with `rpg`, or with `python run.py`."""
    return f"{click.get_current_context().find_root().info_name} {typed(*arguments)}"
