"""Things whose walls depend on what they remember: blocks, and the bars of an ambush."""

from collections.abc import Mapping
from functools import cached_property

from rpg.sim.creature import Creature
from rpg.sim.effects import Travel
from rpg.sim.rulebook import GONE, Mark
from rpg.sim.thing import AnyGame, Lockable, Memory, Thing
from rpg.space.cells import Cell, cell_box, cells_around, cells_in, snapped
from rpg.space.grid import Box, centre_of, shifted
from rpg.space.movement import box_at
from rpg.space.outline import Outline
from rpg.space.walls import Passage

SHUT, CLEARED = "shut", "cleared"
PLACED = "placed"  # the mark of a block that is on a plate


class Obstacle(Thing):
    """An obstacle is no part of `Level.walls`; a place adds its boxes to those."""

    def wall_boxes(self, memory: Memory) -> list[Box]:
        return []


class Block(Obstacle, Lockable):
    """What a pushable is built on. It fills whole cells, and remembers how many it has moved."""

    @cached_property
    def area(self) -> Outline:
        """Where it starts. A tall picture stands on one cell."""
        left, top, right, bottom = box = super().area.box
        if self.source.gid and not self.level.grid.is_projected:
            box = left, max(top, bottom - (right - left)), right, bottom
        return Outline.of_box(snapped(self.level.grid, box))

    def cells_moved(self, memory: Memory) -> Cell:
        """(0, 0) if the author has since drawn the block elsewhere."""
        columns, rows = memory["moved"] if memory.get("from") == list(self.area.box) else (0, 0)
        return columns, rows

    def box_after(self, memory: Memory) -> Box:
        (columns, rows), (width, height) = self.cells_moved(memory), self.level.grid.room
        return shifted(self.area.box, columns * width, rows * height)

    def box(self, game: AnyGame) -> Box:
        return self.box_after(game.place.memories.get(self.id, {}))

    def wall_boxes(self, memory: Memory) -> list[Box]:
        return [self.box_after(memory)]


class Trap(Obstacle):
    """What an ambush is built on: an area that is walled in while it has the mark `shut`."""

    hides_prey = False  # are its monsters away until it shuts?

    @cached_property
    def cells(self) -> set[Cell]:
        return cells_in(self.level.grid, self.area)

    @cached_property
    def prey(self) -> list[Creature]:
        """The monsters that start in it and that stay dead."""
        creatures = (each for each in self._others() if isinstance(each, Creature))
        mortal = (each for each in creatures if Mark(GONE) in each.effects_of_kind(Mark))
        return [each for each in mortal if self.area.contains(*each.start)]

    @cached_property
    def bars(self) -> list[Box]:
        """The cells just outside it."""
        return [cell_box(self.level.grid, each) for each in cells_around(self.cells)]

    @cached_property
    def shown_bars(self) -> list[Box]:
        """The bars to draw: those that are not inside a wall, and one on each door within."""
        grid, walls = self.level.grid, self.level.floors.builder(self.floor_number).lasting_walls()
        doors = (each.area for each in self._others() if each.effects_of_kind(Travel))
        doorways = self.cells.intersection(cell for each in doors for cell in cells_in(grid, each))
        boxes = [*self.bars, *(cell_box(grid, each) for each in sorted(doorways))]
        middles = (box_at(centre_of(each), (1, 1)) for each in boxes)
        is_free = (walls.check(*each) is Passage.PASS for each in middles)
        return [box for box, free in zip(boxes, is_free, strict=True) if free]

    def wall_boxes(self, memory: Memory) -> list[Box]:
        return self.bars if memory.get(SHUT) else []

    def hidden_prey(self, memories: Mapping[int, Memory]) -> list[Creature]:
        memory = memories.get(self.id, {})
        return (
            self.prey if self.hides_prey and not (memory.get(SHUT) or memory.get(CLEARED)) else []
        )

    def _others(self) -> list[Thing]:
        things = (each for each in self.level.objects if isinstance(each, Thing))
        return [each for each in things if each.floor_number == self.floor_number]
