"""The screenshot key."""

import time
from itertools import count

from arcade.gl import Context
from PIL import Image

from rpg.language import _
from rpg.store.home import home


def take_screenshot(ctx: Context, size: tuple[int, int]) -> str:
    """Save what has been drawn. Returns what to tell the player."""
    folder, stamp = home() / "screenshots", time.strftime("%Y-%m-%d-%H%M%S")
    pixels = ctx.active_framebuffer.read(viewport=(0, 0, *size), components=4)
    picture = Image.frombytes("RGB", size, pixels, "raw", "RGBX", 0, -1)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{stamp}-{number}.png" for number in count(1))
        path = next(each for each in paths if not each.exists())
        picture.save(path, compress_level=3)
    except OSError as error:
        cause = f"{folder}: {error.strerror}"
        return _("Not saved: {cause}.", cause=cause)
    return _("Saved {path}", path=path)
