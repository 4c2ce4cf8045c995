"""Draws the sky's particles, fog, gloom and lightning."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import numpy as np
from arcade.gl import Context, Texture2D

from rpg import shipped
from rpg.level.looks import Look
from rpg.level.sprite_sheets import load_sheet
from rpg.space.arrays import Floats
from rpg.tiled.model import Point
from rpg.view.gpu import OVER, run_pass, tint_screen
from rpg.view.quads import BOTTOM_CENTRE, Quads
from rpg.view.stage.low_res_texture import LowResTexture
from rpg.view.stage.sprites import Sprites
from rpg.view.stage.weather.particles import Particles, ParticlesInView
from rpg.view.stage.weather.state import WeatherState
from rpg.view.viewport import Viewport

_GLOOM = {"rain": 0.2, "storm": 0.4}
_GLOOM_COLOUR = (0.07, 0.1, 0.22)
# Where each of the seven flakes gives way to the next, by nearness: most are far and small.
_FLAKE_SHARES = (0.4, 0.68, 0.84, 0.89, 0.93, 0.965)
# A shade lies less than a pixel of art below its flake, so each pixel is cut into rows.
_FLAKE_ROWS, _SHADE_DROP_ROWS = 5, 3
_SHADE_TINT = (0.35, 0.43, 0.63, 0.5)
_STREAK = np.array([[(255, 255, 255, alpha)] for alpha in (60, 120, 190, 255)], np.uint8)
_CLOUD_TEXELS = 128
_CLOUD_PIXELS = 768  # of art, before the fog's pattern repeats
_CLEARING_PIXELS = 80


class WeatherRenderer:
    def __init__(self, sprites: Sprites) -> None:
        self.ctx = sprites.atlas.ctx
        self._sprites, self._quads = sprites, Quads(sprites.atlas)
        self._low_res = LowResTexture(self.ctx)
        self._steps: list[Callable[[], None]] = []

    def begin(self) -> None:
        self._steps.clear()

    def draw(self) -> None:
        """What has been added since `begin`."""
        for step in self._steps:
            step()

    def add_particles(
        self, sky: WeatherState, view: Viewport, grain: float, behind_seconds: float
    ) -> None:
        """`view` is of the world's canvas."""
        gloom = sum(each * min(sky.strengths.get(kind, 0), 1.3) for kind, each in _GLOOM.items())
        self._steps.append(partial(tint_screen, self.ctx, _GLOOM_COLOUR, gloom))
        # Here a pixel is one of the art.
        view = Viewport(
            view.left / grain, view.top / grain, view.zoom * grain, view.width, view.height
        )
        self._quads.clear()
        size = view.width / view.zoom, view.height / view.zoom
        for kind, field in sky.fields.items():
            field.fill(size, sky.strengths.get(kind, 0))
            if not len(field):
                continue
            seen = field.in_view((view.left, view.top), behind_seconds)
            if kind == "snow":
                self._add_snow(seen, view.zoom)
            elif kind == "leaves":
                self._add_leaves(seen)
            else:
                self._add_rain(seen, field, sky.wind)
        self._steps.append(partial(self._quads.draw, view))

    def add_fog(
        self, sky: WeatherState, view: Viewport, grain: float, player: Point, seconds: float
    ) -> None:
        """`view` and `player` are on the world's canvas."""
        if "fog" not in sky.strengths:
            return
        low_res, blown = self._low_res, sky.blown
        drift = -blown - 5 * seconds, seconds, -2.6 * blown - 18 * seconds, -2 * seconds
        with low_res.painting(view, grain):
            _clouds(self.ctx).use(0)
            clearing = *player, _CLEARING_PIXELS * grain
            run_pass(
                self.ctx,
                "fog.frag",
                None,
                span=low_res.box,
                drift=[each / _CLOUD_PIXELS % 1 for each in drift],
                scale=low_res.texel / grain / _CLOUD_PIXELS,
                thickness=0.85 * sky.strengths["fog"],
                clearing=[each / low_res.texel for each in clearing],
            )
        self._steps.append(partial(low_res.draw, view, OVER))

    def _add_snow(self, seen: ParticlesInView, zoom: float) -> None:
        pose = 0, np.searchsorted(_FLAKE_SHARES, seen.nearness), 0
        colour = _tinted((255, 255, 255), seen.alpha * (0.7 + 0.3 * seen.nearness))
        self._sprites.add(
            self._quads, _shaded_flakes(), (seen.x, seen.y), pose, zoom, colour=colour
        )

    def _add_leaves(self, seen: ParticlesInView) -> None:
        leaves = self._sprites.regions(_look("leaves").sheet)[0]
        self._quads.add(
            seen.x,
            seen.y,
            leaves[(seen.nearness * 997).astype(int) % len(leaves)],
            mirror=np.sin(seen.phase) < 0,
            rotation=(np.abs(np.sin(seen.phase)) < 0.4) * 90,
            colour=_tinted((255, 255, 255), seen.alpha),
        )

    def _add_rain(self, seen: ParticlesInView, field: Particles, wind: float) -> None:
        landed, flying = seen.landed, ~seen.landed
        splashes = self._sprites.regions(_look("splash").sheet)[0]
        frames = np.minimum(seen.rested[landed] * len(splashes), len(splashes) - 1).astype(int)
        colour = _tinted((255, 255, 255), seen.alpha[landed] * 0.65 * seen.nearness[landed])
        self._quads.add(seen.x[landed], seen.y[landed] - 2, splashes[frames], colour=colour)
        nearness, speed = seen.nearness[flying], sum(field.fall.speeds) / 2
        self._quads.add(
            seen.x[flying],
            seen.y[flying],
            self._quads.atlas.add("streak", _STREAK),
            size=np.column_stack([0.6 + 0.4 * nearness, speed * (0.03 + 0.025 * nearness)]),
            anchor=BOTTOM_CENTRE,
            rotation=-math.degrees(math.atan2((field.fall.lean + wind) * 0.9, speed)),
            colour=_tinted((205, 225, 255), seen.alpha[flying] * (0.4 + 0.45 * nearness)),
        )


