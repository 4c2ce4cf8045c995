"""Shows an author how a sprite sheet was cut."""

from collections.abc import Iterator

from PIL import Image, ImageDraw

from rpg.level.sprite_sheets import FACINGS, Pixels, Sheet

_LABEL_WIDTH, _GAP = 84, 3
_FRAME_PIXELS = 96  # frames are magnified or shrunk towards this size
_PAPER, _CELL, _INK = "#1f1a2e", "#6d738c", "#fdfaf1"


def describe(name: str, sheet: Sheet) -> Iterator[str]:
    yield f"{name} is cut as {sheet.how}."
    for action, each in _animations(sheet).items():
        facings, count = each.frames.shape[:2]
        frames = f"{count} frame{'s' * (count > 1)}{' each way' * (facings > 1)}"
        yield "  {:7} {}, {}x{}".format(action, frames, *each.size)
    if sheet.doubt:
        yield (
            f"\nThat may be wrong: {sheet.doubt}. Try a --layout, and set the one that fits as the "
            "`layout` property, which also ends this warning. If none fits, make a tileset of the "
            "picture in Tiled, animate its tiles, give them classes such as 'walk-down' and "
            "'attack-left', and use the tileset as the sprite."
        )


def contact_sheet(sheet: Sheet) -> Image.Image:
    """A row for each action and facing, with each frame in a box."""
    longest = max(max(each.size) for each in _animations(sheet).values())
    zoom = _FRAME_PIXELS // longest or min(1, 4 * _FRAME_PIXELS / longest)
    rows = [
        (f"{action} {way if each.walks else ''}", [_scaled(frame, zoom) for frame in frames])
        for action, each in _animations(sheet).items()
        for way, frames in zip(FACINGS, each.frames, strict=False)
    ]
    width = _LABEL_WIDTH + max(len(frames) * (frames[0].width + _GAP) for _, frames in rows)
    height = _GAP + sum(frames[0].height + _GAP for _, frames in rows)
    picture, y = Image.new("RGBA", (width, height), _PAPER), _GAP
    draw = ImageDraw.Draw(picture)
    for label, frames in rows:
        draw.text((2 * _GAP, y), label, _INK)
        for index, frame in enumerate(frames):
            x = _LABEL_WIDTH + index * (frame.width + _GAP)
            draw.rectangle((x, y, x + frame.width - 1, y + frame.height - 1), _CELL)
            picture.alpha_composite(frame, (x, y))
        y += frames[0].height + _GAP
    return picture


def _animations(sheet: Sheet) -> dict[str, Sheet]:
    return {"walk" if sheet.walks else "picture": sheet, **sheet.actions}


def _scaled(pixels: Pixels, zoom: float) -> Image.Image:
    size = (max(1, round(side * zoom)) for side in pixels.shape[1::-1])
    return Image.fromarray(pixels).resize((next(size), next(size)), Image.Resampling.NEAREST)
