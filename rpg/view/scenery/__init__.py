"""Draws maps as Tiled does, with actors among them.

compositor = Compositor(ctx)  # one for each view: the window, a minimap
scenery = Scenery(ctx, tiled_map)  # one for each map

compositor.draw(view, [Showing(scenery)], time_ms=now, background=(0, 0, 0))
compositor.draw_actors(quads)
"""

from rpg.view.scenery.compositor import Compositor
from rpg.view.scenery.scenery import Scenery, Showing

__all__ = ["Compositor", "Scenery", "Showing"]
