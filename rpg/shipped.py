"""Where the maps, sprites and audio that come with Tilewalker are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
SPRITES = _ROOT / "sprites"
AUDIO = _ROOT / "audio"

# Where the files that a map or a script may call by name are. Of two with one name, the later wins.
_NAMED = {
    "sprite": [
        SPRITES / name
        for name in ("ui", "effects", "pieces", "gear", "things", "vehicles", "walkers")
    ],
    "music": [AUDIO / "music"],
    "sound": [AUDIO / "sounds"],
}


@cache
def named(kind: str) -> dict[str, Path]:
    """The shipped sprites, music or sounds, by name."""
    files = (file for folder in _NAMED[kind] for file in sorted(folder.glob("*.*")))
    # A name with two endings, such as hero.attack.png, is a part of another sprite.
    return {file.stem: file for file in files if file.suffixes in ([".png"], [".ogg"], [".wav"])}
