"""What signs, chests and switches share: they stand still, and are solid if they can be seen."""

from rpg.content.talker import Talker
from rpg.space.grid import Box
from rpg.space.movement import box_at


class Fixture(Talker):
    point_tiles = 0.75

    @property
    def fixed_box(self) -> Box | None:
        if not self.sprite_look and not self.source.gid:
            return None
        width, height = self.level.grid.room
        return box_at(self.position, (width * self.point_tiles / 2, height * self.point_tiles / 2))
