"""The adventure's exports: their sizes, and the web one's speed beside the native game's."""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from benchmarks.support import app_frames
from benchmarks.support.table import Row
from rpg import shipped

MOST_MB = {"web": 12, "windows": 40, "macos": 40, "linux": 70}
# With these, Chromium draws with the system's OpenGL driver, as the native game does.
SYSTEM_GL = ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--enable-gpu"]
TRIES, SETTLING_MS = 3, 5000


def export_sizes(folder):
    for target, most in MOST_MB.items():
        _export(folder / f"{target}.zip", target)
        size = (folder / f"{target}.zip").stat().st_size / 1e6
        yield Row(f"The adventure zipped, for {target}", size, "MB", at_most=most)


def browser_speed(folder):
    from tests.export.browsing import serving

    with serving(_export(folder / "web", "web")) as site:
        tries = [(_natively(folder), _in_the_page(site)) for _ in range(TRIES)]
    (native_start, native_frame), (start, frame) = np.median(tries, axis=0)
    yield Row("First frame in a browser", start, "s", "native", native_start, times_at_most=4)
    yield Row("A frame in a browser", frame, "ms", "native", native_frame, times_at_most=2)


def _export(out, target):
    from rpg.export.run import export

    return export(shipped.MAPS / "adventure", out, target, force=True).files


def _natively(folder):
    command = [sys.executable, "-c", f"import {app_frames.__name__} as each; each.main()"]
    began = time.time()
    said = subprocess.check_output(command, env=os.environ | {"TILEWALKER_HOME": str(folder)})
    drawn_at, frame_ms = map(float, said.split())
    return drawn_at - began, frame_ms


def _in_the_page(site):
    """In a new browser, which has nothing cached."""
    from tests.export.browsing import Tab, chromium

    with chromium(*SYSTEM_GL) as browser:
        context = browser.new_context(viewport={"width": 1280, "height": 720})
        # A player's browser is open already, so its own start is let pass.
        context.new_page().wait_for_timeout(SETTLING_MS)
        tab = Tab(context, site).started()
        start = tab.page.evaluate("performance.getEntriesByName('first frame')[0].startTime") / 1000
        tab.run(Path(app_frames.__file__).read_text("utf-8") + "\nfrom page import graphics")
        return start, tab.value("frame_ms(app, lambda: graphics.readPixels(1, 1))")


CASES = [export_sizes, browser_speed]
