"""A whole map or world as one picture, framed as tmxrasterizer frames it."""

import math
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from arcade.gl import Context
from PIL import Image

from rpg.space.grid import grid_of
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point, TiledMap
from rpg.view.scenery import Placed, Scenery, Stage
from rpg.view.scenery.sheet import Area
from rpg.view.viewport import View

MOST_PIXELS = 1 << 29  # 2 GB of memory
_PATCH_SIDE = 2048

Overlay = Callable[[View], None]


def map_frame(source: TiledMap) -> Area:
    """The map's bounds on its canvas, widened by the offsets of its layers."""
    left, top, right, bottom = _bounds(source)
    xs, ys = zip((0, 0), *(layer.offset for layer in source.layers), strict=True)
    return (
        left + math.floor(min(xs)),
        top + math.floor(min(ys)),
        right + math.ceil(max(xs)),
        bottom + math.ceil(max(ys)),
    )


def world_frame(parts: Iterable[tuple[TiledMap, Point]]) -> Area:
    """The bounds of maps at offsets. Here tmxrasterizer makes no room for layer offsets."""
    boxes = [
        [round(side + shift) for side, shift in zip(_bounds(source), offset * 2, strict=True)]
        for source, offset in parts
    ]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def check_size(path: Path, frame: Area) -> None:
    width, height = frame[2] - frame[0], frame[3] - frame[1]
    if not 0 < width * height <= MOST_PIXELS:
        message = (
            f"its picture would be {width:,} x {height:,} pixels, and the limit is "
            f"{MOST_PIXELS:,} in all. Draw it as several smaller maps."
        )
        raise MapError(path, message, "too-large")


def render(
    ctx: Context,
    parts: Sequence[tuple[TiledMap, Point]],
    frame: Area,
    *,
    time_ms: float = 0,
    overlay: Overlay | None = None,
    track: Callable[[list[Area]], Iterable[Area]] = iter,
) -> Image.Image:
    """Draw maps at offsets, a patch at a time. `overlay` draws over each; `track` sees them go."""
    left, top, right, bottom = frame
    side = min(_PATCH_SIDE, ctx.info.MAX_TEXTURE_SIZE)
    size = min(side, right - left), min(side, bottom - top)
    patches = [
        (x, y, min(x + side, right), min(y + side, bottom))
        for y in range(top, bottom, side)
        for x in range(left, right, side)
    ]
    maps = [Placed(Scenery(ctx, source), offset) for source, offset in parts]
    stage = Stage(ctx, actors=False, parallax=False)
    target = ctx.framebuffer(color_attachments=[ctx.texture(size)])
    picture = Image.new("RGBA", (right - left, bottom - top))
    with target.activate():
        for x, y, _, _ in track(patches):
            view = View(x, y, 1, *size)
            target.clear()
            stage.draw(view, maps, time_ms=time_ms)
            if overlay:
                overlay(view)
            # "RGBa" is premultiplied, and OpenGL's first row is the bottom one.
            patch = Image.frombytes("RGBa", size, target.read(components=4), "raw", "RGBa", 0, -1)
            picture.paste(patch.convert("RGBA"), (x - left, y - top))
    for placed in maps:
        placed.scenery.release()
    stage.release()
    target.color_attachments[0].delete()
    target.delete()
    return picture


def render_map(ctx: Context, source: TiledMap, *, time_ms: float = 0) -> Image.Image:
    frame = map_frame(source)
    check_size(source.path, frame)
    return render(ctx, [(source, (0, 0))], frame, time_ms=time_ms)


def _bounds(source: TiledMap) -> Area:
    left, top, right, bottom = grid_of(source).canvas_bounds
    return int(left), int(top), int(left) + int(right - left), int(top) + int(bottom - top)
