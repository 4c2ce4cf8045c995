"""The part of Tilewalker that an exported game runs on, and the licences that go with it."""

from importlib.metadata import distribution
from pathlib import Path

from rpg import shipped
from rpg.export.basics import Files, read_folder, under, without

DATA = "rpg/_data"  # where `shipped` looks
LICENCES = "LICENCES.txt"

FOR_AUTHORS = ["author/*", "checker/*", "cli/*", "export/*", "__main__.py", "testing/*"]
_NOT_CODE = ["_data/*", "*__pycache__/*", "browser/page/*", ".*", "*/.*", "py.typed"]


def engine_files() -> Files:
    """Of the shipped music, a game's own files have what it plays."""
    code = without(read_folder(Path(shipped.__file__).parent), FOR_AUTHORS + _NOT_CODE)
    return (
        under("rpg", code)
        | under(f"{DATA}/sprites", read_folder(shipped.SPRITES))
        | under(f"{DATA}/audio/sounds", read_folder(shipped.AUDIO / "sounds"))
    )


def licences_text(others: Files) -> bytes:
    ours = distribution("tilewalker").read_text("licenses/LICENSE") or ""
    parts = {"Tilewalker": ours.encode()} | dict(sorted(others.items()))
    rule = b"=" * 80
    return b"This game is made with Tilewalker, and comes with the following.\n" + b"".join(
        b"\n%s\n%s\n%s\n\n%s\n" % (rule, name.encode(), rule, text) for name, text in parts.items()
    )
