"""Making and comparing pictures."""

import os
import subprocess

import numpy as np
from PIL import Image, ImageChops


def shot(ctx, view, draw):
    """What `draw()` puts in an empty framebuffer the size of the view, as premultiplied [y, x]."""
    texture = ctx.texture((view.width, view.height))
    target = ctx.framebuffer(color_attachments=[texture])
    with target.activate():
        target.clear()
        draw()
        data = target.read(components=4)
    return np.frombuffer(data, np.uint8).reshape(view.height, view.width, 4)[::-1]


def premultiplied(picture):
    """Colour means little where alpha is low, so pictures are compared in this form."""
    return picture.convert("RGBA").convert("RGBa")


def wrong_pixels(ours, theirs, within=3):
    """The first few (x, y) where a channel is off by more than `within`."""
    assert ours.size == theirs.size
    difference = ImageChops.difference(premultiplied(ours), premultiplied(theirs))
    if max(most for _, most in difference.getextrema()) <= within:
        return []
    return np.argwhere(np.asarray(difference).max(axis=2) > within)[:8, ::-1].tolist()


def run_tiled(*command, home):
    """Runs one of Tiled's programs, leaving the user's own settings alone."""
    folders = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(home))
    environment = {**os.environ, **folders, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([*map(str, command)], env=environment, check=True, capture_output=True)


def rasterize(path, folder, *options, suffix=".png"):
    out = folder / f"reference{suffix}"
    run_tiled("tmxrasterizer", "--no-smoothing", *options, path, out, home=folder)
    with Image.open(out) as picture:
        picture.load()
    out.unlink()
    return picture
