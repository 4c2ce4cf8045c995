"""A map's things by what they answer to and where they are, so that a tick looks at few."""

from collections.abc import Callable, Iterable

import numpy as np

from rpg.level.level import Level
from rpg.sim.creature import Creature
from rpg.sim.effects import Reset, Travel
from rpg.sim.obstacles import Block, Obstacle, Trap
from rpg.sim.rulebook import Trigger
from rpg.sim.thing import Thing
from rpg.space.grid import Box, grown

_EVERYWHERE = (-np.inf, -np.inf, np.inf, np.inf)


class Boxes:
    """Things with their boxes in one array. One that moves has no box, and is always near."""

    def __init__(self, things: Iterable[Thing], box_of: Callable[[Thing], Box | None]) -> None:
        self.things = list(things)
        boxes = [box_of(thing) or _EVERYWHERE for thing in self.things]
        self._boxes = np.reshape(boxes, (-1, 4)).T.copy()

    def near(self, box: Box) -> list[Thing]:
        if not self.things:
            return []
        left, top, right, bottom = self._boxes
        near = (left <= box[2]) & (right >= box[0]) & (top <= box[3]) & (bottom >= box[1])
        return [self.things[index] for index in near.nonzero()[0].tolist()]

    def touching(self, box: Box) -> list[Thing]:
        return [thing for thing in self.near(box) if thing.area.touches(box)]


class ThingIndex:
    def __init__(self, level: Level) -> None:
        self.things = things = [each for each in level.objects if isinstance(each, Thing)]

        def answering(*triggers: Trigger) -> list[Thing]:
            return [thing for thing in things if any(map(thing.responds_to, triggers))]

        def reach_of(thing: Thing) -> Box | None:
            return None if _moves(thing) else grown(thing.area.box, thing.reach * level.grid.unit)

        self.touchable = Boxes(answering(Trigger.TOUCH, Trigger.STAY), lambda each: each.area.box)
        self.obstacles = [thing for thing in things if isinstance(thing, Obstacle)]
        self.blocks = [thing for thing in self.obstacles if isinstance(thing, Block)]
        self.traps = [thing for thing in self.obstacles if isinstance(thing, Trap)]
        bumpable = (e for e in answering(Trigger.BUMP, Trigger.PUSH) if not isinstance(e, Block))
        self.bumpable = Boxes(bumpable, lambda each: each.area.box)
        self.strikable = Boxes(answering(Trigger.STRIKE), lambda each: each.area.box)
        self.bosses = [e for e in things if isinstance(e, Creature) and e.shows_boss_bar]
        self.plates = answering(Trigger.PRESS)
        self.told_of_leaving = answering(Trigger.LEAVE)
        self.usable = Boxes(answering(Trigger.USE), reach_of)
        solid = (thing for thing in things if thing.fixed_box or _moves(thing))
        self.solid = Boxes(solid, lambda each: each.fixed_box)
        doors = (thing for thing in things if thing.effects_of_kind(Travel))
        self.doors_on_canvas = Boxes(doors, lambda each: level.grid.box_to_canvas(each.area.box))
        self.ticking = answering(Trigger.TICK)
        self.resetting = [thing for thing in things if thing.effects_of_kind(Reset)]
        self.conditional = [thing for thing in things if thing.conditional]


def index_of(level: Level) -> ThingIndex:
    """Made once for a level, and kept on it so that the two are freed together."""
    if "thing_index" not in vars(level):
        vars(level)["thing_index"] = ThingIndex(level)
    return vars(level)["thing_index"]


def _moves(thing: Thing) -> bool:
    return type(thing).box is not Thing.box
