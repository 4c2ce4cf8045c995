"""A player's state."""

import math
from dataclasses import dataclass, field

from rpg.level.level import Level
from rpg.level.looks import body_half, facing_of
from rpg.level.map_properties import PlayerRules
from rpg.sim.figure import STRIDES_A_TILE, Figure
from rpg.space.contact import HitShape
from rpg.space.grid import Box
from rpg.space.movement import box_at
from rpg.tiled.model import Point

_BUMP_PIXELS = 2  # a slanted shape may stop a body up to a pixel short on each axis


@dataclass
class Player:
    """Every field is plain data, and is saved. Those that end in `_until` are tick numbers."""

    index: int = 0
    position: Point = (0, 0)  # the centre of its box
    moved: Point = (0, 0)  # in the last tick
    pushing: Point = (0, 0)  # the shift that it tried for
    aim: Point = (0, 1)  # the way it faces on the screen, y down; of length 1
    walked_tiles: float = 0  # since it last stood still
    verdict: str = "pass"  # of its last step: pass, map limit or wall
    arrival: Point = (0, 0)  # where it comes back after being caught
    health: int = 0
    lives: int = 0
    score: int = 0
    caught: int = 0
    pace: float = 1  # set by zones, for one step
    knock: Point = (0, 0)
    powers: dict[str, int] = field(default_factory=dict)  # name -> the tick at which it ends
    safe_until: int = 0
    hurt_until: int = 0
    down_until: int = 0  # not 0 between being caught and coming back
    hop_until: int = 0
    hop_from: Point = (0, 0)
    fire_ready: int = 0
    attack_ready: int = 0
    held: list[str] = field(default_factory=list)  # the buttons that were down last tick
    touching: list[int] = field(default_factory=list)  # ids of things
    bumping: list[int] = field(default_factory=list)
    route: list[Point] = field(default_factory=list)  # corners still to walk to
    stalled: int = 0  # ticks of pushing without moving
    floor: int = 0
    arrival_floor: int = 0
    last_used: int | None = None  # the id of a thing, for as long as it stays within reach

    def fit(self, rules: PlayerRules, level: Level) -> None:
        """Take on the size and look that a map calls for."""
        self.half = body_half(level.grid, rules.size)
        self.look = level.player_look(rules)
        self._shape = rules.hit_shape
        self.health = min(self.health or rules.health * self.in_play, rules.health)
        self.lives = self.lives or rules.lives * self.in_play

    def halt(self) -> None:
        """Give up any walk, and stand still."""
        self.route, self.moved, self.walked_tiles = [], (0, 0), 0

    @property
    def box(self) -> Box:
        """Left, top, right and bottom: what walls stop."""
        return box_at(self.position, self.half)

    @property
    def bump_box(self) -> Box:
        """Just ahead of its push, and a hair narrower, so that what it slides along is left out."""
        longest = max(map(abs, self.pushing))
        x, y = (
            at + math.copysign(_BUMP_PIXELS, way) * (abs(way) > 0.3 * longest)
            for at, way in zip(self.position, self.pushing, strict=True)
        )
        return box_at((x, y), (self.half[0] - 0.01, self.half[1] - 0.01))

    @property
    def in_play(self) -> bool:
        return not self.down_until

    @property
    def heading(self) -> float:
        """Degrees clockwise from up."""
        return math.degrees(math.atan2(self.aim[0], -self.aim[1])) % 360

    @property
    def figure(self) -> Figure:
        frame = math.ceil(self.walked_tiles * STRIDES_A_TILE) if self.look.sheet.walks else None
        facing = int(facing_of(*self.aim))
        return Figure(self.look, self.position, facing, frame, self.heading, floor=self.floor)

    def hit_shape(self, seconds: float) -> HitShape:
        pose = self.figure
        return self.look.hit_shape(self._shape, pose.facing, pose.frame_at(seconds), self.heading)
