"""Python and the libraries for one target: pruned, compiled, and cached once they are."""

import hashlib
import pickle
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rpg.export import downloads
from rpg.export.archives import read_zip, zipped
from rpg.export.basics import Files, Tell, matching, without
from rpg.store.files import write_whole

# The parts of the standard library that no game has a use for.
UNUSED_MODULES = """
    __phello__ _pyrepl antigravity bdb curses dbm doctest ensurepip ftplib http idlelib imaplib
    mailbox multiprocessing optparse pdb pickletools poplib pydoc pydoc_data smtplib socketserver
    sqlite3 test this tkinter turtle turtledemo unittest venv wsgiref xmlrpc
""".split()  # noqa: SIM905
_UNUSED_FILES = """
    */tests/* */__pycache__/* */__pyinstaller/* */_pyinstaller/* *.pyi *.pxd *.pyx *.h *.c *.a *.lib
    *.pc *.typed *.dist-info/* *.data/* babel/messages/frontend.py lark/tools/*
    numpy/f2py/* numpy/testing/* numpy/conftest.py numpy/random/_examples/*
    numpy/_core/include/* numpy/_core/lib/* numpy/_core/_*_tests.* numpy/_core/_simd.*
""".split()  # noqa: SIM905
_LICENCE_FILES = ["*LICEN[CS]E*", "*COPYING*", "*NOTICE*", "*/licenses/*"]


def prepared(target: str, prepare: Callable[[], Files]) -> Files:
    """What `prepare` gives, which is called only once for each version of this folder."""
    recipe = sorted([downloads.PINS, *Path(__file__).parent.glob("*.py")])
    version = hashlib.sha256(b"".join(file.read_bytes() for file in recipe)).hexdigest()[:12]
    kept = downloads.cache_folder() / "runtimes" / f"{target}-{version}.zip"
    with suppress(OSError, zipfile.BadZipFile):  # a zip has a checksum for each file
        return read_zip(kept.read_bytes())
    files = prepare()
    for older in kept.parent.glob(f"{target}-*.zip"):
        older.unlink(missing_ok=True)
    write_whole(kept, zipped(files, compress=False))
    return files


def libraries(target: str, tell: Tell) -> tuple[Files, Files]:
    """The files of a target's wheels, and their licences."""
    files: Files = {}
    licences: Files = {}
    for name, wheel in downloads.fetch(target, "wheels", tell).items():
        contents, package = read_zip(wheel), " ".join(name.split("-")[:2])
        files |= without(contents, _UNUSED_FILES)
        # Some, such as Arcade, have their licence only in their description.
        (about,) = matching(contents, ["*.dist-info/METADATA"]).values()
        licences |= licences_among(contents, package) or {package: about.split(b"\n\n")[0]}
    locales = without(matching(files, ["babel/locale-data/*.dat"]), ["*/root.dat", "*/en.dat"])
    return files | {name: _plural_rules(data) for name, data in locales.items()}, licences


def licences_among(files: Files, package: str) -> Files:
    found = without(matching(files, _LICENCE_FILES), ["*.py", "*.pyc", "arcade/resources/assets/*"])
    return {f"{package}: {name.split('.dist-info/')[-1]}": text for name, text in found.items()}


def _plural_rules(locale: bytes) -> bytes:
    """A game asks Babel nothing else of a language, and all its data would be 10 MB."""
    data = pickle.loads(locale)
    return pickle.dumps({key: data[key] for key in ("plural_form", "ordinal_form") if key in data})


def standard_library(files: Files) -> Files:
    unused = [name + ending for name in UNUSED_MODULES for ending in (".py", "/*")]
    return without(matching(files, ["*.py"]), [*unused, "site-packages/*", "config-*"])
