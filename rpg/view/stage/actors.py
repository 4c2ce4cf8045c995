"""Players, monsters, people and shots."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from rpg.level.looks import grain_of
from rpg.sim import shots
from rpg.sim.crowd import Crowd
from rpg.sim.player import Player
from rpg.space.grid import grown, overlap
from rpg.tiled.model import Point
from rpg.view.quads import Quads
from rpg.view.stage import indicators, pieces
from rpg.view.stage.frame_time import FrameTime
from rpg.view.stage.poses import crowd_poses, player_pose
from rpg.view.stage.shown_floors import floor_of, shown_floor
from rpg.view.stage.sprites import Sprites, dyed, foot_of
from rpg.view.storeys import STOREY
from rpg.view.viewport import Viewport

_RIVAL_TINTS = [(255, 95, 85), (120, 230, 100), (255, 215, 80), (215, 125, 255)]
_TOUGH_HEALTH = 3  # a monster that falls in fewer hits needs no bar
_BLINK_TICKS = 5
_BLINK_ALPHA = 70
_GHOST_ALPHA = 85
_FLASH = 0.85
_HOP_TILES = 0.7


class ActorQuads(NamedTuple):
    """In the order that they are drawn."""

    bodies: Quads  # sorted among the scenery
    ghosts: Quads  # faint copies over it, which show only where a body is hidden
    glowing: Quads  # sorted among the scenery, and not dimmed by night
    overhead: Quads


class Actors:
    def __init__(self, sprites: Sprites, layers: ActorQuads) -> None:
        self._sprites = sprites
        self._bodies, self._ghosts, self._glowing, self._overhead = layers

    def add_crowd(self, moment: FrameTime, view: Viewport, crowd: Crowd) -> None:
        if not len(crowd):
            return
        game, grid = moment.game, moment.grid
        position = crowd.position - crowd.moved * moment.lag
        if (spacing := moment.spacing).source is not None:
            position[:, crowd.source == spacing.source] += np.reshape(spacing.person, (2, 1))
        xs, ys = grid.pixel_to_canvas(*position)
        reach = max(max(breed.look.size) for breed in crowd.breeds)
        is_near = overlap((xs, ys, xs, ys), grown(view.box, reach))
        packs, starts = crowd.packs, crowd.pack_starts
        for index in np.flatnonzero(np.logical_or.reduceat(is_near, starts)).tolist():
            pack, start = packs[index], starts[index]
            end, look = start + len(pack), pack.breed.look
            x, y = xs[start:end], ys[start:end]
            seen = start + np.flatnonzero(overlap((x, y, x, y), grown(view.box, max(look.size))))
            if not len(seen):
                continue
            at = np.array([x, y])
            pieces.add_warnings(self._bodies, self._overhead, self._sprites, moment, pack, at)
            x, y = xs[seen], ys[seen]
            facing, frame, heading = crowd.pose(pack.breed, seen, game.seconds)
            flash = (crowd.flash_until[seen] > game.ticks) * _FLASH * moment.running
            lift = floor_of(game, pack.breed) * STOREY
            for shown, some, frames in crowd_poses(moment, crowd, pack.breed, seen, frame):
                self._sprites.add(
                    self._bodies,
                    shown,
                    (x[some], y[some]),
                    (facing[some], frames, heading[some]),
                    view.zoom,
                    flash=flash[some],
                    foot=foot_of(grid, y[some], pack.breed.half[1]) + lift,
                )
            has_own_bar = any(pack.breed in each.breeds for each in game.place.index.bosses)
            if pack.breed.health >= _TOUGH_HEALTH and not has_own_bar:
                share = crowd.health[seen] / pack.breed.health
                hurt, top = share < 1, y - look.lift - look.size[1] / 2
                bars = x[hurt], top[hurt], share[hurt]
                indicators.add_health_bars(self._overhead, *bars, look.size[0], grain_of(grid))

    def add_player(self, moment: FrameTime, view: Viewport, player: Player) -> None:
        if not player.in_play:
            return
        game, grid, figure = moment.game, moment.grid, player.figure
        look, frame = player_pose(moment, player, figure.frame_at(game.seconds))
        pose, tint = (figure.facing, frame, figure.heading), (255, 255, 255)
        if player.index:
            tint = _RIVAL_TINTS[(player.index - 1) % len(_RIVAL_TINTS)]
            look = dyed(look, tint)
        hurt = moment.running and game.ticks < player.hurt_until
        safe = moment.running and game.ticks < player.safe_until
        blinks = safe and not hurt and game.ticks // _BLINK_TICKS % 2
        alphas = (_BLINK_ALPHA, 0) if blinks else (255, _GHOST_ALPHA)
        height = math.sin(moment.hop(player) * math.pi) * _HOP_TILES * grid.unit
        for x, y in _places(moment, player):
            # Rounded as the camera rounds, or the player would tremble while it follows.
            x, y = round(x * view.zoom) / view.zoom, round(y * view.zoom) / view.zoom
            foot = foot_of(grid, y, player.half[1]) + height  # a hop clears what it goes over
            foot += shown_floor(game, player) * STOREY
            for quads, alpha in zip((self._bodies, self._ghosts), alphas, strict=True):
                style = {"colour": (255, 255, 255, alpha), "flash": hurt * _FLASH, "foot": foot}
                self._sprites.add(quads, look, (x, y - height), pose, view.zoom, **style)
            middle = x, y - height - player.look.lift
            if until := player.powers.get("shield"):
                ticks_left = until - game.ticks
                indicators.add_shield(
                    self._bodies, moment, middle, player.look, ticks_left, foot + 1
                )
            if len(game.players) > 1:
                top = middle[1] - player.look.size[1] / 2
                indicators.add_pennant(self._overhead, (x, top), tint, grain_of(grid))

    def add_shots(self, moment: FrameTime) -> None:
        sprites, grid = [], moment.grid
        for shot in moment.game.place.shots:
            figure, (x, y), (dx, dy) = shots.figure_of(moment.game, shot), shot.position, shot.moved
            x, y = grid.pixel_to_canvas(x - dx * moment.lag, y - dy * moment.lag)
            frame = figure.frame_at(moment.seconds)
            foot = y + grid.unit / 2 + shot.floor * STOREY
            sprites.append((figure.look, frame, x, y, figure.heading, foot))
        self._sprites.add_turned(self._glowing, sprites)


def _places(moment: FrameTime, player: Player) -> Iterator[Point]:
    """On the canvas: where a player is, and where it shows too as it straddles a wrapping edge."""
    (x, y), grid = moment.position(player), moment.grid
    yield grid.pixel_to_canvas(x, y)
    if moment.game.level.setting.edges == "wrap":
        left, top, right, bottom = grid.bounds
        reach_x, reach_y = player.look.hit_extent("pixels")
        across = (right - left) * ((x - reach_x < left) - (x + reach_x > right))
        down = (bottom - top) * ((y - reach_y < top) - (y + reach_y > bottom))
        for dx, dy in {(across, 0), (0, down), (across, down)} - {(0, 0)}:
            yield grid.pixel_to_canvas(x + dx, y + dy)
