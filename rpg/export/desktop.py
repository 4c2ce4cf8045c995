"""A game with its own Python, for Windows, Linux or macOS."""

import plistlib
import re
from io import BytesIO

from rpg.export import downloads, runtime
from rpg.export.archives import read_conda, zipped
from rpg.export.basics import PYTHON, Bundle, Files, Tell, inside, matching, under, without
from rpg.export.bytecode import compiled
from rpg.export.engine import LICENCES, licences_text
from rpg.export.game_files import GameFiles
from rpg.export.windows_launcher import launcher

_MAIN = "rpg.app.exported_desktop"
_TAG = PYTHON.replace(".", "")
_LIB = f"lib/python{PYTHON}"
_WINDOWS_PATHS = f"python{_TAG}.zip\r\nDLLs\r\nsite\r\n"
# Extensions whose libraries are left behind, and those that only test Python itself.
_UNUSED_EXTENSIONS = "_curses _dbm _gdbm _hashlib _sqlite3 _ssl _tkinter _uuid _wmi _zstd readline"
_UNUSED_EXTENSIONS += " _test _ctypes_test xx _xx _remote_debugging"
_UNUSED_LIBRARIES = """
    arcade/examples/* arcade/resources/assets/* arcade/resources/system/gui_*
    arcade/resources/system/fonts/ttf/Kenney/* pymunk/examples/* zstandard/_cffi.* PIL/_imagingtk.*
    arcade/lib/* PIL/_avif.* */libavif*
""".split()  # noqa: SIM905
# -I keeps out the settings of any Python that the player has, and -B leaves the folder as it is.
_LINUX_SCRIPT = f"""#!/bin/sh
here=$(readlink -f "$0" 2>/dev/null) || here=$0
case $here in */*) ;; *) here=./$here ;; esac
exec "${{here%/*}}/files/bin/python" -I -B -m {_MAIN} "$@"
"""
_FONTS_NOTICE = b"They are under the SIL Open Font License 1.1, as each font's own file records.\n"
_MACOS_SCRIPT = f"""#!/bin/sh
exec "${{0%/*}}/python" -I -B -m {_MAIN}
"""


def build(target: str, game: GameFiles, program: Files, tell: Tell) -> Bundle:
    """`program` is the engine and the author's classes."""
    kept = runtime.prepared(target, lambda: _prepare(target, tell))
    tell("Packing the game")
    own = compiled(without(program, ["rpg/browser/*"])) | game.files
    python, site = inside("python", kept), inside("site", kept) | own
    top = {LICENCES: licences_text(inside("licences", kept))}
    name = file_name(game.manifest.title)
    if target == "windows":
        top[f"{name}.exe"] = launcher(kept["launcher.exe"], game, "files\\pythonw.exe", _MAIN)
        return Bundle(top | under("files", python | under("site", site)))
    python |= under(f"{_LIB}/site-packages", site)
    if target == "linux":
        top[name] = _LINUX_SCRIPT.encode()
        return Bundle(top | under("files", python), (name, "files/bin/python"))
    # macOS takes a program's name and icon from the bundle only if it runs from MacOS/.
    python["MacOS/python"] = python.pop("bin/python")
    contents = f"{name}.app/Contents"
    programs = f"{contents}/MacOS/start", f"{contents}/MacOS/python"
    return Bundle(top | under(contents, python | _macos_files(game)), programs)


def file_name(title: str) -> str:
    """The title, as far as every system allows it in a file's name."""
    words = re.sub(r'[<>:"/\\|?*\x00-\x1f\x7f]', " ", title).split()
    name = " ".join(words)[:60].strip(". ") or "Game"
    is_taken = re.fullmatch(r"(?i)files|licences\.txt|(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name)
    return f"Play {name}" if is_taken else name


def _prepare(target: str, tell: Tell) -> Files:
    libraries, licences = runtime.libraries(target, tell)
    conda: Files = {}
    for name, package in downloads.fetch(target, "conda", tell).items():
        conda |= (files := read_conda(package))
        licences |= runtime.licences_among(inside("info", files), " ".join(name.split("-")[:2]))
    tell("Compiling Python")
    site = compiled(without(libraries, [*_UNUSED_LIBRARIES, "distlib/*"]))
    licences["The Liberation fonts"] = _FONTS_NOTICE
    kept = under("site", site) | under("licences", licences)
    if target == "windows":
        kept["launcher.exe"] = libraries["distlib/w64.exe"]
    python = _windows_python(conda) if target == "windows" else _unix_python(conda)
    unused = [f"*/{name}*.{kind}" for name in _UNUSED_EXTENSIONS.split() for kind in ("so", "pyd")]
    return kept | under("python", without(python, unused))


def _windows_python(conda: Files) -> Files:
    conda = without(conda, ["DLLs/*/*", "Library/bin/api-ms-*", "Library/bin/ucrt*"])
    standard = compiled(runtime.standard_library(inside("Lib", conda)), docstrings=False)
    return (
        matching(conda, ["pythonw.exe", "python3*.dll", "vcruntime140*.dll", "DLLs/*.pyd"])
        # Windows has its own, but that of Wine 8 lacks functions that numpy calls.
        | matching(conda, ["ucrtbase.dll"])
        | without(matching(inside("Library/bin", conda), ["*.dll"]), ["vc*", "msvcp*", "concrt*"])
        | {f"python{_TAG}.zip": zipped(standard, compress=False)}
        # With this file, Python heeds neither the registry nor the environment.
        | {f"python{_TAG}._pth": _WINDOWS_PATHS.encode()}
    )


def _unix_python(conda: Files) -> Files:
    standard = compiled(runtime.standard_library(inside(_LIB, conda)), docstrings=False)
    files = {"bin/python": conda[f"bin/python{PYTHON}"]} | under(_LIB, standard)
    files |= matching(conda, [f"{_LIB}/lib-dynload/*"])
    # A library has several names, and is kept under those by which it is asked for.
    askers = b"".join(matching(files, ["bin/python", "*.so"]).values())
    shared = matching(conda, ["lib/lib*.so.*", "lib/lib*.dylib"])
    wanted = [n for n in shared if n.removeprefix("lib/").encode() + b"\0" in askers]
    return files | without({name: shared[name] for name in wanted}, ["lib/libpython*"])


def _macos_files(game: GameFiles) -> Files:
    sides = (32, 64, 128, 256, 512, 1024)
    largest, *others = (game.icon_of_side(side) for side in reversed(sides))
    largest.save(icon := BytesIO(), "ICNS", append_images=others)
    name = file_name(game.manifest.title)
    info = {
        "CFBundleName": name,
        "CFBundleDisplayName": name,
        "CFBundleIdentifier": f"game.tilewalker.{game.manifest.save_folders[0]}",
        "CFBundleExecutable": "start",
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": "1.0",
        "CFBundleVersion": "1",
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "LSMinimumSystemVersion": "14.0",
        # A script names no processor, so macOS would otherwise ask to install Rosetta.
        "LSArchitecturePriority": ["arm64"],
        "LSRequiresNativeExecution": True,
        "NSHighResolutionCapable": True,
    }
    return {
        "Info.plist": plistlib.dumps(info),
        "MacOS/start": _MACOS_SCRIPT.encode(),
        "Resources/icon.icns": icon.getvalue(),
    }
