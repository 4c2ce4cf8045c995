"""Runs `rpg play MAP`, or with no map an empty Arcade window, until one frame is on the screen."""

import os
import sys
import time

home, *maps = sys.argv[1:]
os.environ["TILEWALKER_HOME"] = home


def stopping_once_shown(window):
    flip = window.flip

    def flip_and_stop():
        flip()
        window.ctx.finish()
        print(time.time(), time.process_time(), flush=True)
        os._exit(0)

    window.flip = flip_and_stop
    return window


if maps:
    from rpg.app import launch
    from rpg.cli import main

    open_window = launch._open_window
    launch._open_window = lambda: stopping_once_shown(open_window())
    main(["play", *maps])
else:
    import arcade

    empty = stopping_once_shown(arcade.Window(1280, 720, antialiasing=False))
    empty.clear()
    empty.flip()
