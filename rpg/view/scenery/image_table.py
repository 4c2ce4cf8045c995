"""The images that a map uses, and the frame that each shows."""

from bisect import bisect_left
from collections.abc import Hashable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from rpg.pacing import pause
from rpg.recent import Recent
from rpg.tiled.images import ImageSource
from rpg.tiled.model import MapData, Tile, Tileset
from rpg.view.atlas import Atlas, AtlasRegion

_DECODED_BYTES = 32 << 20


class SharedArt:
    """An atlas for many maps, so that the rooms of a world decode and store a tileset once."""

    def __init__(self, ctx: Context) -> None:
        self.atlas = Atlas(ctx)
        self._decoded = Recent[ImageSource, NDArray[np.uint8]](_DECODED_BYTES)

    def pixels(self, image: ImageSource) -> NDArray[np.uint8]:
        if (pixels := self._decoded.get(image)) is None:
            pixels = image.pixels()
            self._decoded.keep(image, pixels, pixels.nbytes)
        return pixels


class _Animation(NamedTuple):
    ends_ms: tuple[int, ...]
    loops: bool

    def frame_at(self, time_ms: float) -> int:
        # Tiled moves on only once a frame's time is exceeded, not when it is reached.
        if self.loops and time_ms > 0:
            time_ms = time_ms % self.ends_ms[-1] or self.ends_ms[-1]
        return min(bisect_left(self.ends_ms, time_ms), len(self.ends_ms) - 1)


class ImageTable:
    """Numbers each image. `regions[number]` is where its present frame is in the atlas."""

    def __init__(self, art: SharedArt, source: MapData) -> None:
        self.atlas, self.pixels, self.source = art.atlas, art.pixels, source
        self.regions = np.empty((0, 4))
        self._frames: list[list[AtlasRegion]] = []
        self._numbers: dict[Hashable, int] = {}
        self._animations: dict[_Animation, list[int]] = {}
        self._showing: dict[_Animation, int] = {}

    def add_image(self, key: Hashable, pixels: NDArray[np.uint8]) -> int:
        if key not in self._numbers:
            self._numbers[key] = len(self._frames)
            self._frames.append([self.atlas.add(key, pixels)])
        return self._numbers[key]

    def add_placeholder(self, width: int, height: int) -> int:
        return self.add_image(("placeholder", width, height), _placeholder(width, height))

    def add_tile(self, tileset: Tileset, tile: Tile) -> int:
        key = (tileset, tile.id)
        if key not in self._numbers:
            number = self._numbers[key] = len(self._frames)
            shown = [tileset.tile(tile_id) or tile for tile_id, _ in tile.frames] or [tile]
            self._frames.append([self._region(one) for one in shown])
            if len(shown) > 1:
                self._animations.setdefault(_animation_of(tile), []).append(number)
        return self._numbers[key]

    def _region(self, tile: Tile) -> AtlasRegion:
        pause()
        key = tile.image, tile.rect
        return self.atlas[key] if key in self.atlas else self.atlas.add(key, self.tile_pixels(tile))

    def tile_pixels(self, tile: Tile) -> NDArray[np.uint8]:
        x, y, width, height = tile.rect
        cut = self.pixels(tile.image)[max(y, 0) : y + height, max(x, 0) : x + width]
        return cut if cut.size else np.zeros((1, 1, 4), np.uint8)

    def finish(self) -> None:
        """Call once everything is added."""
        self.regions = np.array([frames[0] for frames in self._frames], float).reshape(-1, 4)

    def show(self, time_ms: float) -> None:
        for animation, numbers in self._animations.items():
            frame = animation.frame_at(time_ms)
            if frame != self._showing.get(animation, 0):
                self._showing[animation] = frame
                # A new array each time lets a compositor see what has changed since it last looked.
                self.regions = self.regions.copy()
                self.regions[numbers] = [self._frames[number][frame] for number in numbers]


def _animation_of(tile: Tile) -> _Animation:
    durations = [duration for _, duration in tile.frames]
    # An animation stays for good on a frame that has no duration.
    stop = next((index for index, duration in enumerate(durations) if duration <= 0), None)
    if stop is None:
        return _Animation(tuple(accumulate(durations)), loops=True)
    return _Animation(tuple(accumulate([*durations[:stop], 0])), loops=False)


@lru_cache(maxsize=16)
def _placeholder(width: int, height: int) -> NDArray[np.uint8]:
    """A dark box with a red border and cross."""
    width, height = min(max(width, 1), 256), min(max(height, 1), 256)
    y, x = np.ogrid[:height, :width]
    cross = np.abs(np.abs(2 * x + 1 - width) * height - np.abs(2 * y + 1 - height) * width)
    red = (cross <= max(width, height)) | (x == 0) | (x == width - 1) | (y == 0) | (y == height - 1)
    return np.where(red[..., None], (255, 0, 0, 255), (0, 0, 0, 128)).astype(np.uint8)
