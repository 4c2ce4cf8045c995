"""The author's own classes, written in Python."""

import ast
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path

from rpg.app.exported import declare_classes
from rpg.export.basics import ExportError, Files, matching
from rpg.export.engine import FOR_AUTHORS
from rpg.export.runtime import UNUSED_MODULES
from rpg.export.web import DESKTOP_ONLY, UNUSED_IN_BROWSERS

_LIBRARIES = {"rpg", "numpy", *sys.stdlib_module_names}


def load_classes(files: Sequence[Path], target: str) -> Files:
    """Declare them here too, for the check. Returns their sources."""
    names = [file.stem for file in files]
    for file in files:
        if file.suffix != ".py" or "." in file.stem:
            raise ExportError(f"{file}: classes must be in a file with a name such as mine.py.")
        if file.stem in _LIBRARIES or names.count(file.stem) > 1:
            raise ExportError(f"{file}: another module is called {file.stem}. Rename this one.")
        try:
            if lacking := {each for each in _imports(file) if _lacks(target, each, names)}:
                raise ExportError(
                    f"{file} imports {', '.join(sorted(lacking))}, which an exported game lacks. "
                    "It has rpg, numpy, most of the standard library, and each file that "
                    "--classes names."
                )
            declare_classes([file.stem], [each.absolute().parent for each in files])
        except ExportError:
            raise
        except Exception as error:  # the author's code may raise anything
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f", line {f.lineno}" for f in frames if Path(f.filename).name == file.name]
            where = f"{file}{''.join(lines[-1:])}"
            raise ExportError(f"{where}: {type(error).__name__}: {error}") from error
    return {file.name: file.read_bytes() for file in files}


def _lacks(target: str, module: str, own: list[str]) -> bool:
    top, path = module.split(".")[0], module.replace(".", "/")
    left_out = [f"rpg/{each}" for each in FOR_AUTHORS] + [f"{each}/*" for each in UNUSED_MODULES]
    left_out += (DESKTOP_ONLY + UNUSED_IN_BROWSERS) * (target == "web")
    is_left_out = matching({f"{path}.py": b"", f"{path}/": b""}, left_out)
    return top not in own and (top not in _LIBRARIES or bool(is_left_out))


def _imports(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes(), file.name)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
