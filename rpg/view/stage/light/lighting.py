"""Darkness, and the lamps that shine in it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from arcade.gl import Context, Texture2D

from rpg.content.light import Light
from rpg.level.counters import Terms
from rpg.level.looks import grain_of
from rpg.space.arrays import Floats
from rpg.space.grid import Grid, shifted
from rpg.space.walls import Walls
from rpg.tiled.model import Point
from rpg.view.gpu import ADD, new_texture, run_pass
from rpg.view.stage.frame_time import FrameTime
from rpg.view.stage.light.shadows import RAYS, cast
from rpg.view.stage.low_res_texture import LowResTexture
from rpg.view.stage.visible_maps import VisibleMap
from rpg.view.viewport import Viewport

_LANTERN_COLOUR = (255, 226, 176)
_LANTERN_FLICKER = 0.06
# The texture holds half the light, so that a lamp can make things brighter than they are by day.
_PEAK = 1.2
_RECAST_A_FRAME = 2
_CEILING = 1.3  # where lamps overlap, more would bleach the art


class Lamp(NamedTuple):
    walls: Walls
    grid: Grid
    position: Point  # in its own map's pixel space
    offset: Point  # of that map's canvas
    radius: float  # pixels
    colour: Sequence[int]
    flicker: float
    seed: int
    mounted: bool = True

    @property
    def key(self) -> object:
        """Among the same walls, lamps with equal keys cast the same shadows."""
        return self.grid, *map(math.floor, self.position), self.radius, self.mounted


class Lighting:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self._low_res = LowResTexture(ctx)
        self._casts: dict[object, tuple[Walls, Texture2D]] = {}
        self._is_dark = False

    def draw(
        self, moment: FrameTime, view: Viewport, shown: Sequence[VisibleMap], ambient: Floats
    ) -> None:
        self._is_dark = ambient.min() <= 0.995
        if not self._is_dark:
            self._casts = {}
            return
        lamps = [*_lamps(moment, view, shown), *_lanterns(moment, shown)]
        self._cast_shadows(lamps)
        with self._low_res.painting(view, grain_of(moment.grid)) as target:
            red, green, blue = (ambient / 2).tolist()
            target.clear(color_normalized=(red, green, blue, 0.5))
            for lamp in lamps:
                self._shine(lamp, ambient, moment.seconds)
        self.draw_again(view)

    def draw_again(self, view: Viewport) -> None:
        """The light that was last worked out, for the same view."""
        if self._is_dark:
            self._low_res.draw(view, (self.ctx.DST_COLOR, self.ctx.SRC_COLOR), _CEILING / 2)

    def _cast_shadows(self, lamps: list[Lamp]) -> None:
        """When the walls change the lamps follow a few each frame, so that a gate stalls none."""
        # Only these lamps' shadows are kept, so that no far map's walls are held.
        before, self._casts, recast = self._casts, {}, 0
        for lamp in lamps:
            kept = before.get(lamp.key)
            if kept and kept[0] is not lamp.walls and recast < _RECAST_A_FRAME:
                kept, recast = None, recast + 1
            self._casts[lamp.key] = kept or (lamp.walls, self._cast(lamp))

    def _cast(self, lamp: Lamp) -> Texture2D:
        reaches = cast(lamp.walls, lamp.position, lamp.radius, lamp.grid.unit, mounted=lamp.mounted)
        data = reaches.astype(np.float32).tobytes()
        return new_texture(self.ctx, (RAYS, 1), components=2, dtype="f4", data=data)

    def _shine(self, lamp: Lamp, ambient: Floats, seconds: float) -> None:
        low_res, grid = self._low_res, lamp.grid
        left, top, right, bottom = low_res.box
        on_canvas = shifted(grid.circle_to_canvas(lamp.position, lamp.radius), *lamp.offset)
        box = np.divide(on_canvas, low_res.texel)
        scale = low_res.texel / lamp.radius
        # In steps, like the frames of a drawn flame.
        beat = int(seconds * 10) / 10 + lamp.seed * 1.7
        waver = lamp.flicker * (0.5 + 0.3 * math.sin(beat * 7.3) + 0.2 * math.sin(beat * 17.9))
        light = np.divide(lamp.colour, 255) * _PEAK * (1 - waver / 2)
        # A lamp fills the gap between the dark and its own colour, so it fades as the day comes.
        darkness = min(1, (1 - ambient.min()) * 2)
        self._casts[lamp.key][1].use(0)
        run_pass(
            self.ctx,
            "lamp.frag",
            ADD,
            area=(box - (left, top) * 2) / ((right - left, bottom - top) * 2) * 2 - 1,
            span=box,
            centre=(box[:2] + box[2:]) / 2,
            to_ground=(*grid.shift_to_pixel(scale, 0), *grid.shift_to_pixel(0, scale)),
            colour=np.maximum(light - ambient, 0) * darkness / 2,
            swell=1 - waver / 3,
            softness=scale,
        )


def _lamps(moment: FrameTime, view: Viewport, shown: Sequence[VisibleMap]) -> Iterator[Lamp]:
    for each in shown:
        grid = each.drawable.level.grid
        lights = each.drawable.lights.near(each.own_view(view).box)
        walls = each.tall_walls(moment.game) if lights else None
        for light in lights:
            if walls and isinstance(light, Light) and light.id not in each.drawable.absent:
                where = walls, grid, light.position, each.offset
                radius = light.radius * grid.unit
                yield Lamp(*where, radius, light.colour[:3], light.flicker, light.id)


def _lanterns(moment: FrameTime, shown: Sequence[VisibleMap]) -> Iterator[Lamp]:
    game, grid = moment.game, moment.grid
    if game.rules.lantern and Terms(game.rules.lantern_requires).applies(game.counters):
        radius = game.rules.lantern * grid.unit
        here = next(each for each in shown if each.drawable.level is game.level)
        for player in game.players:
            where = here.tall_walls(game, player.floor), grid, moment.position(player), (0, 0)
            yield Lamp(*where, radius, _LANTERN_COLOUR, _LANTERN_FLICKER, player.index, False)
