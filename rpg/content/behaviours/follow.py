import numpy as np

from rpg.level.counters import Terms
from rpg.level.properties import NO_AMOUNTS, prop
from rpg.sim.breed import FOLLOWING, Behaviour, Pack
from rpg.sim.crowd import in_walls
from rpg.sim.game import Game
from rpg.sim.walking import step_length

_BEHIND_TILES = 1.3
_LOST_TILES = 12
_LOST_TICKS = 45  # held up by a wall for this long
_HURRY = 0.06  # the share of the gap that it makes up each tick


class Follow(Behaviour, name="follow"):
    """A person keeps up with the player, from map to map, and is never in the way.

    It starts once the player is within `sight`. Told to stop, it waits, and is back on its own map
    when the player has left this one.
    """

    newer = True
    accompanies = True

    follow_requires = prop(NO_AMOUNTS, "It follows only while the player has these.", newer=True)
    follow_unless = prop(NO_AMOUNTS, "It stops once the player has any of these.", newer=True)

    def steer(self, game: Game, pack: Pack) -> None:
        player, tile, pack.wish = game.player, game.level.grid.unit, 0
        if not Terms(self.follow_requires, self.follow_unless).applies(game.counters):
            pack.state = 0
            return
        gap = np.sqrt(pack.remoteness(pack.position, player)) - _BEHIND_TILES * tile
        if not player.in_play or not ((gap > 0) | (pack.state != FOLLOWING)).any():
            return
        points, found = game.place.paths.lead(
            pack.position, pack.breed.half, player.position, _LOST_TILES
        )
        pack.state[found & (gap <= pack.breed.sight_pixels)] = FOLLOWING
        behind = (pack.state == FOLLOWING) & (gap > 0)
        way = points - pack.position
        fastest = step_length(game, player, running=True) * 1.2 / player.pace
        speed = np.clip(gap * _HURRY, tile / 40, fastest) / (pack.breed.speed_pixels or 1)
        pack.wish = way / (np.sqrt(way[0] ** 2 + way[1] ** 2) + 1e-9) * speed * behind
        # After a ledge, stairs, a gate that shut or a catch, it is simply there again.
        stuck = ~found | (pack.stalled > _LOST_TICKS)
        lost = behind & (stuck | in_walls(game.walls, pack.position, pack.half))
        pack.position[:, lost], pack.wish[:, lost] = np.reshape(player.position, (2, 1)), 0
