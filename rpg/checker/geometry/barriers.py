"""A map's walls, split into what is always there and barriers that come and go."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rpg.checker.branch import UNFORESEEABLE, Branch, counted
from rpg.level.blockers import Blocker
from rpg.level.level import Level
from rpg.level.wall_builder import walls_of
from rpg.sim.rulebook import ALWAYS, GONE, Condition, Mark
from rpg.sim.thing import Thing
from rpg.space.boxes import Boxes, boxes_of_cells
from rpg.space.free_space import wall_edges
from rpg.space.walls import Walls


@dataclass(eq=False)
class Barrier:
    shape: Boxes
    label: str
    owner: Thing | None
    branch: Branch  # it stands while this would run; what overrules it is a bridge
    hurts: bool = False  # harmful ground, which only a careful player treats as a wall
    deadly: bool = False  # harmful ground that nobody can cross

    @cached_property
    def unforeseeable(self) -> str:
        return next((name for name, _ in self.branch.tests if name in UNFORESEEABLE), "")

    def stands(self, counts: Mapping[str, int]) -> bool:
        """In doubt, it does."""
        if self.unforeseeable:
            return not self.branch.is_over(counts)
        bridged = any(each.allows(counts) for each in self.branch.overruled_by)
        return self.branch.needs.allows(counts) and not bridged


def fixed_walls(level: Level, floor: int) -> Walls:
    """What blocks in every state of the game."""
    blockers = level.floors.builder(floor).blockers
    return _painted(level, [e for e in blockers if e.erases or _condition(level, e) == ALWAYS])


def barriers_of(level: Level, floor: int) -> Iterator[Barrier]:
    blockers = [(each, _condition(level, each)) for each in level.floors.builder(floor).blockers]
    where = f" in {level.path.name}"
    erasers = {
        index: (_painted(level, [replace(each, erases=False)]), condition)
        for index, (each, condition) in enumerate(blockers)
        if each.erases
    }
    if bridges := [each for each in erasers.values() if each[1] != ALWAYS]:
        beneath = _painted(level, [each for each, condition in blockers if condition == ALWAYS])
        for shape, over in _split(beneath, bridges):
            if over:
                yield Barrier(shape, f"the gap under a bridge{where}", None, Branch(ALWAYS, over))
    for index, (blocker, condition) in enumerate(blockers):
        if condition != ALWAYS and not blocker.erases:
            later = [each for at, each in erasers.items() if at > index]
            owner = blocker.owner if isinstance(blocker.owner, Thing) else None
            for shape, over in _split(_painted(level, [blocker]), later):
                if ALWAYS not in over:
                    yield Barrier(shape, blocker.label + where, owner, Branch(condition, over))


def _condition(level: Level, blocker: Blocker) -> Condition:
    if isinstance(thing := blocker.owner, Thing):
        opens = thing.can_open and Mark(GONE) in thing.effects_of_kind(Mark)
        return counted(thing, thing.present_when.without(GONE) if opens else thing.present_when)
    terms = level.conditions.terms[blocker.layer.id]
    return Condition(terms.requires, terms.unless)


def _painted(level: Level, blockers: list[Blocker]) -> Walls:
    return walls_of(level.grid, blockers)


def _split(
    walls: Walls, erasers: list[tuple[Walls, Condition]]
) -> list[tuple[Boxes, tuple[Condition, ...]]]:
    """One shape for each set of erasers that lies over some of the walls."""
    low, high, every = walls.bounds[:2], walls.bounds[2:], [walls, *dict(erasers)]
    xs, ys = (np.unique(np.hstack([wall_edges(e, n, low, high) for e in every])) for n in (0, 1))
    parts = [(walls.sample(xs[:-1], ys[:-1]), tuple[Condition, ...]())]
    for eraser, rule in erasers:
        over = eraser.sample(xs[:-1], ys[:-1])
        covered = [(bits & over, (*rules, rule)) for bits, rules in parts]
        bare = [(bits & ~over, rules) for bits, rules in parts]
        parts = [each for each in bare + covered if each[0].any()]
    return [(boxes_of_cells(xs, ys, bits), rules) for bits, rules in parts if bits.any()]
