from rpg.sim.thing import Thing


class Wall(Thing, name="wall", colour="#d04648"):
    """A solid shape: a rectangle, an ellipse, a polygon or a polyline.

    With `requires` or `unless`, it is there only while they hold.
    """

    blocks = True
    uses_tile_shapes = True
