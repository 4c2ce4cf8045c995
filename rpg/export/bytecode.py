"""Compiles Python ahead of time. A browser would spend many seconds on it at every start."""

import pickle
import subprocess
import sys

from rpg.export import downloads
from rpg.export.basics import PYTHON, ExportError, Files

# This runs in the runtimes' version of Python. A .pyc with no source beside it is never stale.
_COMPILER = """
import importlib.util, marshal, pickle, sys
sources, optimize = pickle.load(sys.stdin.buffer)
head = importlib.util.MAGIC_NUMBER + bytes(12)
try:
    codes = {n: compile(s, n, "exec", dont_inherit=True, optimize=optimize) for n, s in sources.items()}
except SyntaxError as error:
    sys.exit(f"{error.filename}, line {error.lineno}: {error.msg}")
pickle.dump({n + "c": head + marshal.dumps(c) for n, c in codes.items()}, sys.stdout.buffer, 4)
"""  # noqa: E501


def compiled(files: Files, *, docstrings: bool = True) -> Files:
    """The same files, with a .pyc in place of each .py."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    is_same = "{}.{}".format(*sys.version_info) == PYTHON
    python = sys.executable if is_same else downloads.conda_tool(downloads.CONDA_PYTHON, "python")
    done = subprocess.run(
        [python, "-I", "-Wignore", "-Xno_debug_ranges", "-c", _COMPILER],
        input=pickle.dumps((sources, 0 if docstrings else 2), 4),
        capture_output=True,
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()
        raise ExportError(f"Python {PYTHON} could not compile the game: {said}")
    return {n: data for n, data in files.items() if n not in sources} | pickle.loads(done.stdout)
