"""The real window, worked with real keys and clicks."""

import json
import os
import select
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

PATIENCE_SECONDS = 60


class Desktop:
    def __init__(self, display, *arguments):
        self.display = display
        self.environment = {k: v for k, v in os.environ.items() if k != "ARCADE_HEADLESS"}
        self.environment["DISPLAY"] = display
        self.process = subprocess.Popen(
            [sys.executable, Path(__file__).with_name("reporting.py"), *map(str, arguments)],
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
        )

    def __enter__(self):
        try:
            self.window = self.state()["window"]
            self.xdotool("windowmove", self.window, 0, 0)
            self.resize(800, 600)
            # With no window manager, nothing else gives it the keyboard.
            self.xdotool("windowfocus", "--sync", self.window)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        subprocess.run(command, env=self.environment, check=True, timeout=PATIENCE_SECONDS)

    def state(self):
        self.process.stdin.write(b"\n")
        assert select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0], "no answer"
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read().decode()
        return json.loads(line)

    def until(self, holds=lambda state: True, **values):
        """Wait for a state of which `holds` is true, and that has these values."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            state = self.state()
            if all(state.get(name) == value for name, value in values.items()) and holds(state):
                return state
            assert time.monotonic() < deadline, f"still {state}"

    def after_ticks(self, ticks):
        then = self.state()["ticks"] + ticks
        return self.until(lambda state: state["ticks"] >= then)

    def resize(self, width, height):
        self.xdotool("windowsize", self.window, width, height)
        self.until(size=[width, height])

    def key(self, *names):
        self.xdotool("key", *names)

    def hold(self, name, holds=lambda state: True, **values):
        self.xdotool("keydown", name)
        try:
            return self.until(holds, **values)
        finally:
            self.xdotool("keyup", name)

    def click(self, x, y, button=1):
        self.xdotool("mousemove", "--window", self.window, round(x), round(y), "click", button)

    def choose(self, label):
        """Click on a menu's entry."""
        self.click(*self.until(lambda state: label in state.get("rows", ()))["rows"][label])

    def click_on_pixel(self, x, y):
        state = self.state()
        self.click((x - state["view"][0]) * state["zoom"], (y - state["view"][1]) * state["zoom"])

    def picture(self):
        return ImageGrab.grab((0, 0, *self.state()["size"]), xdisplay=self.display)

    def wait(self):
        """For the program to end. Returns its status and its standard error."""
        return self.process.wait(PATIENCE_SECONDS), self.process.stderr.read().decode()
