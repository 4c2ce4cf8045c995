"""Draws maps as Tiled does, with actors among them.

stage = Stage(ctx)                  # one for each view: the window, a minimap
scenery = Scenery(ctx, tiled_map)   # one for each map

stage.draw(view, [Placed(scenery)], time_ms=now, background=(0, 0, 0))
stage.draw_actors(quads)
"""

from rpg.view.scenery.scenery import Placed, Scenery
from rpg.view.scenery.stage import Stage

__all__ = ["Placed", "Scenery", "Stage"]
