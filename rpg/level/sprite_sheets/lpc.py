"""The sheets of the Liberated Pixel Cup: the universal one, and its walk cycle alone."""

from collections.abc import Iterator

from rpg.level.sprite_sheets.clips import Cel, Clip, assemble
from rpg.level.sprite_sheets.grids import likeness, split
from rpg.level.sprite_sheets.sheet import Pixels, Sheet
from rpg.tiled.errors import MapError
from rpg.tiled.images import ImageSource

_SIDE = 64
_WAYS = "up", "left", "down", "right"  # the order of each animation's four rows
_THRUST_ROW, _WALK_ROW, _SLASH_ROW, _FALL_ROW, _IDLE_ROW = 4, 8, 12, 20, 22
_ROW_COUNTS = 21, 46, 54  # of the first universal sheet, and of its two expansions
_LARGE_SIDE = 192  # of the attack with a long weapon, which the generator adds at the bottom


def is_lpc(pixels: Pixels) -> bool:
    walk_row = _walk_row(pixels)
    if walk_row is None:
        return False
    return likeness(split(_block(pixels, walk_row, 9), 9, 4)) > 0.5


def cut_lpc(picture: ImageSource, pixels: Pixels) -> Sheet:
    """Raises MapError."""
    walk_row = _walk_row(pixels)
    if walk_row is None:
        raise MapError(
            picture.path,
            f"{picture.width}x{picture.height} pixels are not an LPC sheet, which is at least "
            "832x1344, or 576x256 for the walk alone; choose another layout",
        )
    clips = list(_rows(picture, "walk", walk_row * _SIDE, range(1, 9)))
    if pixels.shape[0] >= _ROW_COUNTS[1] * _SIDE and _ink(pixels, _IDLE_ROW, 2):
        clips += _rows(picture, "idle", _IDLE_ROW * _SIDE, range(2), milliseconds=500)
    else:
        clips += _rows(picture, "idle", walk_row * _SIDE, range(1))
    if walk_row:
        fall = tuple(Cel(picture, (n * _SIDE, _FALL_ROW * _SIDE, _SIDE, _SIDE)) for n in range(6))
        clips += [*_attack(picture, pixels), Clip("hurt", fall[1:3]), Clip("death", fall)]
    return assemble(picture.path, "'lpc'", tuple(clips))


def _walk_row(pixels: Pixels) -> int | None:
    rows, columns = pixels.shape[0] / _SIDE, pixels.shape[1] / _SIDE
    if rows == 4 and columns in (9, 13):
        return 0
    is_universal = rows >= _ROW_COUNTS[0] and rows.is_integer() and columns in (13, 18, 24, 26)
    return _WALK_ROW if is_universal else None


def _attack(picture: ImageSource, pixels: Pixels) -> Iterator[Clip]:
    top = picture.height - len(_WAYS) * _LARGE_SIDE
    if top / _SIDE in _ROW_COUNTS and picture.width % _LARGE_SIDE == 0:
        return _rows(picture, "attack", top, range(picture.width // _LARGE_SIDE), side=_LARGE_SIDE)
    # A spear is drawn only in the thrust. Without one, that has less ink than the slash.
    if _ink(pixels, _THRUST_ROW, 8) > 0.98 * _ink(pixels, _SLASH_ROW, 6):
        return _rows(picture, "thrust", _THRUST_ROW * _SIDE, range(8))
    return _rows(picture, "slash", _SLASH_ROW * _SIDE, range(6))


def _rows(
    picture: ImageSource,
    action: str,
    top: int,
    columns: range,
    *,
    side: int = _SIDE,
    milliseconds: int = 100,
) -> Iterator[Clip]:
    for row, way in enumerate(_WAYS):
        rects = ((column * side, top + row * side, side, side) for column in columns)
        yield Clip(f"{action}-{way}", tuple(Cel(picture, rect, milliseconds) for rect in rects))


def _block(pixels: Pixels, row: int, columns: int) -> Pixels:
    return pixels[row * _SIDE : (row + len(_WAYS)) * _SIDE, : columns * _SIDE]


def _ink(pixels: Pixels, row: int, columns: int) -> float:
    return float((_block(pixels, row, columns)[..., 3] > 0).mean())
