"""Each way to show a map, measured in a process of its own so that memory is its own too.

A contender opens its window and returns `open_map`. That takes a path and returns `draw`, which
takes the canvas position of the view's centre and returns once the frame is finished.
"""

import json
import math
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from benchmarks.support.clock import now

WIDTH, HEIGHT, ZOOM = 1280, 720, 2


def _window():
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"
    import arcade

    return arcade.Window(WIDTH, HEIGHT, visible=False, antialiasing=False)


def ours(window=None):
    ctx = (window or _window()).ctx
    import rpg
    from rpg.view.atlas import Atlas
    from rpg.view.quads import Quads
    from rpg.view.scenery import Compositor, PlacedScenery, Scenery
    from rpg.view.viewport import Viewport

    def open_map(path):
        game = rpg.Game(rpg.load_level(path), seed=1)
        game.tick(rpg.Input())
        scenery, compositor, hero = (
            Scenery(ctx, game.level.source),
            Compositor(ctx),
            Quads(Atlas(ctx)),
        )

        def draw(x, y):
            view = Viewport(x - WIDTH / ZOOM / 2, y - HEIGHT / ZOOM / 2, ZOOM, WIDTH, HEIGHT)
            compositor.draw(view, [PlacedScenery(scenery)], background=(0, 0, 0))
            hero.clear()
            hero.add(x, y, hero.atlas.white, size=(16, 24))
            compositor.draw_actors(hero)
            ctx.finish()

        return draw

    return open_map


def arcade_scene():
    window = _window()
    import arcade

    def open_map(path):
        scene = arcade.Scene.from_tilemap(arcade.load_tilemap(path))
        camera = arcade.Camera2D(zoom=ZOOM)

        def draw(x, y):
            camera.position = x, y
            camera.use()
            window.clear()
            scene.draw(pixelated=True)
            window.ctx.finish()

        return draw

    return open_map


def pyscroll_renderer():
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame
    import pyscroll
    from pytmx.util_pygame import load_pygame

    screen = pygame.display.set_mode((WIDTH, HEIGHT))

    def open_map(path):
        data = pyscroll.TiledMapData(load_pygame(str(path)))
        renderer = pyscroll.BufferedRenderer(data, (WIDTH, HEIGHT), zoom=ZOOM)

        def draw(x, y):
            renderer.center((x, y))
            renderer.draw(screen, screen.get_rect())

        return draw

    return open_map


def one_quad(window):
    """The least that any frame can be: no clear, no blending, one texel a pixel."""
    from arcade.gl import geometry

    ctx = window.ctx
    noise = np.random.default_rng(0).bytes(WIDTH * HEIGHT * 4)
    texture = ctx.texture((WIDTH, HEIGHT), data=noise, filter=(ctx.NEAREST,) * 2)
    quad = geometry.quad_2d_fs()

    def draw(x, y):
        texture.use(0)
        with ctx.enabled_only():
            quad.render(ctx.utility_textured_quad_program)
        ctx.finish()

    return draw


def frame_ms(draw, side_pixels, frames):
    """Times frames along a circle about the map's centre, at 3 canvas pixels a frame."""
    radius, times = side_pixels / 2 - WIDTH / ZOOM / 2, []
    for frame in frames:
        angle = 0.6 + 3 * frame / radius
        x, y = (side_pixels / 2 + radius * ratio(angle) for ratio in (math.cos, math.sin))
        began = now()
        draw(x, y)
        times.append(1000 * (now() - began))
    return times


def opening(contender, path, side_pixels, frames=0):
    """Seconds to the first frame, megabytes at the peak, and the median of some more frames."""
    open_map = globals()[contender]()
    began = now()
    draw = open_map(Path(path))
    draw(side_pixels / 2, side_pixels / 2)
    result = {"seconds": now() - began, "megabytes": _peak_megabytes()}
    if frames:
        result["frame_ms"] = float(np.median(frame_ms(draw, side_pixels, range(frames))))
    return result


def loading(contender, path):
    """Seconds until a map can be played, with no window."""
    import pytmx

    import rpg

    began = now()
    if contender == "pytmx":
        pytmx.TiledMap(path)
    else:
        rpg.Game(rpg.load_level(path)).tick(rpg.Input(move=(1, 1)))
    return now() - began


def scrolling(maps, rounds=60, frames=25):
    """Frame times of one quad, then of each (path, side). They take turns, to share any noise."""
    window = _window()
    open_map = ours(window)
    runs = [(one_quad(window), 1600), *((open_map(Path(path)), side) for path, side in maps)]
    times = [[] for _ in runs]
    for start in range(0, (rounds + 1) * frames, frames):
        for kept, (draw, side) in zip(times, runs, strict=True):
            kept += frame_ms(draw, side, range(start, start + frames))
    return [each[frames:] for each in times]  # the first round opens the maps


def apart(function, *arguments):
    """Calls a function of this module in a new process."""
    call = json.dumps([function.__name__, *arguments], default=str)
    command, root = [sys.executable, "-m", __name__, call], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])


def _peak_megabytes():
    if sys.platform == "linux":  # where getrusage would count the parent's peak too
        return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


if __name__ == "__main__":
    name, *given = json.loads(sys.argv[1])
    print(json.dumps(globals()[name](*given)))
