"""Draws maps as Tiled does, with actors among them.

compositor = Compositor(ctx)  # one for each view: the window, a minimap
scenery = Scenery(ctx, map_data)  # one for each map

compositor.draw(view, [PlacedScenery(scenery)], time_ms=now, background=(0, 0, 0))
compositor.draw_actors(quads)
compositor.draw_overhead()
"""

from rpg.view.scenery.compositor import Compositor
from rpg.view.scenery.scenery import PlacedScenery, Scenery

__all__ = ["Compositor", "PlacedScenery", "Scenery"]
