"""What creatures of one kind have in common, and how they decide where to go."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rpg.level.counters import fold
from rpg.level.declared import Declared
from rpg.level.looks import Look
from rpg.tiled.model import Point

if TYPE_CHECKING:
    from rpg.level.placed import Placed
    from rpg.sim.game import Game
    from rpg.sim.pack import Pack

BEHAVIOURS: dict[str, type[Behaviour]] = {}


class Behaviour(Declared):
    """Subclass it with `name=`. Its properties become properties of monsters and people.

    Creatures whose behaviours are equal are steered together, so attributes must be hashable.
    """

    moves: ClassVar[bool] = True
    jostles: ClassVar[bool] = True  # do its creatures make room for others?
    leaves_map: ClassVar[bool] = False  # may they be beyond the map's edge?

    def __init_subclass__(cls, name: str = "") -> None:
        super().__init_subclass__()
        if name:
            BEHAVIOURS[fold(name)] = cls

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def prepare(self, owner: Placed) -> None:
        """Called once for each object that has it, when the map is loaded."""

    def steer(self, game: Game, pack: Pack) -> None:
        """Set `pack.wish` for this tick. It keeps its value from the last."""

    def _values(self) -> frozenset[tuple[str, object]]:
        return frozenset(item for item in vars(self).items() if item[0] != "stated")


@dataclass(frozen=True)
class Breed:
    behaviour: Behaviour
    look: Look
    half: Point  # of the box that walls stop
    speed_pixels: float  # a tick
    sight_pixels: float = 0
    square_sight: bool = False
    health: int = 1
    damage: int = 0
    score: int = 0
    hit_shape: str = "box"
    explosion: Look | None = None