@cache
def _look(name: str) -> Look:
    sheet = load_sheet(shipped.named("sprite")[name])
    return Look(sheet, sheet.size)


@cache
def _shaded_flakes() -> Look:
    """A shade under each flake keeps it in sight over snowy ground. One quad draws them both."""
    sheet = _look("snow").sheet
    with_room = np.pad(sheet.frames, [(0, 0), (0, 0), (0, 1), (0, 0), (0, 0)])
    flakes = with_room.repeat(_FLAKE_ROWS, axis=2)
    shades = (np.roll(flakes, _SHADE_DROP_ROWS, axis=2) * _SHADE_TINT).astype(np.uint8)
    frames = np.where(flakes[..., 3:], flakes, shades)
    return Look(replace(sheet, frames=frames), (sheet.size[0], sheet.size[1] + 1))


def _tinted(colour: tuple[int, int, int], alpha: Floats) -> Floats:
    return np.column_stack([np.broadcast_to(colour, (len(alpha), 3)), alpha * 255])


@cache
def _clouds(ctx: Context) -> Texture2D:
    """Noise with its fine detail filtered out, which tiles because its waves do."""
    waves = np.fft.fftfreq(_CLOUD_TEXELS, 1 / _CLOUD_TEXELS)
    frequency = np.hypot(waves, waves[:, None])
    noise = np.random.default_rng(7).normal(size=frequency.shape)
    clouds = np.fft.ifft2(np.fft.fft2(noise) * (frequency > 1) / (1 + (frequency / 4) ** 2.6)).real
    texels = np.clip(128 + clouds / clouds.std() * 48, 0, 255).astype(np.uint8)
    return ctx.texture(texels.shape, components=1, data=texels.tobytes())
