"""The small map in the top right corner."""

from rpg.sim.game import Game
from rpg.space.camera import Camera
from rpg.store.explored import Explored, map_cells
from rpg.view.ui.batch import FRAME, UiBatch
from rpg.view.ui.colours import INK
from rpg.view.ui.explored_map import ExploredMap, cell_size, player_cell
from rpg.view.ui.hud import MARGIN
from rpg.view.ui.layout import Rect

_SIZE = 56, 42


def wants_minimap(game: Game, camera: Camera) -> bool:
    """A game with a title has one, on maps of which the window shows well under half."""
    left, top, right, bottom = camera.limits
    shown = min(right - left, camera.size[0] / camera.zoom)
    shown *= min(bottom - top, camera.size[1] / camera.zoom)
    return bool(game.library.start.setting.title) and (right - left) * (bottom - top) > 2.5 * shown


def draw_minimap(ui: UiBatch, picture: ExploredMap, game: Game, explored: Explored, y: int) -> None:
    width, height = _SIZE
    area = Rect(ui.width - MARGIN - FRAME - width, y + FRAME, width, height)
    ui.panel(area.inset(-FRAME))
    ui.fill(area, INK)
    centre, size = list(player_cell(game)), cell_size(game.level, 1)
    if not game.library.world_of(game.level):
        cells = map_cells(game.level)
        for axis in (0, 1):
            first, last, half = cells[axis], cells[axis + 2], _SIZE[axis] / size[axis] / 2
            fits = last - first <= 2 * half
            centre[axis] = (
                (first + last) / 2 if fits else min(max(centre[axis], first + half), last - half)
            )
    picture.draw(ui, game, explored, area, (centre[0], centre[1]), 1, 0.002)
