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
from rpg.view.stage.low_res_texture import LowResTexture
from rpg.view.stage.shadows import RAYS, cast
from rpg.view.stage.visible_maps import VisibleMap
from rpg.view.viewport import Viewport

_LANTERN_COLOUR = (255, 226, 176)
_LANTERN_FLICKER = 0.06
# The texture holds half the light, so that a lamp can make things brighter than they are by day.
_PEAK = 1.2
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
        """Lamps with equal keys cast the same shadows."""
        return self.walls, *map(math.floor, self.position), self.radius, self.mounted


class Lighting:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self._low_res = LowResTexture(ctx)
        self._casts: dict[object, Texture2D] = {}

    def draw(
        self, moment: FrameTime, view: Viewport, shown: Sequence[VisibleMap], ambient: Floats
    ) -> None:
        if ambient.min() > 0.995:
            self._casts = {}
            return
        ctx, lamps = self.ctx, [*_lamps(moment, view, shown), *_lanterns(moment)]
        # Only these lamps' shadows are kept, so that no far map's walls are held.
        self._casts = {lamp.key: self._casts.get(lamp.key) or self._cast(lamp) for lamp in lamps}
        with self._low_res.painting(view, grain_of(moment.grid)) as target:
            red, green, blue = (ambient / 2).tolist()
            target.clear(color_normalized=(red, green, blue, 0.5))
            for lamp in lamps:
                self._shine(lamp, ambient, moment.seconds)
        self._low_res.draw(view, (ctx.DST_COLOR, ctx.SRC_COLOR), ceiling=_CEILING / 2)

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
        self._casts[lamp.key].use(0)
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
        for light in each.drawable.lights.near(each.own_view(view).box):
            if isinstance(light, Light) and light.id not in each.drawable.absent:
                where = each.walls(moment.game), grid, light.position, each.offset
                radius = light.radius * grid.unit
                yield Lamp(*where, radius, light.colour[:3], light.flicker, light.id)


def _lanterns(moment: FrameTime) -> Iterator[Lamp]:
    game, grid = moment.game, moment.grid
    if game.rules.lantern and Terms(game.rules.lantern_requires).applies(game.counters):
        radius = game.rules.lantern * grid.unit
        for player in game.players:
            where = game.walls, grid, moment.position(player), (0, 0)
            yield Lamp(*where, radius, _LANTERN_COLOUR, _LANTERN_FLICKER, player.index, False)
