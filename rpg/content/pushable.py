from dataclasses import replace
from functools import cached_property

from rpg.level.counters import fold
from rpg.level.looks import Look, standing
from rpg.level.sprite_sheets import tile_sheet
from rpg.sim.effects import Slide
from rpg.sim.figure import Figure
from rpg.sim.obstacles import PLACED, Block
from rpg.sim.rulebook import Rule, Rules, Trigger
from rpg.sim.thing import Memory
from rpg.space.grid import centre_of


class Pushable(Block, name="pushable", colour="#a8b0c8"):
    """A solid block that slides a tile when the player pushes it with what it `requires`.

    Leaving the map puts it back, unless it is on a plate. Named `crate` or `rock`, it looks so.
    The second frame of its sprite, if any, is the one for a plate.
    """

    newer = True
    unused_properties = ("gives", "takes")

    def choose_sprite(self) -> str:
        return fold(self.name) if fold(self.name) in ("crate", "rock", "pot") else "block"

    def declare_rules(self) -> Rules:
        yield Rule(Trigger.BUMP, [], when=self.terms_met)
        yield Rule(Trigger.BUMP, [self.refuse(at_player=True)])
        yield Rule(Trigger.PUSH, [Slide()], when=self.terms_met, verb="push")

    def shows_tile(self, memory: Memory) -> bool:
        return False

    def figures(self, memory: Memory) -> list[Figure]:
        if not self._look:
            return []
        middle = centre_of(self.box_after(memory))
        frame = int(bool(memory.get(PLACED))) if self.sprite_look else None
        return [Figure(self._look, middle, frame=frame, slide=tuple(memory.get("slide", ())))]

    @cached_property
    def _look(self) -> Look | None:
        """A tile moves with it, so it is drawn as a sprite is. A large block has a large one."""
        grid, (left, top, right, bottom) = self.level.grid, self.area.box
        across, down = (right - left) / grid.room[0], (bottom - top) / grid.room[1]
        if look := self.sprite_look:
            width, height = look.size
            return look if self.sprite else replace(look, size=(width * across, height * down))
        if "sprite" in self.stated or not (found := self.level.source.find_tile(self.source.gid)):
            return None
        size = self.source.width, self.source.height
        return standing(tile_sheet(*found, self.source.gid, False), size, grid, down)
