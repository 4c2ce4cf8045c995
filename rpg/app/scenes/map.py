"""The full map, and the minimap in the corner."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from rpg.app.controls import WAYS
from rpg.app.scenes.scene import HEADING_HEIGHT, Scene
from rpg.sim.game import Game
from rpg.space.camera import Camera
from rpg.store.explored import CHUNK, map_cells
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.chart import cell_size, pieces, player_cell
from rpg.view.ui.colours import GOLD, INK, PAPER, faded
from rpg.view.ui.hud import MARGIN
from rpg.view.ui.layout import CENTRE, Rect

if TYPE_CHECKING:
    from rpg.app.scenes.play import PlayScene

_MINIMAP = 56, 42
_FRAME = 4  # of a panel's border, the part that is not plain
_MOST_DOTS = 8  # a cell
_WHOLE_MAP_CELLS = 160  # a map up to this wide is shown whole, and not just what is explored
_PAN_DOTS = 24


def wants_minimap(game: Game, camera: Camera) -> bool:
    """A game with a title has one, on maps of which the window shows well under half."""
    left, top, right, bottom = camera.limits
    shown = min(right - left, camera.size[0] / camera.zoom)
    shown *= min(bottom - top, camera.size[1] / camera.zoom)
    return bool(game.library.start.setting.title) and (right - left) * (bottom - top) > 2.5 * shown


def draw_minimap(canvas: Canvas, play: PlayScene, y: int) -> None:
    game, (width, height) = play.playthrough.game, _MINIMAP
    area = Rect(canvas.width - MARGIN - _FRAME - width, y + _FRAME, width, height)
    canvas.panel(area.inset(-_FRAME))
    canvas.fill(area, INK)
    centre, size = list(player_cell(game)), cell_size(game.level, 1)
    if not game.library.world_of(game.level):
        cells = map_cells(game.level)
        for axis in (0, 1):
            first, last, half = cells[axis], cells[axis + 2], _MINIMAP[axis] / size[axis] / 2
            fits = last - first <= 2 * half
            centre[axis] = (
                (first + last) / 2 if fits else min(max(centre[axis], first + half), last - half)
            )
    play.chart.draw(canvas, game, play.playthrough.explored, area, (centre[0], centre[1]), 1, 0.002)


class MapScene(Scene):
    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.window)
        self._play, game = play, play.playthrough.game
        corners = np.array(
            [player_cell(game), *(each.corner for each in pieces(game, play.playthrough.explored))]
        )
        low, high = corners.min(axis=0), corners.max(axis=0) + CHUNK
        first, last = np.reshape(map_cells(game.level), (2, 2))
        if not game.library.world_of(game.level) and max(last - first) <= _WHOLE_MAP_CELLS:
            low, high = first, last
        self._middle, self._span = (low + high) / 2, high - low + 1
        self._centre = self._middle.copy()
        self._magnified = 1
        self._dots = 1.0

    def navigate(self, action: str) -> None:
        if action in WAYS:
            self._centre += np.multiply(WAYS[action], _PAN_DOTS / self._dots)
        elif action in ("zoom_in", "confirm") and self._dots < _MOST_DOTS:
            if self._magnified == 1:
                self._centre = np.array(player_cell(self._play.playthrough.game))
            self._magnified *= 2
        elif action in ("zoom_out", "confirm"):
            self._magnified = max(1, self._magnified // 2) if action == "zoom_out" else 1
            if self._magnified == 1:
                self._centre = self._middle.copy()
        elif action in ("back", "map"):
            self.window.pop()

    def scroll(self, notches: int) -> None:
        self.navigate("zoom_in" if notches > 0 else "zoom_out")

    def click(self, x: float, y: float) -> None:
        self.window.pop()

    def draw(self, canvas: Canvas) -> None:
        playthrough = self._play.playthrough
        level = playthrough.game.level
        canvas.veil(faded(INK, 0.55))
        canvas.headline(level.setting.place or "Map", 4, GOLD)
        top = 4 + HEADING_HEIGHT
        area = Rect(8, top, canvas.width - 16, canvas.height - top - 18)
        canvas.panel(area)
        area = area.inset(_FRAME + 1)
        canvas.fill(area, INK)
        pixels = min(np.divide(area[2:], self._span * cell_size(level, 1))) * canvas.scale
        self._dots = min(_MOST_DOTS, (int(pixels) or pixels) / canvas.scale * self._magnified)
        centre = self._centre[0], self._centre[1]
        self._play.chart.draw(
            canvas, playthrough.game, playthrough.explored, area, centre, self._dots, 0.03
        )
        spoken = self.window.controls.bindings.spoken
        hint = f"Arrows move   {spoken('zoom_in')} and {spoken('zoom_out')} zoom   Esc closes"
        canvas.text(hint, area.middle, canvas.height - 15, PAPER, align=CENTRE, outline=True)
