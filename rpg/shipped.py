"""Where the maps, sprites and audio that come with Tilewalker are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
SPRITES = _ROOT / "sprites"
AUDIO = _ROOT / "audio"
