"""Explosions, slashes, shots and weather particles: square frames in a row."""

import math

import numpy as np

from art.picture import Picture, grids, sheet


def cloud(size: int, spread: float, radius: float, tones: str, rise: float = 0) -> Picture:
    """A ring of billows; a small spread closes it into one ball."""
    frame = Picture(size, size)
    for index, scale in enumerate((1, 0.75, 0.95, 0.7, 1, 0.8, 0.9)):
        angle = 4.2 + index * math.tau / 7
        x, y = size / 2 + spread * math.cos(angle), size / 2 + spread * math.sin(angle)
        frame.ball(x, y - rise, radius * scale, radius * scale, tones)
    return frame


def burst(size: int, inner: float, outer: float, tones: str) -> Picture:
    """Eight rays, the diagonal ones shorter, that start `inner` pixels from the centre."""
    frame = Picture(size, size)
    dx, dy = frame.x + 0.5 - size / 2, frame.y + 0.5 - size / 2
    distance, angle = np.hypot(dx, dy), np.arctan2(dy, dx)
    reach = outer * (0.3 + 0.7 * np.cos(4 * angle) ** 4 * (0.85 + 0.15 * np.cos(4 * angle)))
    for depth, tone in enumerate(tones):
        frame.fill((distance < reach * (1 - depth / len(tones))) & (distance >= inner), tone)
    return frame


def explosion() -> list[Picture]:
    return [
        burst(32, 0, 10, "Zw"),
        burst(32, 0, 16, "YZw").paste(cloud(32, 3, 4.5, "Zww")),
        cloud(32, 6.5, 6.5, "CYZ").ball(16, 16, 7, 7, "Zww").outline("B"),
        cloud(32, 8.5, 6.5, "BCY").ball(16, 16, 7, 7, "YZw").outline("A"),
        cloud(32, 9.5, 5.5, "ABD").paste(cloud(32, 4, 3.5, "CYZ")).outline("m"),
        cloud(32, 10, 4.6, "k12", 1).paste(cloud(32, 5, 1.8, "BCY", 1)),
        cloud(32, 11, 3.2, "123", 2),
        cloud(32, 12, 1.7, "234", 3),
    ]


def puff() -> list[Picture]:
    steps = ((1.5, 2.5), (3.2, 3.4), (4.5, 2.8), (5.5, 2), (6.5, 1.2))
    return [cloud(16, spread, radius, "uxw") for spread, radius in steps]


def slash(start: float, end: float, thickness: float) -> Picture:
    """Part of an arc across the top; its ends run from 0 (left) to 1 (right)."""
    frame = Picture(24, 24)
    dx, dy = frame.x - 11.5, frame.y - 15.5
    along = ((np.arctan2(dx, -dy) / 2.9 + 0.5) - start) / (end - start)
    width = thickness * np.sin(np.clip(along, 0, 1) ** 1.6 * np.pi)
    depth = 12 - np.hypot(dx, dy * 0.88)
    for share, tone in ((1, "K"), (0.8, "L"), (0.5, "w")):
        frame.fill((depth > 0) & (depth < width * share), tone)
    return frame


def build() -> None:
    effects = {
        **grids("effects"),
        "explosion": explosion(),
        "puff": puff(),
        "slash": [slash(0, 0.45, 4), slash(0, 0.85, 6), slash(0.15, 1, 5), slash(0.55, 1, 2)],
        "spark": [burst(16, *step, "YZw") for step in ((0, 5), (0, 8), (3, 9), (6, 9))],
    }
    for name, frames in effects.items():
        sheet(frames).save(f"sprites/effects/{name}.png")
