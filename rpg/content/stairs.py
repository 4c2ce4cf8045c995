from dataclasses import replace

from rpg.sim.figure import Figure, filling
from rpg.sim.thing import Memory, Thing
from rpg.space.cells import snapped


class Stairs(Thing, name="stairs", colour="#c4cbd6"):
    """Takes the player up to and down from the floor whose tiles it touches, such as a bridge.

    Stairs that touch no layer with a `floor` put the player on their own `floor`. As a point it is
    drawn as steps; as a shape it lies unseen over your own tiles. The second frame of its sprite
    is for stairs that run left and right.
    """

    newer = True
    joins_floors = True
    unused_properties = ("requires", "unless", "gives", "takes")

    def choose_sprite(self) -> str:
        return "" if self.source.width or self.source.height or self.source.points else "steps"

    def figures(self, memory: Memory) -> list[Figure]:
        box = snapped(self.level.grid, self.area.box)
        across = any(each.runs_across for each in self.level.floors.flights if each.box == box)
        steps = filling(box, self.sprite_look, int(across)) if self.sprite_look else []
        return [replace(each, lies_flat=True) for each in steps]
