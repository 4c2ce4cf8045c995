"""Writes an export to a folder or a zip. It replaces nothing but an earlier export."""

import json
import shutil
import tempfile
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path

from rpg.export.archives import zipped
from rpg.export.basics import Bundle, ExportError, write_folder
from rpg.store.files import write_whole

MARKER = ".tilewalker-export"  # it lists the export's files
_DRAFT = ".tilewalker-draft-"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"}


def is_zip(out: Path) -> bool:
    return out.suffix.casefold() == ".zip"


def check_replaceable(out: Path) -> set[str]:
    """Returns the names at the top of the export that is there, if any. Raises ExportError.

    What the author has put beside those, such as a .git folder, will be left alone.
    """
    if not out.exists():
        return set()
    refusal = f"{out} is there already and is not an export, so it is left alone. Choose another."
    if is_zip(out) or not out.is_dir():
        with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(out) as archive:
            if is_zip(out) and MARKER in archive.namelist():
                return set()
        raise ExportError(refusal)
    if all(each.name in _LITTER or each.name.startswith(_DRAFT) for each in out.iterdir()):
        return set()
    try:
        ours = {out / name for name in json.loads((out / MARKER).read_bytes())}
    except (OSError, ValueError, TypeError):
        raise ExportError(refusal) from None
    tops = {each.name for each in out.iterdir() if any(p.is_relative_to(each) for p in ours)}
    for file in (each for top in tops for each in (out / top).rglob("*")):
        if file not in ours and file.is_file() and _LITTER.isdisjoint(file.parts):
            raise ExportError(f"{file} is not part of the export, and would be lost. Move it away.")
    return tops | {MARKER}


def write(bundle: Bundle, out: Path) -> None:
    """Raises ExportError, or OSError with the earlier export as it was."""
    earlier = check_replaceable(out)
    files = bundle.files | {MARKER: json.dumps(sorted(bundle.files)).encode()}
    if is_zip(out):
        write_whole(out, zipped(files, bundle.programs))
        return
    tops = {name.split("/")[0] for name in files}
    if taken := next((out / name for name in tops - earlier if (out / name).exists()), None):
        raise ExportError(f"{taken} is not part of the export, and would be lost. Move it away.")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out, prefix=_DRAFT) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        write_folder(files, new)
        for name in bundle.programs:
            (new / name).chmod(0o755)
        old.mkdir()
        moves = [(out / n, old / n) for n in earlier] + [(new / n, out / n) for n in tops]
        with ExitStack() as undo:
            for source, destination in moves:
                source.rename(destination)
                undo.callback(destination.rename, source)
            undo.pop_all()
    for left_by_a_kill in out.glob(f"{_DRAFT}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
