"""Pictures are larger than bodies, so two who talk are drawn a step apart."""

import math
from typing import NamedTuple

import numpy as np

from rpg.sim.game import Game
from rpg.space.movement import slide
from rpg.tiled.model import Point
from rpg.view.stage.sprites import inked_box

_STEP_TILES = 0.1  # a tick


class TalkSpacing(NamedTuple):
    """How far each of the two is drawn from its true place. The game knows nothing of this."""

    player: Point = (0, 0)  # in pixel space
    person: Point = (0, 0)
    source: int | None = None  # the id of that person's object

    def eased_towards(self, wanted: "TalkSpacing", tile: float) -> "TalkSpacing":
        if wanted == self:
            return self
        player = _towards(self.player, wanted.player, _STEP_TILES * tile)
        person = _towards(self.person, wanted.person, _STEP_TILES * tile)
        return TalkSpacing(player, person, wanted.source or (self.source if any(person) else None))


def spacing_wanted(game: Game) -> TalkSpacing:
    """The player steps back as far as walls allow, and the person makes up the rest."""
    people, player, grid = game.people, game.player, game.level.grid
    if not game.dialogue or not len(people):
        return TalkSpacing()
    index = None if player.last_used is None else people.index_of(player.last_used)
    if index is None:
        index = int(np.hypot(*(people.position.T - player.position).T).argmin())
    apart = np.array(grid.shift_to_canvas(*(player.position - people.position[:, index])))
    own, theirs = inked_box(player.look), inked_box(people.breed_of(index).look)
    # On each axis, the shift that would put the player's picture just past the other.
    shifts = np.where(apart < 0, theirs[:2] - own[2:], theirs[2:] - own[:2]) - apart
    if (shifts * np.where(apart < 0, -1, 1) <= 0).any():
        return TalkSpacing()
    axis = int(abs(apart[1]) > abs(apart[0]))
    dx, dy = grid.shift_to_pixel(*(shifts * np.eye(2)[axis]).tolist())
    x, y = slide(game.walls.check, player.position, player.half, (dx, dy)).position
    back = x - player.position[0], y - player.position[1]
    return TalkSpacing(back, (back[0] - dx, back[1] - dy), int(people.source[index]))


def _towards(start: Point, goal: Point, most: float) -> Point:
    if (distance := math.dist(start, goal)) <= most:
        return goal
    share = most / distance
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
