from rpg.level.properties import prop
from rpg.sim.thing import NO_PICTURE, Thing


class Wall(Thing, name="wall", colour="#d04648"):
    """A solid shape: a rectangle, an ellipse, a polygon or a polyline.

    With `requires` or `unless`, it is there only while they hold.
    """

    unused_properties = (*NO_PICTURE, "gives", "takes")
    blocks = True
    uses_tile_shapes = True

    low = prop(False, "It casts no shadows from lamps, as water does not.", newer=True)
