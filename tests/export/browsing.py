"""An exported game in headless Chromium, served on loopback."""

import json
import shutil
import threading
from contextlib import contextmanager
from io import BytesIO

import numpy as np
from PIL import Image

from rpg.export.preview import server_for

SOFTWARE_GL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
PATIENCE_MS = 120_000


@contextmanager
def serving(files):
    """Yields the site's address."""
    with server_for(files, port=0) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def chromium(*arguments):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=[*arguments])
        yield browser
        browser.close()


class Tab:
    """A page, which may have the game in an iframe. It notes every request and complaint."""

    def __init__(self, context, address):
        self.page, self.requests, self.complaints = context.new_page(), [], []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._hear)
        self.page.goto(address)

    @property
    def frame(self):
        return self.page.frames[-1]

    def started(self):
        self.frame.wait_for_function("cover.hidden || progress.hidden", polling=250)
        assert self.frame.is_hidden("#cover"), self.frame.inner_text("#cover")
        self.frame.evaluate("tilewalker.python.globals.set('host', tilewalker.host)")
        return self

    def reload(self):
        self.page.reload()
        return self.started()

    def run(self, code):
        self.frame.evaluate("code => { tilewalker.python.runPython(code) }", code)

    def value(self, expression):
        """Of Python in the page, which may use `app`, and `game` once one is in play."""
        script = "code => tilewalker.python.runPython(code)"
        return json.loads(self.frame.evaluate(script, _as_json(expression)))

    def until(self, expression):
        script = "code => tilewalker.python.runPython(code) === 'true'"
        self.frame.wait_for_function(script, arg=_as_json(f"bool({expression})"), polling=50)

    def until_scene(self, name):
        self.until(f"type(app.top).__name__ == {name!r}")

    def choose(self, label):
        """By the arrow keys and Enter."""
        self.frames(2)
        labels = self.value("[each.label for each in app.top.entries()]")
        for _ in range((labels.index(label) - self.value("app.top.menu.selected")) % len(labels)):
            self.page.keyboard.press("ArrowDown")
        self.page.keyboard.press("Enter")

    def place_of(self, label):
        """Where on the page a menu's entry is."""
        self.frames(2)
        index = self.value("[each.label for each in app.top.entries()]").index(label)
        x, y, width, height = self.value(f"app.top.menu.rows[{index}]")
        box = self.frame.locator("#game").bounding_box()
        scale = self.value("app.ui.scale / app.size[0]") * box["width"]
        return box["x"] + (x + width / 2) * scale, box["y"] + (y + height / 2) * scale

    def frames(self, count):
        script = "async n => { while (n--) await new Promise(requestAnimationFrame) }"
        self.frame.evaluate(script, count)

    def picture(self):
        return np.asarray(Image.open(BytesIO(self.page.screenshot())).convert("RGB"))

    def _hear(self, message):
        if message.type in ("error", "warning") and "GPU stall" not in message.text:
            self.complaints.append(message.text)


def _as_json(expression):
    return (
        "import json\napp = host.app\n"
        "game = getattr(getattr(app.scenes[0], 'playthrough', None), 'game', None)\n"
        f"json.dumps({expression})"
    )
