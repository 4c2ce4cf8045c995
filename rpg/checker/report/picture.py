"""The checked maps on one sheet, with the reachable ground and the problems marked."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from rpg.checker.report.backdrop import backdrop
from rpg.checker.run import Report
from rpg.level.level import Level
from rpg.space.arrays import Bools, Floats
from rpg.tiled.model import Point

_SHEET_SIDE = 4000  # pixels, about
_PANEL_SIDES = 200, 1400
_TILE_PIXELS = 32  # where there is room
_MARGIN = 24
_DOTTED_TILES = 3  # a wider object is an area, which a dot would not show
_PAPER, _INK = (24, 26, 32), (240, 240, 240)
_REACHED, _UNREACHED, _WALL = (40, 220, 90), (150, 60, 220), (10, 10, 14)
_MARKS = {"error": (255, 50, 50), "warning": (255, 200, 0)}
_KEY = {"reachable": _REACHED, "out of reach": _UNREACHED, "wall": (70, 70, 76)} | _MARKS


def draw(report: Report) -> Image.Image:
    """The report must have a map that opened."""
    across = math.ceil(math.sqrt(len(report.levels)))
    side = int(np.clip(_SHEET_SIDE // across, *_PANEL_SIDES))
    panels = [(level, _panel(report, level, side)) for level in report.levels.values()]
    corners, right, bottom = [], 640, _MARGIN
    for first in range(0, len(panels), across):
        x, y = _MARGIN, bottom + 2 * _MARGIN
        for _, panel in panels[first : first + across]:
            corners.append((x, y))
            x += max(panel.width, _PANEL_SIDES[0]) + _MARGIN
            right, bottom = max(right, x), max(bottom, y + panel.height)
    sheet = Image.new("RGB", (right, bottom + _MARGIN), _PAPER)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(15)
    for index, (name, colour) in enumerate(_KEY.items()):
        x = _MARGIN + index * 122
        pen.rectangle((x, 14, x + 14, 28), colour)
        pen.text((x + 20, 12), name, _INK, font)
    for (level, panel), (x, y) in zip(panels, corners, strict=True):
        sheet.paste(panel, (x, y))
        pen.text((x, y - 20), level.path.name, _INK, font)
    return sheet


def _panel(report: Report, level: Level, side: int) -> Image.Image:
    left, top, right, bottom = level.grid.canvas_bounds
    scale = min(_TILE_PIXELS / level.grid.unit, side / max(right - left, bottom - top, 1))
    size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    column, row = np.meshgrid(*(np.arange(each) + 0.5 for each in size))
    x, y = level.grid.canvas_to_pixel(column / scale + left, row / scale + top)
    low, high = np.floor([x.ravel(), y.ravel()]), np.floor([x.ravel(), y.ravel()]) + 1
    wall = level.walls.blocked(low[0], low[1], high[0], high[1]).reshape(x.shape)
    pixels = np.array(backdrop(level, size, scale).convert("RGB"), np.float32)
    tints = [(wall, _WALL, 0.55)]
    if level.path in report.reached:
        reached = _reached(report, level, x, y, scale) & ~wall
        tints += [(reached, _REACHED, 0.4), (~wall & ~reached, _UNREACHED, 0.55)]
    for where, colour, share in tints:
        pixels[where] += (colour - pixels[where]) * share
    panel = Image.fromarray(pixels.astype(np.uint8))
    pen, font = ImageDraw.Draw(panel), ImageFont.load_default(13)

    def spot(position: Point) -> Point:
        x, y = level.grid.pixel_to_canvas(*position)
        return min(max((x - left) * scale, 0), size[0]), min(max((y - top) * scale, 0), size[1])

    for thing in level.objects:
        if max(thing.source.width, thing.source.height) <= _DOTTED_TILES * level.grid.unit:
            pen.circle(spot(thing.position), 5, thing.editor_colour, _PAPER)
    # Errors last, so that they lie on top.
    for problem in sorted(report.problems, key=lambda each: each.severity, reverse=True):
        if problem.file == level.path and problem.position:
            (u, v), colour = spot(problem.position), _MARKS[problem.severity]
            pen.circle((u, v), 13, None, colour, 3)
            label = f"{problem.object or ''} {problem.code}".strip()
            width = pen.textlength(label, font)
            u = max(0, min(u - width / 2, size[0] - width))
            v += 14 if (problem.severity == "error" and v + 30 < size[1]) or v < 30 else -30
            pen.text((u, v), label, colour, font, stroke_width=2, stroke_fill=_PAPER)
    return panel


def _reached(report: Report, level: Level, x: Floats, y: Floats, scale: float) -> Bools:
    """The ground that the player's box can cover, which is more than its centre can."""
    graph, plots = report.reached[level.path]
    centres = np.isin(graph.plots.plot_at(x, y), list(plots))
    left, top, right, bottom = level.grid.box_to_canvas((0, 0, *graph.half))
    body = [2 * math.ceil(each * scale) + 1 for each in (bottom - top, right - left)]
    return ndimage.maximum_filter(centres, body)
