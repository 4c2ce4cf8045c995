"""Runs `rpg play MAP`, or with no map an empty Arcade window, until one frame is on the screen."""

import os
import sys
import time

home, *maps = sys.argv[1:]
os.environ["TILEWALKER_HOME"] = home

import arcade  # noqa: E402 (`rpg play` imports it too)


def stop_once_shown(window, flip=arcade.Window.flip):
    flip(window)
    window.ctx.finish()
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)


arcade.Window.flip = stop_once_shown
if maps:
    from rpg.cli import main

    main(["play", *maps])
else:
    empty = arcade.Window(1280, 720, antialiasing=False)
    empty.clear()
    empty.flip()
