"""Start Tilewalker from a checkout, with nothing installed but Python.

python run.py [ARGUMENTS]    runs `rpg ARGUMENTS`
python run.py test           runs the tests
"""

# An old Python must get far enough to say that it is too old.
from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
VERSIONS = ("3.14", "3.13", "3.12", "3.11")
ARCADE = "arcade~=3.3.3"  # pyproject.toml says why it is installed apart


def suitable_python() -> list[str]:
    """The command for a Python that Tilewalker runs on: this one, if it will do."""
    version = ".".join(map(str, sys.version_info[:2]))
    if version in VERSIONS:
        return [sys.executable]
    commands = [[f"python{each}"] for each in VERSIONS] + [["py", f"-{each}"] for each in VERSIONS]
    # uv downloads a Python that is missing.
    commands.append(["uv", "run", "--no-project", "--python", VERSIONS[0], "python"])
    for command in commands:
        trial = [*command, "-c", ""]
        if shutil.which(command[0]) and not subprocess.run(trial, capture_output=True).returncode:
            return command
    sys.exit(
        f"Tilewalker needs Python {VERSIONS[-1]} to {VERSIONS[0]}, and this is {version}.\n"
        f"Install Python {VERSIONS[0]} from https://www.python.org/downloads/ (it can stand beside "
        "this one), then run this command again."
    )


def install(extras: str) -> None:
    """Install the project into .venv, unless this very pyproject.toml is there already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    # A .venv keeps the Python that made it, whichever runs this file later.
    is_made = PYTHON.exists() and shutil.which("pip", path=str(PYTHON.parent))
    if not is_made and subprocess.call([*suitable_python(), "-m", "venv", str(VENV)]):
        sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv first.")
    print("Installing Tilewalker into .venv; this is needed only once.", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for arguments in (["--editable", f".{extras}", "--no-warn-conflicts"], ["--no-deps", ARCADE]):
        if subprocess.call([*pip, *arguments], cwd=ROOT):
            sys.exit("Could not install Tilewalker. Check the network connection and try again.")
    stamp.write_text(wanted)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)
    install("[export]" if arguments[:1] == ["export"] else "")
    command = [str(PYTHON), "-m", "rpg", *arguments]
    os.environ["TILEWALKER_COMMAND"] = f"python {sys.argv[0]}"
    if os.name == "posix":
        os.execv(PYTHON, command)  # so that a signal reaches the game, which then saves
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
