"""Sprite sheets of each kind, in which a frame's colour says what it shows."""

import json

import numpy as np
from PIL import Image

WAYS = "down", "left", "right", "up"
ACTIONS = "walk", "idle", "attack", "hurt", "death"


def figure(action, way, step=0, size=(32, 32), who=0):
    """A body 10 wide and 16 tall, whose top left pixel is white unless it has been mirrored."""
    frame = np.zeros((size[1], size[0], 4), np.uint8)
    x, y = size[0] // 2 - 5, size[1] // 2 - 6
    colour = 40 * ACTIONS.index(action) + 20, 40 * WAYS.index(way) + 20, 10 * step + who, 255
    frame[y : y + 16, x : x + 10] = colour
    frame[y, x] = 255
    return frame


def shown(pixels):
    """The action and way of the figure in a frame, and whether it is mirrored."""
    ys, xs = np.nonzero(pixels[..., 3])
    red, green = pixels[ys.max(), xs.min(), :2]
    return ACTIONS[red // 40], WAYS[green // 40], bool(pixels[ys.min(), xs.min(), 0] != 255)


def save(path, rows):
    Image.fromarray(np.vstack([np.hstack(row) for row in rows])).save(path)
    return path


def eight(path):
    rows = [
        [figure("walk", way, step, who=4 * half + n) for n in range(4) for step in range(3)]
        for half in range(2)
        for way in WAYS
    ]
    return save(path, rows)


def lpc(path, rows=21, large_attack=False):
    sheet = np.zeros((64 * rows + 768 * large_attack, 1152 if large_attack else 832, 4), np.uint8)

    def block(action, top, count, side=64, ways=("up", "left", "down", "right")):
        for row, way in enumerate(ways):
            frames = np.hstack([figure(action, way, n, (side, side)) for n in range(count)])
            sheet[top + row * side :][:side, : count * side] = frames

    block("walk", 8 * 64, 9)
    block("hurt" if large_attack else "attack", 12 * 64, 6)
    block("death", 20 * 64, 6, ways=["down"])
    if rows > 21:
        block("idle", 22 * 64, 2)
    if large_attack:
        block("attack", rows * 64, 6, 192)
    Image.fromarray(sheet).save(path)
    return path


def strip_of(path, names):
    """`names` gives the action and way of each name. Each has two frames, in one row."""
    save(path, [[figure(*what, step) for what in names.values() for step in range(2)]])


def aseprite(path, names, as_hash=False, trimmed=False):
    strip_of(path.with_suffix(".png"), names)
    x, y, width, height = (11, 10, 10, 16) if trimmed else (0, 0, 32, 32)
    frames = [
        {
            "filename": f"{path.stem} {n}.aseprite",
            "frame": {"x": 32 * n + x, "y": y, "w": width, "h": height},
            "spriteSourceSize": {"x": x, "y": y, "w": width, "h": height},
            "sourceSize": {"w": 32, "h": 32},
            "duration": 100,
        }
        for n in range(2 * len(names))
    ]
    tags = [{"name": name, "from": 2 * n, "to": 2 * n + 1} for n, name in enumerate(names)]
    meta = {"image": f"C:\\art\\{path.stem}.png", "frameTags": tags}
    listed = {each.pop("filename"): each for each in frames} if as_hash else frames
    path.write_text(json.dumps({"frames": listed, "meta": meta}))
    return path


def tileset(path, names):
    strip_of(path.with_suffix(".png"), names)
    tiles = [
        {
            "id": 2 * n,
            "type": name,
            "animation": [{"tileid": 2 * n + step, "duration": 100} for step in range(2)],
        }
        for n, name in enumerate(names)
    ]
    size = {"tilewidth": 32, "tileheight": 32}
    path.write_text(json.dumps({"image": f"{path.stem}.png", "tiles": tiles} | size))
    return path


EVERYTHING = {
    f"{action}-{way}": (action, way) for action in ACTIONS for way in ("down", "right", "up")
}
