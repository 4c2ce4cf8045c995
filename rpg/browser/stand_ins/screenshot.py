"""`rpg.app.screenshot`: the picture is a download."""

import time

from page import downloadCanvas


def take_screenshot(ctx: object, size: tuple[int, int]) -> str:
    downloadCanvas(time.strftime("%Y-%m-%d-%H%M%S.png"))
    return "The screenshot is in your downloads"
