"""A map's walls, split into what is always there and pieces that come and go."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rpg.author.check.deals import Counts, Rule, built_in, layer_terms, presence, tests_of
from rpg.author.check.patches import Patch, strip_edges
from rpg.level.blockers import Blocker
from rpg.level.level import Level
from rpg.level.placed import Placed
from rpg.space.wall_painter import WallPainter
from rpg.space.walls import Walls

_ALWAYS = Rule()


@dataclass(frozen=True, eq=False)
class Piece:
    patch: Patch
    label: str
    owner: Placed | None
    present: Rule
    flag: int  # set once its gate is open
    bridges: tuple[Rule, ...]  # it is cleared while any of these holds

    @property
    def vague(self) -> str:
        return max(each.vague for each in (self.present, *self.bridges))

    @property
    def tests(self) -> Iterator[tuple[str, int]]:
        return (test for rule in (self.present, *self.bridges) for test in tests_of(rule))

    def solid(self, counts: Counts, flags: int) -> bool:
        """In doubt, it is."""
        return (
            not flags & self.flag
            and self.present.applies(counts)
            and not any(each.applies(counts) and not each.vague for each in self.bridges)
        )


def fixed_walls(level: Level) -> Walls:
    """What blocks in every state of the game."""
    blockers = level.walling.blockers
    return _painted(level, [each for each in blockers if each.erases or not _changes(level, each)])


def pieces_of(level: Level, gate_flags: Mapping[int, int]) -> list[Piece]:
    blockers = level.walling.blockers
    erasers = {
        index: (_painted(level, [replace(each, erases=False)]), _rule(level, each))
        for index, each in enumerate(blockers)
        if each.erases
    }
    pieces = []
    if bridges := [each for each in erasers.values() if each[1] != _ALWAYS]:
        beneath = _painted(level, [each for each in blockers if not _changes(level, each)])
        pieces += [
            Piece(patch, "the gap under a walkable layer", None, _ALWAYS, 0, over)
            for patch, over in _split(beneath, bridges)
            if over
        ]
    for index, blocker in enumerate(blockers):
        if _changes(level, blocker) and not blocker.erases:
            later = [each for at, each in erasers.items() if at > index]
            flag = gate_flags.get(blocker.owner.id, 0) if blocker.owner else 0
            pieces += [
                Piece(patch, blocker.label, blocker.owner, _rule(level, blocker), flag, over)
                for patch, over in _split(_painted(level, [blocker]), later)
                if _ALWAYS not in over
            ]
    return pieces


def _rule(level: Level, blocker: Blocker) -> Rule:
    return presence(blocker.owner) if blocker.owner else Rule.of(*layer_terms(level, blocker.layer))


def _changes(level: Level, blocker: Blocker) -> bool:
    opens = blocker.owner and built_in(blocker.owner).class_name not in ("wall", "ledge")
    return bool(opens) or _rule(level, blocker) != _ALWAYS


def _painted(level: Level, blockers: list[Blocker]) -> Walls:
    painter = WallPainter(level.grid)
    for blocker in blockers:
        blocker.paint(painter)
    return painter.walls()


def _split(walls: Walls, erasers: list[tuple[Walls, Rule]]) -> list[tuple[Patch, tuple[Rule, ...]]]:
    """One patch for each set of erasers that lies over some of the walls."""
    if not (edges := strip_edges(walls, [each for each, _ in erasers])):
        return []
    xs, ys = edges
    parts = [(walls.sample(xs[:-1], ys[:-1]), tuple[Rule, ...]())]
    for eraser, rule in erasers:
        over = eraser.sample(xs[:-1], ys[:-1])
        halves = (
            half
            for bits, rules in parts
            for half in ((bits & ~over, rules), (bits & over, (*rules, rule)))
        )
        parts = [half for half in halves if half[0].any()]
    return [(Patch.merged(xs, ys, bits), rules) for bits, rules in parts]
