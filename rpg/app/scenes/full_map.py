"""The full map of what is explored."""

import numpy as np

from rpg import language
from rpg.app.app import App
from rpg.app.controls import DIRECTIONS
from rpg.app.playthrough import Playthrough
from rpg.app.scene import Scene
from rpg.app.scenes.menu import HEADING_HEIGHT
from rpg.language import _
from rpg.sim.scene_effects import Quest
from rpg.store.explored import CHUNK, map_cells
from rpg.view.ui import font
from rpg.view.ui.batch import FRAME, UiBatch
from rpg.view.ui.colours import AMBER, GOLD, INK, PAPER, faded
from rpg.view.ui.explored_map import ExploredMap, cell_size, explored_chunks, player_cell
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.quest_places import open_quests, quest_cell

_MAX_DOTS = 8  # across one cell
_WHOLE_MAP_CELLS = 160  # a map up to this wide is shown whole, and not just what is explored
_PAN_DOTS = 24


class MapScene(Scene):
    def __init__(
        self, app: App, playthrough: Playthrough, picture: ExploredMap, quest: Quest | None = None
    ) -> None:
        """The step of the `quest` is spelt out, or else that of the latest one."""
        self.app, self._picture = app, picture
        self._playthrough, game = playthrough, playthrough.game
        chunks = explored_chunks(game, playthrough.explored)
        self._quest = quest or next(iter(open_quests(game)), None)
        marks = filter(None, (quest_cell(game, each) for each in open_quests(game)))
        corners = np.array([player_cell(game), *marks, *(chunk.corner for chunk in chunks)])
        low, high = corners.min(axis=0), corners.max(axis=0) + CHUNK
        first, last = np.reshape(map_cells(game.level), (2, 2))
        if not game.library.world_of(game.level) and max(last - first) <= _WHOLE_MAP_CELLS:
            low, high = first, last
        self._middle, self._span = (low + high) / 2, high - low + 1
        self._centre = self._middle
        self._magnified = 1
        self._dots = 1.0

    def on_menu_action(self, action: str) -> None:
        if action in DIRECTIONS:
            self._centre = self._centre + np.multiply(DIRECTIONS[action], _PAN_DOTS / self._dots)
        elif action in ("zoom_in", "confirm") and self._dots < _MAX_DOTS:
            if self._magnified == 1:
                self._centre = np.array(player_cell(self._playthrough.game))
            self._magnified *= 2
        elif action in ("zoom_out", "confirm"):
            self._magnified = max(1, self._magnified // 2) if action == "zoom_out" else 1
            if self._magnified == 1:
                self._centre = self._middle
        elif action in ("back", "map"):
            self.app.pop()

    def on_scroll(self, notches: int) -> None:
        self.on_menu_action("zoom_in" if notches > 0 else "zoom_out")

    def on_click(self, x: float, y: float) -> None:
        self.app.pop()

    def draw(self, ui: UiBatch) -> None:
        game, explored = self._playthrough.game, self._playthrough.explored
        ui.cover(faded(INK, 0.55))
        ui.headline(language.text(game.level.setting.place) or _("Map"), 4, GOLD)
        top = 4 + HEADING_HEIGHT
        area = Rect(8, top, ui.width - 16, ui.height - top - 18)
        ui.panel(area)
        area = area.inset(FRAME + 1)
        if self._quest:
            step = font.wrap(language.text(self._quest.step), area.width - 8, max_lines=2)
            area = area._replace(height=area.height - len(step) * font.LINE_HEIGHT - 4)
            ui.lines(step, area.centre_x, area.bottom + 2, AMBER, align=CENTRE)
        pixels = min(np.divide(area[2:], self._span * cell_size(game.level, 1))) * ui.scale
        self._dots = min(_MAX_DOTS, (int(pixels) or pixels) / ui.scale * self._magnified)
        centre = tuple(self._centre)
        self._picture.draw(ui, game, explored, area, centre, self._dots, 0.03, self._quest)
        key_names = self.app.controls.bindings.key_names
        zoom = {"plus": key_names("zoom_in"), "minus": key_names("zoom_out")}
        hint = _("Arrows move   {plus} and {minus} zoom   Esc closes", **zoom)
        ui.text(hint, area.centre_x, ui.height - 15, PAPER, align=CENTRE, outline=True)
