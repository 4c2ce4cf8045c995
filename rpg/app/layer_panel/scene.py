"""The layer panel's keys and mouse, and what it draws."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

from rpg.app.app import App
from rpg.app.controls import DIRECTIONS
from rpg.app.layer_panel import notes
from rpg.app.layer_panel.editor import Column, CorrectionEditor
from rpg.app.layer_panel.free_camera import FreeCamera
from rpg.app.layer_panel.map_marks import MapMarks
from rpg.app.layer_panel.notes import Note
from rpg.app.layer_panel.panel import TOOLS, LayerPanel
from rpg.app.layer_panel.picking import places_in, tile_at
from rpg.app.playthrough import Playthrough
from rpg.app.scene import Scene
from rpg.level.level import Level
from rpg.level.start import find_start
from rpg.tiled.errors import MapError
from rpg.tiled.model import Point
from rpg.view.stage import Stage
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import BLUE, GOLD, GREEN, PAPER, RED

_DRAG_DOTS = 4  # a press that moves less than this is a click


class LayerPanelScene(Scene):
    min_dots = 400, 300

    def __init__(self, app: App, playthrough: Playthrough, stage: Stage) -> None:
        self.app, self._playthrough, self._stage = app, playthrough, stage
        self._editor, self._camera = CorrectionEditor(playthrough), FreeCamera(stage)
        self.panel, self._marks = LayerPanel(), MapMarks(app.ui, stage)
        self._tool = TOOLS[0]
        self._uses_keys = False  # if so, `back` leaves the map before it closes the panel
        self._cursor: Point | None = None  # in pixel space, while the map has the focus
        self._pressed: Point | None = None  # where the left button went down, while it is down
        self._dragged_to: Point | None = None
        # A message is shown in place of the usual note, until the next input.
        self._message: Note | None = notes.WELCOME
        self._level: Level | None = None
        self._follow_level()

    def on_control(self, control: str) -> bool:
        if control == "TAB":
            self._message, self._uses_keys = None, True
            self._cursor = None if self._cursor else self._playthrough.game.player.position
        return control == "TAB"

    def on_menu_action(self, action: str) -> None:
        self._message = None
        if action in ("zoom_in", "zoom_out"):
            self._stage.camera.zoom_by(1 if action == "zoom_in" else -1)
        elif action == "no_clip" or (action == "back" and not (self._cursor and self._uses_keys)):
            self.app.pop()
        elif action == "quick_save":
            self._attempt(self._keep)
        elif action == "back":
            self._cursor = None
        elif action == "confirm":
            self._attempt(self._confirm)
            if not self._cursor and self.panel.focused_button in TOOLS:
                self._move_cursor(self._playthrough.game.player.position, 0, 0)
        elif action in DIRECTIONS and self._cursor:
            self._move_cursor(self._cursor, *DIRECTIONS[action])
        elif action in DIRECTIONS:
            self.panel.move_focus(*DIRECTIONS[action])

    def on_pointer_move(self, x: float, y: float) -> None:
        if self._pressed:
            self._drag(self._pressed, x, y)
            return
        self._uses_keys = False
        panel, before = self.panel, self._pointed_at
        if not panel.area.contains(x, y):
            self._cursor = self._camera.aimed().screen_to_pixel(*self.app.pointer)
        else:
            self._cursor = None
            panel.row, panel.column = panel.widget_at(x, y) or (panel.row, panel.column)
        if before != self._pointed_at:
            self._message = None

    def on_click(self, x: float, y: float) -> None:
        self._pressed = None  # the last release may have been outside the window
        self.on_pointer_move(x, y)
        self._message, self._pressed, self._dragged_to = None, (x, y), None
        if self.panel.widget_at(x, y):
            self._attempt(self._confirm)
        elif self.panel.scroll_bar.contains(x, y):
            self.panel.drag_scroll_bar(y)

    def _drag(self, pressed: Point, x: float, y: float) -> None:
        if self.panel.scroll_bar.contains(*pressed):
            self.panel.drag_scroll_bar(y)
        elif self._cursor and (self._dragged_to or math.dist(pressed, (x, y)) > _DRAG_DOTS):
            (last_x, last_y), scale = self._dragged_to or pressed, self.app.ui.scale
            self._camera.drag((x - last_x) * scale, (y - last_y) * scale)
            self._dragged_to = x, y

    def on_click_end(self, x: float, y: float) -> None:
        if self._pressed and self._cursor and not self._dragged_to:
            self._attempt(self._confirm)
        self._pressed = None

    def on_scroll(self, notches: int) -> None:
        if self._cursor:
            self._stage.camera.zoom_by(notches)
        else:
            self.panel.first -= 3 * notches

    def tick(self) -> None:
        self._follow_level()

    def draw(self, ui: UiBatch) -> None:
        camera = self._stage.camera
        self._marks.draw_walls_and_start(self._start)
        note = self._mark_cursor(self._cursor) if self._cursor else self._mark_focus()
        lit, dim = {self._tool}, set() if self._editor.can_undo else {"Undo"}
        (lit if self._has_changes else dim).add("Keep")
        self.panel.draw(ui, not self._cursor, lit, dim)
        is_low = self._cursor and camera.pixel_to_screen(*self._cursor)[1] < camera.size[1] / 3
        self.panel.draw_note(ui, self._message or note, at_top=bool(is_low))
        self._camera.covered_width = (ui.width - self.panel.area.x) * ui.scale

    def close(self) -> None:
        self._camera.release()
        if self._has_changes:
            key = self.app.controls.bindings.key_names("no_clip")
            self._playthrough.toasts.add(f"The changes are not kept yet. {key}, then Keep.", GOLD)

    def _follow_level(self) -> None:
        """Keep up with a correction, and with live reload."""
        game = self._stage.game = self._playthrough.game
        self._camera.aimed()
        if (level := game.level) is self._level:
            return
        self._level = level
        self.panel.show(level)
        self._start = find_start(level, game.walls, game.player.half)[0]
        # These are asked for every frame, and are slow on a layer of many objects.
        self._tile_at = lru_cache(1)(partial(tile_at, level, level.shown_layers(game.counters)))
        self._places_in = lru_cache(len(self.panel.layers))(partial(places_in, level))
        self._tile_note = lru_cache(1)(partial(notes.tile_note, game))
        self._has_changes = True
        with suppress(MapError):  # live reload reports a broken tilewalker.toml
            self._has_changes = bool(self._editor.unsaved())

    @property
    def _pointed_at(self) -> object:
        return self._cursor and self._cell(self._cursor), self.panel.row, self.panel.column

    def _cell(self, pixel: Point) -> tuple[int, int]:
        return self._editor.level.pixel_to_tile(*pixel)

    def _move_cursor(self, cursor: Point, dx: int, dy: int) -> None:
        level, (column, row) = self._editor.level, self._cell(cursor)
        grid = level.grid
        column = max(grid.first_column, min(column + dx, grid.first_column + grid.columns - 1))
        row = max(grid.first_row, min(row + dy, grid.first_row + grid.rows - 1))
        self._cursor, self._uses_keys = level.tile_to_pixel(column, row), True
        self._camera.reveal(self._cursor)

    def _confirm(self) -> None:
        editor, level, button = self._editor, self._editor.level, self.panel.focused_button
        if self._cursor and self._tool == "Solid tile":
            if tile := self._tile_at(self._cursor):
                editor.toggle_tile(tile)
        elif self._cursor:
            cell = self._cell(self._cursor)
            if not level.is_wall(*cell) or level.corrections.start(level.path) == cell:
                editor.toggle_start(cell)
        elif button in TOOLS:
            self._tool = button
        elif button == "Undo" and editor.can_undo:
            editor.undo()
        elif button == "Keep":
            self._keep()
        elif button == "Close":
            self.app.pop()
        elif not button and self.panel.column >= 0:
            editor.toggle_layer(self.panel.layers[self.panel.row], list(Column)[self.panel.column])

    def _keep(self) -> None:
        if self._has_changes:
            self._editor.keep()
            self._has_changes = False
            self._message = Note("Kept", str(self._editor.level.corrections.path), colour=GREEN)
            self.app.sound.effect("save")

    def _attempt(self, change: Callable[[], None]) -> None:
        try:
            change()
        except MapError as error:
            self._message = Note(error.path.name, error.message, colour=RED)
        if self.app.top is self:
            self._follow_level()

    def _mark_focus(self) -> Note:
        level, camera = self._editor.level, self._stage.camera
        if button := self.panel.focused_button:
            return Note(button, notes.BUTTON_NOTES[button].format(file=level.corrections.path))
        layer = self.panel.layers[self.panel.row]
        self._marks.draw_dots(self._places_in(layer, camera.view), BLUE)
        return notes.layer_note(level, layer, self.panel.column)

    def _mark_cursor(self, cursor: Point) -> Note:
        camera, cell = self._stage.camera, self._cell(cursor)
        if self._tool == "Set start":
            self._marks.draw_cursor(cell, GREEN)
            return notes.start_note(self._editor.level, cell)
        if tile := self._tile_at(cursor):
            for layer in self.panel.layers:
                self._marks.draw_dots(self._places_in(layer, camera.view, tile.gid), GOLD)
        self._marks.draw_cursor(cell, PAPER)
        return self._tile_note(tile, cursor)
