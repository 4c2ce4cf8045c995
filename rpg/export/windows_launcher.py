"""The .exe of a Windows export: distlib's launcher, as pip uses it, with the game's icon."""

import struct
from io import BytesIO

import lief

from rpg.export.archives import zipped
from rpg.export.game_files import GameFiles

_ICON, _ICON_GROUP, _VERSION = 3, 14, 16  # kinds of resource
_SIDES = (16, 32, 48, 256)
_ENGLISH = 1033

lief.disable_leak_warning()  # which it would print as Python exits


def launcher(plain: bytes, game: GameFiles, python: str, module: str) -> bytes:
    """It runs a module with the Python at that path from its own folder, and opens no console."""
    program = lief.PE.parse(list(plain))
    assert program and program.resources
    pictures = [_png(game, side) for side in _SIDES]
    group = struct.pack("<HHH", 0, 1, len(_SIDES)) + b"".join(
        struct.pack("<BBBBHHIH", side % 256, side % 256, 0, 0, 1, 32, len(png), number)
        for number, (side, png) in enumerate(zip(_SIDES, pictures, strict=True), 1)
    )
    for kind in (_ICON, _ICON_GROUP, _VERSION):  # the last names the launcher, and not the game
        program.resources.delete_child(kind)
    program.resources.add_child(_resources(_ICON, pictures))
    program.resources.add_child(_resources(_ICON_GROUP, [group]))
    program.optional_header.checksum = 0
    main = f"from {module} import main\nmain()\n".encode()
    shebang = f"#!<launcher_dir>\\{python} -B\n".encode()
    return program.write_to_bytes() + shebang + zipped({"__main__.py": main})


def _resources(kind: int, contents: list[bytes]) -> lief.PE.ResourceDirectory:
    folder = lief.PE.ResourceDirectory(kind)
    for number, content in enumerate(contents, 1):
        named, data = lief.PE.ResourceDirectory(number), lief.PE.ResourceData(list(content))
        data.id = _ENGLISH
        named.add_child(data)
        folder.add_child(named)
    return folder


def _png(game: GameFiles, side: int) -> bytes:
    game.icon_of_side(side).save(png := BytesIO(), "PNG")
    return png.getvalue()
