"""The JSON that Aseprite exports beside a sheet, as a hash or an array."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from rpg.level.sprite_sheets.clips import Cel, Clip, assemble
from rpg.level.sprite_sheets.sheet import Sheet
from rpg.tiled import limits
from rpg.tiled.documents import read_document
from rpg.tiled.errors import MapError
from rpg.tiled.fields import Fields
from rpg.tiled.images import ImageSource, open_image
from rpg.tiled.paths import is_file, locate

_EXPORT_AGAIN = "Export it again, with JSON Data and Tags ticked."


def read_aseprite_json(path: Path, image: ImageSource | None = None) -> Sheet:
    """Raises MapError, with the code "not-a-sheet" for JSON of another kind."""
    root = Fields(read_document(path, "sheet"), path, [])
    image = image or _image(root)
    if isinstance(root.raw["frames"], dict):
        table = root.child("frames")
        frames = [(name, table.child(name)) for name in table.raw]
    else:
        frames = [(each.text("filename"), each) for each in root.children("frames")]
    if not frames:
        raise root.error(f"it has no frames. {_EXPORT_AGAIN}")
    cels = [_cel(frame.at(f"frame {number}"), image) for number, (_, frame) in enumerate(frames)]
    clips = [_tagged(tag, cels) for tag in root.child("meta").children("frameTags")]
    clips = clips or list(_by_frame_name([name for name, _ in frames], cels))
    return assemble(path, "Aseprite's JSON", tuple(clips))


def _image(root: Fields) -> ImageSource:
    """The file may name its image by a path on another computer, or by a name it no longer has."""
    written = root.child("meta").text("image")
    names = written, PureWindowsPath(written).name, f"{root.path.stem}.png"
    paths = [locate(root.path, name) for name in names if name]
    if found := next(filter(is_file, paths), None):
        return open_image(found)
    message = f"its picture '{paths[0].name}' was not found. Put it beside this file."
    raise MapError(root.path, message)


def _cel(frame: Fields, image: ImageSource) -> Cel:
    x, y, width, height = _numbers(frame.child("frame"), "xywh")
    rotated = frame.flag("rotated", False)
    across, down = (height, width) if rotated else (width, height)
    if x + across > image.width or y + down > image.height:
        raise frame.error(f"it lies outside {image.path.name}. {_EXPORT_AGAIN}")
    milliseconds = max(1, frame.integer("duration", 100, least=0))
    if not (frame.has("spriteSourceSize") and frame.has("sourceSize")):
        return Cel(image, (x, y, width, height), milliseconds, rotated=rotated)
    left, top, own_width, own_height = _numbers(frame.child("spriteSourceSize"), "xywh")
    frame_width, frame_height = _numbers(frame.child("sourceSize"), "wh")
    # Aseprite's "inner padding" counts in the frame's rectangle, and not in the picture's own.
    padding = max(0, min(width - own_width, height - own_height) // 2)
    rect = x + padding, y + padding, width - 2 * padding, height - 2 * padding
    return Cel(image, rect, milliseconds, (frame_width, frame_height), (left, top), rotated)


def _numbers(fields: Fields, keys: str) -> list[int]:
    return [fields.integer(key, None, 0, limits.IMAGE_SIDE_PIXELS) for key in keys]


def _tagged(tag: Fields, cels: Sequence[Cel]) -> Clip:
    name = tag.text("name")
    tag = tag.at(f"tag '{name}'")
    first = tag.integer("from", None, 0, len(cels) - 1)
    shown = tuple(cels[first : tag.integer("to", None, first, len(cels) - 1) + 1])
    if "reverse" in tag.text("direction"):
        shown = shown[::-1]
    if "pingpong" in tag.text("direction"):
        shown += shown[-2:0:-1]
    return Clip(name, shown)


def _by_frame_name(names: Sequence[str], cels: Sequence[Cel]) -> Iterator[Clip]:
    """With no tags, `walk_down_1.png` and `walk_down_2.png` are one animation."""
    groups: dict[str, list[Cel]] = {}
    for name, cel in zip(names, cels, strict=True):
        groups.setdefault(re.sub(r"\d+|\.\w+$", "", name).strip(" _-"), []).append(cel)
    return (Clip(name, tuple(group)) for name, group in groups.items())
