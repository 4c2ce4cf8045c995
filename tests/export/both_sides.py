"""This runs both natively and in the page, so that their answers can be compared."""

import json
import zlib
from base64 import b64encode
from pathlib import Path

import rpg
from rpg.sim.snapshot import snapshot
from rpg.store.replays import load_replay


def replayed(replay, start):
    """The state in which a replay ends."""
    recording = load_replay(replay, Path(start))
    for inputs in recording.inputs:
        recording.game.tick(*inputs)
    return json.loads(json.dumps(snapshot(recording.game)))


def drawn_map(ctx, path, zoom):
    from rpg.view.scenery import Compositor, PlacedScenery, Scenery
    from rpg.view.viewport import Viewport

    scenery = Scenery(ctx, rpg.load_level(path).source)
    view = Viewport(*scenery.grid.canvas_bounds[:2], zoom, 96, 96)
    placed = [PlacedScenery(scenery)]
    return _drawn(ctx, 96, lambda: Compositor(ctx).draw(view, placed, background=(9, 9, 9)))


def drawn_game(ctx, path, weather):
    from rpg.view.stage import Stage

    stage = Stage(ctx, rpg.Game(rpg.load_level(path), seed=1, weather=weather), (320, 320))
    for _ in range(20):
        stage.advance(stage.game.tick(rpg.Input(move=(0, -1))))
    return _drawn(ctx, 320, stage.draw)


def _drawn(ctx, side, draw):
    target = ctx.framebuffer(color_attachments=[ctx.texture((side, side))])
    with target.activate():
        draw()
    return b64encode(zlib.compress(target.read(components=4))).decode()
