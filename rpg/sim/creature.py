"""The declaration that monsters, spawners and people share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from rpg.level.looks import Look, body_half, standing
from rpg.level.properties import Property, prop
from rpg.level.rules import Embodied
from rpg.level.sheets import FACINGS, tile_sheet
from rpg.sim.breed import BEHAVIOURS, Breed
from rpg.sim.crowd import within_map
from rpg.sim.input import TICKS_A_SECOND
from rpg.sim.thing import Memory, Thing
from rpg.space.arrays import Floats
from rpg.space.outline import Outline

if TYPE_CHECKING:
    from rpg.sim.game import Game

_CLEAR_OF_PLAYER_TILES = 3
_SPOT_ROUNDS = 6


class Creature(Thing, Embodied):
    """An object that puts bodies in a crowd."""

    hostile: ClassVar[bool] = True

    behaviour = prop("chase", "How it moves.", choices=BEHAVIOURS)
    speed = prop(3.0, "How fast it moves.", most=1000)
    sight = prop(8.0, "How far off it notices the player.")
    sight_shape = prop("round", "The shape of what it sees.", choices=("round", "square"))
    facing = prop("down", "The way that it faces at first.", choices=FACINGS)

    @classmethod
    def listed(cls) -> dict[str, Property]:
        theirs = {name: each for b in BEHAVIOURS.values() for name, each in b.properties.items()}
        return theirs | cls.properties

    def preset(self) -> Mapping[str, Any]:
        """Values for what the author has not stated. `usual_sprite` names a shipped sprite."""
        return {}

    def prepare(self) -> None:
        preset = self.preset()
        self.assume(preset)
        behaviour = BEHAVIOURS[self.behaviour]().overridden({**preset, **self.stated})
        behaviour.prepare(self)
        grid = self.level.grid
        self.breed = self.complete(
            Breed(
                behaviour,
                self._look(preset["usual_sprite"]),
                body_half(grid, self.size),
                speed_pixels=self.speed * grid.unit / TICKS_A_SECOND,
                sight_pixels=self.sight * grid.unit,
                square_sight=self.sight_shape == "square",
                hit_shape=self.hit_shape,
            )
        )

    def complete(self, breed: Breed) -> Breed:
        """Add what only this class of creature has."""
        return breed

    def on_vanish(self, game: Game) -> None:
        crowd = game.place.crowd_for(self)
        crowd.health[crowd.source == self.id] = 0

    def on_kill(self, game: Game) -> None:
        """One of its bodies has been killed."""

    def shows_tile(self, memory: Memory) -> bool:
        return False

    @property
    def start(self) -> tuple[float, float]:
        """Drawn as a line, it starts at the line's first point."""
        x, y = self.outline.points[0].tolist() if self.source.points else self.position
        return x, y

    def put(self, game: Game, position: Floats | None = None) -> None:
        """Add bodies at (2, n) places, or one where the object is."""
        position = np.reshape(self.start, (2, 1)) if position is None else position
        new = game.place.crowd_for(self).add(self.breed, self.id, position)
        new.aim = np.reshape(self.level.grid.heading_to_pixel(*FACINGS[self.facing]), (2, 1))

    def scatter(self, game: Game, area: Outline, count: int) -> None:
        """Add up to `count` at random free spots in an area, never on top of a player."""
        near, far = np.reshape(area.box, (2, 2, 1))
        half = np.reshape(self.breed.half, (2, 1))
        clearance = _CLEAR_OF_PLAYER_TILES * self.level.grid.unit + half.max()
        for _ in range(_SPOT_ROUNDS):
            if count <= 0:
                return
            chances = game.random.random((2, 3 * count + 4))
            if area.closed:
                spots = near + chances * (far - near)
                spots = (
                    spots if area.is_box else spots[:, area.contains(*spots) | (near == far).any()]
                )
            else:
                along = chances[0] * (len(area.points) - 1)
                corners = np.arange(len(area.points))
                spots = np.array([np.interp(along, corners, each) for each in area.points.T])
            on_map = within_map(game.walls, spots, half)
            low, high = on_map - half, on_map + half
            good = ~game.walls.blocked(low[0], low[1], high[0], high[1])
            spots = spots if self.breed.behaviour.leaves_map else on_map
            for player in game.players:
                good &= np.hypot(*(spots - np.reshape(player.position, (2, 1)))) > clearance
            if good.any():
                self.put(game, spots[:, good][:, :count])
            count -= int(good.sum())

    def _look(self, usual: str) -> Look:
        found = self.level.source.find_tile(self.source.gid)
        if not found or self.sprite:
            return self.picture(self.level, usual, self.size)
        sheet = tile_sheet(*found, self.source.gid, turning=self.layout == "turning")
        size = max(1, self.source.width * self.scale), max(1, self.source.height * self.scale)
        return standing(sheet, size, self.level.grid, self.size)
