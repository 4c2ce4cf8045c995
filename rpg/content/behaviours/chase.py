from collections.abc import Hashable

import numpy as np

from rpg.level.properties import prop
from rpg.sim.breed import Behaviour, Breed, Pack
from rpg.sim.game import Game
from rpg.sim.player import Player
from rpg.space.arrays import Bools

AT_HOME, HUNTING, GOING_HOME = range(3)
_CLOSE_ENOUGH_TILES = 0.35
_LOOK_EVERY_TICKS = 5  # odd, so that every monster's turn comes on a tick when it thinks
_HOME_SEARCHES_TILES = (16, 32, 64)
_GIVE_UP_TICKS = 600  # held up this long on the way home, it rests where it is
_LED_HOME_AT_ONCE = 8  # each needs a search of its own; the rest go straight until their turn


class Chase(Behaviour, name="chase"):
    """Follows a real path to the player while within `sight`, then gives up and goes home."""

    line_of_sight = prop(False, "It must see the player, with no wall between, to start a chase.")

    def squad_key(self, game: Game, breed: Breed) -> Hashable:
        sight = breed.sight_pixels, breed.square_sight
        return None if self.line_of_sight else (breed.half, sight, _is_slow(game, breed))

    def steer(self, game: Game, pack: Pack) -> None:
        if game.ticks % 2 == 0 and _is_slow(game, pack.breed):
            return
        pack.wish = 0
        hunting = np.zeros(len(pack), bool)
        # Sight counts from the nearest that it has come: it gives up when the player gets away,
        # not when its own way round a wall leads it further off.
        nearer = pack.state != HUNTING
        for player in game.players:
            nearer |= pack.remoteness(pack.position, player) <= pack.remoteness(pack.mark, player)
        np.copyto(pack.mark, pack.position, where=nearer)
        for player, seeing in pack.watching(game.players, pack.mark):
            if self.line_of_sight:
                seeing = self._noticing(game, pack, player, seeing)
            if np.count_nonzero(seeing):
                hunting |= seeing
                self.hunt(game, pack, player, seeing)
        pack.state = np.where(hunting, HUNTING, (pack.state != AT_HOME) * GOING_HOME)
        # Those going home pass through each other, or two could block a corridor for good.
        pack.jostles = pack.state != GOING_HOME
        if np.count_nonzero(pack.jostles) < len(pack):
            self._go_home(game, pack)

    def hunt(self, game: Game, pack: Pack, player: Player, hunters: Bools) -> None:
        which = (
            slice(None) if np.count_nonzero(hunters) == len(hunters) else np.flatnonzero(hunters)
        )
        breed, position = pack.breed, pack.position[:, which]
        points, found = game.place.paths.pursue(
            position, breed.half, player.position, breed.sight_pixels, player.index
        )
        apart = np.abs(position - np.array(player.position)[:, None])
        found &= np.maximum(apart[0], apart[1]) > _CLOSE_ENOUGH_TILES * game.level.grid.unit
        pack.head_for(np.where(found, points, position), which)

    def _noticing(self, game: Game, pack: Pack, player: Player, in_range: Bools) -> Bools:
        noticed = in_range & (pack.state == HUNTING)
        turn = np.arange(len(pack)) % _LOOK_EVERY_TICKS == game.ticks % _LOOK_EVERY_TICKS
        if len(looking := np.flatnonzero(in_range & ~noticed & turn)):
            x, y = pack.position[:, looking]
            noticed[looking] = game.walls.sees(x, y, *player.position)
        return noticed

    def _go_home(self, game: Game, pack: Pack) -> None:
        away = np.flatnonzero(pack.state == GOING_HOME)
        points = pack.home[:, away]
        member = np.broadcast_to(pack.of(pack.member, away), away.shape)
        place_in_breed = np.arange(len(away)) - member.searchsorted(member)
        for turn in np.flatnonzero(place_in_breed < _LED_HOME_AT_ONCE).tolist():
            index = away[turn]
            here, (x, y) = pack.position[:, index : index + 1], pack.home[:, index].tolist()
            for tiles in _HOME_SEARCHES_TILES:
                point, found = game.place.paths.lead(here, pack.breed.half, (x, y), tiles)
                if found[0]:
                    points[:, turn] = point[:, 0]
                    break
            else:
                pack.home[:, index] = here[:, 0]
        pack.head_for(points, away)
        apart = np.abs(pack.position[:, away] - pack.home[:, away]).max(axis=0)
        arrived = apart <= 2 * pack.of(pack.speed_pixels, away) * game.haste
        done = away[arrived | (pack.stalled[away] > _GIVE_UP_TICKS)]
        pack.state[done], pack.wish[:, done] = AT_HOME, 0


def _is_slow(game: Game, breed: Breed) -> bool:
    """Every other tick is often enough to think, for all but the very fast."""
    return breed.speed_pixels * game.haste < game.level.grid.unit / 8
