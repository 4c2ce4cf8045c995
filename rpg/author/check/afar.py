"""Whether a creature that the player cannot walk to might be met all the same."""

from functools import lru_cache

import numpy as np
from scipy.spatial import KDTree

from rpg.author.check.sites import Site
from rpg.sim.creature import Creature
from rpg.space.free_space import FreeSpace
from rpg.space.walls import Walls

_SHOT_HALF = 0.5, 0.5
_reach = lru_cache(8)(FreeSpace)


@lru_cache(256)
def may_be_met(site: Site, walls: Walls, creature: Creature, plots: tuple[int, ...]) -> bool:
    """A shot gets through any gap, and someone who roams can be talked to over a fence."""
    ground = site.ground
    if creature.hostile:
        air = _reach(walls, _SHOT_HALF)
        left, top, right, bottom = site.body(creature)
        theirs = air.region_at((left + right) / 2, (top + bottom) / 2)
        return bool(theirs == air.region_at(*ground.spots(plots[0])[0]))
    pen = _reach(walls, creature.breed.half)
    if creature.behaviour == "stand" or not (home := pen.nearest(creature.start)):
        return False
    row, column = np.nonzero(pen.regions == pen.region_at(*home))
    roamed = KDTree(np.column_stack([pen.xs[column], pen.ys[row]]))
    row, column = np.nonzero(np.isin(ground.plots, plots))
    # A tile more, since both lattices have gaps between their nodes.
    most = (creature.reach + 1) * site.level.grid.unit + max(creature.breed.half) + max(site.half)
    points = np.column_stack([ground.xs[column], ground.ys[row]])
    return bool(roamed.query(points, p=np.inf, distance_upper_bound=most)[0].min() < most)
