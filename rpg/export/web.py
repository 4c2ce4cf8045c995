"""A game as static files for any web site."""

import gzip
import hashlib
import html
import json
from collections.abc import Iterator
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from string import Template

import PIL

from rpg import browser
from rpg.browser import plain_png
from rpg.browser.stand_ins import STAND_INS
from rpg.export import downloads, runtime
from rpg.export.archives import read_tar, read_zip, zipped
from rpg.export.basics import Bundle, Files, Tell, inside, matching, read_folder, under, without
from rpg.export.bytecode import compiled
from rpg.export.engine import LICENCES, licences_text
from rpg.export.game_files import GameFiles
from rpg.level.level import Level
from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource, open_image

_PYODIDE_NOTICE = b"""Pyodide is under the Mozilla Public License 2.0, which is at
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide, with the licences
of what it is built from. That includes CPython, under the Python Software Foundation License
(https://docs.python.org/3/license.html), and Emscripten, under the MIT License.
"""
DESKTOP_ONLY = """
    rpg/app/exported_desktop.py rpg/app/game_view.py rpg/app/keyboard.py rpg/app/launch.py
    rpg/app/macos.py rpg/app/window.py rpg/view/arcade_drawing.py rpg/view/offscreen.py
    rpg/view/render.py
""".split()  # noqa: SIM905
# Players wait for every byte, so more is left out than on a desktop.
UNUSED_IN_BROWSERS = """
    numpy/linalg/lapack_lite.* numpy/polynomial/* numpy/ctypeslib/* numpy/matlib.py
    xml/dom/* xml/sax/* html/* logging/config.py logging/handlers.py asyncio/windows_*
    urllib/request.py urllib/robotparser.py ctypes/macholib/* concurrent/futures/process.py
    _pydatetime.py _pydecimal.py _pyio.py _osx_support.py argparse.py
    configparser.py plistlib.py pstats.py profile.py cProfile.py trace.py modulefinder.py
    encodings/mac_* encodings/cp[04-9]* encodings/cp1[01]*
""".split()  # noqa: SIM905


def build(game: GameFiles, program: Files, tell: Tell) -> Bundle:
    """`program` is the engine and the author's classes."""
    kept = runtime.prepared("web", lambda: _prepare(tell))
    tell("Packing the game")
    own = compiled(_with_stand_ins(without(program, DESKTOP_ONLY)))
    own |= _with_plain_images(program | game.files, game.levels)
    own |= {name: data for name, data in game.files.items() if name not in own}
    page = read_folder(Path(browser.__file__).with_name("page"))
    game.icon_of_side(64).save(icon := BytesIO(), "PNG")
    files = inside("site", kept) | page | {"game.pack": _packed(own), "icon.png": icon.getvalue()}
    template = Template(files.pop("index.html").decode())
    # Each upload has a folder of its own name, so that no browser mixes it with a cached one.
    folder = "game-" + hashlib.sha256(b"".join(files[n] for n in sorted(files))).hexdigest()[:8]
    index = template.substitute(
        title=html.escape(game.manifest.title),
        about=html.escape(game.about),
        folder=folder,
        download_bytes=sum(map(len, matching(files, ["*.pack"]).values())),
    )
    top = {"index.html": index.encode(), LICENCES: licences_text(inside("licences", kept))}
    return Bundle(top | under(folder, files))


def _prepare(tell: Tell) -> Files:
    (package,) = downloads.fetch("web", "npm", tell).values()
    pyodide = inside("package", read_tar(package)[0])
    libraries, licences = runtime.libraries("web", tell)
    tell("Compiling Python")
    standard = runtime.standard_library(read_zip(pyodide["python_stdlib.zip"]))
    standard = without(standard, UNUSED_IN_BROWSERS) | matching(standard, ["encodings/cp437.py"])
    # Pillow's table of colours is plain Python, and its Image is all that needs a stand-in.
    libraries["PIL/ImageColor.py"] = Path(PIL.__file__).with_name("ImageColor.py").read_bytes()
    licences |= {"Pyodide": _PYODIDE_NOTICE, "Pillow's ImageColor": _pillow_licence()}
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    site = {
        # Some hosts do not know that .mjs is JavaScript.
        "pyodide.js": pyodide["pyodide.mjs"].split(b"\n//# sourceMappingURL")[0],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python.pack": gzip.compress(pyodide["pyodide.asm.wasm"], mtime=0),
        "stdlib.pack": gzip.compress(
            zipped(compiled(standard, docstrings=False), compress=False), mtime=0
        ),
        "libraries.pack": _packed(
            compiled(without(libraries, UNUSED_IN_BROWSERS), docstrings=False)
        ),
    }
    return under("site", site) | under("licences", licences)


def _pillow_licence() -> bytes:
    text = distribution("pillow").read_text("licenses/LICENSE") or ""
    return text.split("\n\n----")[0].encode()  # the rest is about libraries that are left behind


def _with_stand_ins(program: Files) -> Files:
    stand_ins = inside("rpg/browser/stand_ins", program)
    files = without(program, ["rpg/browser/stand_ins/*"])
    for module, name in STAND_INS.items():
        files[module.replace(".", "/") + ".py"] = stand_ins[f"{name}.py"]
    return files


def _with_plain_images(files: Files, levels: list[Level]) -> Files:
    """Each image among the files or inside a map, as a PNG that the page can read."""
    plain = {name: png for name, data in files.items() if (png := _plain_image(data))}
    for image in (each for level in levels for each in _images_of(level)):
        if image.embedded and (png := _plain_image(image.embedded)):
            plain[plain_png.name_of_copy(image.embedded)] = png
    return plain


def _images_of(level: Level) -> Iterator[ImageSource]:
    for tileset in level.source.tilesets:
        yield from filter(
            None, [tileset.image, *(tile.image for tile in tileset.described.values())]
        )
    yield from filter(None, (getattr(layer, "image", None) for layer in level.source.layers))


def _plain_image(data: bytes) -> bytes | None:
    try:
        return plain_png.encode(open_image(Path(), embedded=data).pixels())
    except MapError:
        return None


def _packed(files: Files) -> bytes:
    """As loading.js reads it."""
    names = sorted(files)
    sizes = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([sizes, b"\n", *(files[name] for name in names)]), mtime=0)
