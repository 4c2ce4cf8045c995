"""Runs the real `rpg` command, and prints its window's state as JSON for each line on stdin."""

import json
import queue
import sys
import threading

import pyglet

from rpg.cli import main

asked = queue.SimpleQueue()


def state_of(window):
    app = window.current_view._app
    first, top = app.scenes[0], app.scenes[-1]
    state = {
        "window": window._window,
        "size": window.get_framebuffer_size(),
        "scene": type(top).__name__,
        "fps": app.timestep.fps,
        "notices": [each.text for each in app.notices.showing],
    }
    if menu := getattr(top, "menu", None):
        state["selected"] = menu.selected
        state["entries"] = [each.label for each in menu.entries]
        scale = app.ui.scale
        state["rows"] = {
            menu.entries[i].label: [row.centre_x * scale, (row.y + row.height // 2) * scale]
            for i, row in menu.rows.items()
            if i < len(menu.entries)
        }
    if playthrough := getattr(first, "playthrough", None):
        game, camera = playthrough.game, first.stage.camera
        state |= {
            "map": game.level.path.name,
            "ticks": game.ticks,
            "position": game.player.position,
            "box": game.player.box,
            "verdict": game.player.verdict,
            "monsters": game.monsters.positions.tolist(),
            "inventory": game.inventory,
            "view": camera.view,
            "zoom": camera.zoom,
            "problem": playthrough.file_error,
            "said": playthrough.typewriter.lines,
            "choosing": playthrough.typewriter.is_choosing,
        }
    return state


def answer(_seconds):
    windows = [each for each in pyglet.app.windows if getattr(each, "current_view", None)]
    if windows and not asked.empty():
        asked.get()
        print(json.dumps(state_of(windows[0])), flush=True)


def listen():
    with open(0, "rb", buffering=0) as stdin:
        for line in stdin:
            asked.put(line)


threading.Thread(target=listen, daemon=True).start()
pyglet.clock.schedule_interval(answer, 0.02)
main(sys.argv[1:])
