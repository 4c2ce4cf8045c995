"""The layer panel's keys and mouse, and what it draws."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial

from rpg.app.app import App
from rpg.app.controls import DIRECTIONS
from rpg.app.layer_panel import notes
from rpg.app.layer_panel.editor import CorrectionEditor, checked_state, corrected_state
from rpg.app.layer_panel.free_camera import FreeCamera
from rpg.app.layer_panel.picking import places_in, tile_at
from rpg.app.playthrough import Playthrough
from rpg.app.scene import Scene
from rpg.level.level import Level
from rpg.level.start import find_start
from rpg.tiled.errors import MapError
from rpg.tiled.model import Layer, Point
from rpg.view.stage import Stage
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import BLUE, GOLD, GREEN, PAPER, RED
from rpg.view.ui.layer_panel import Button, Checkbox, Column, LayerPanel, LayerRow, Note
from rpg.view.ui.map_marks import MapMarks

_TOOLS = "Solid tile", "Set start"
_BUTTONS = _TOOLS, ("Undo", "Keep", "Close")
_DRAG_DOTS = 4  # a press that moves less than this is a click


class LayerPanelScene(Scene):
    min_dots = 400, 300

    def __init__(self, app: App, playthrough: Playthrough, stage: Stage) -> None:
        self.app, self._playthrough, self._stage = app, playthrough, stage
        self._editor, self._camera = CorrectionEditor(playthrough), FreeCamera(stage)
        self.panel, self._marks = LayerPanel(), MapMarks(app.ui)
        self._row = self._column = 0
        self._tool = _TOOLS[0]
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
            if not self._cursor and self._focused_button in _TOOLS:
                self._move_cursor(self._playthrough.game.player.position, 0, 0)
        elif action in DIRECTIONS and self._cursor:
            self._move_cursor(self._cursor, *DIRECTIONS[action])
        elif action in DIRECTIONS:
            self._move_focus(*DIRECTIONS[action])

    def on_pointer_move(self, x: float, y: float) -> None:
        if self._pressed:
            self._drag(self._pressed, x, y)
            return
        self._uses_keys = False
        before = self._cursor and self._cell(self._cursor), self._row, self._column
        if not self.panel.area.contains(x, y):
            self._cursor = self._camera.aimed().screen_to_pixel(*self.app.pointer)
        else:
            self._cursor = None
            self._row, self._column = self.panel.widget_at(x, y) or (self._row, self._column)
        if before != (self._cursor and self._cell(self._cursor), self._row, self._column):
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
        game, camera, marks = self._playthrough.game, self._stage.camera, self._marks
        marks.draw_walls(camera, game)
        marks.draw_start(camera, self._start)
        note = self._mark_cursor(ui, self._cursor) if self._cursor else self._mark_focus()
        dim = {"Undo": not self._editor.can_undo, "Keep": not self._has_changes}
        lit = self._tool, "Keep" * self._has_changes
        buttons = [[Button(b, b in lit, dim.get(b, False)) for b in row] for row in _BUTTONS]
        focus = None if self._cursor else (self._row, self._column)
        self.panel.draw(ui, self._rows, buttons, focus)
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
        self._level, self._layers = level, level.source.layers[::-1]  # top first, as in Tiled
        self._rows = [self._row_of(level, layer) for layer in self._layers]
        self._row = min(self._row, len(self._rows) + 1)
        self._start = find_start(level, game.walls, game.player.half)[0]
        # These are asked for every frame, and are slow on a layer of many objects.
        self._tile_at = lru_cache(1)(partial(tile_at, level, level.shown_layers(game.counters)))
        self._places_in = lru_cache(len(self._layers))(partial(places_in, level))
        self._tile_note = lru_cache(1)(partial(notes.tile_note, self.app.ui, game))
        self._has_changes = True
        with suppress(MapError):  # live reload reports a broken tilewalker.toml
            self._has_changes = bool(self._editor.unsaved())

    def _row_of(self, level: Level, layer: Layer) -> LayerRow:
        boxes = [
            Checkbox(checked_state(level, layer, c), corrected_state(level, layer, c) is not None)
            for c in Column
        ]
        return LayerRow(notes.layer_name(layer), boxes)

    def _cell(self, pixel: Point) -> tuple[int, int]:
        return self._editor.level.pixel_to_tile(*pixel)

    @property
    def _focused_button(self) -> str | None:
        row = self._row - len(self._rows)
        return _BUTTONS[row][self._column] if row >= 0 else None

    def _move_focus(self, dx: int, dy: int) -> None:
        self._row = (self._row + dy) % (len(self._rows) + len(_BUTTONS))
        button_row = self._row - len(self._rows)
        columns = len(_BUTTONS[button_row] if button_row >= 0 else Column)
        self._column = max(0, min(self._column + dx, columns - 1))
        if button_row < 0:
            self.panel.scroll_to(self._row)

    def _move_cursor(self, cursor: Point, dx: int, dy: int) -> None:
        level, (column, row) = self._editor.level, self._cell(cursor)
        grid = level.grid
        column = max(grid.first_column, min(column + dx, grid.first_column + grid.columns - 1))
        row = max(grid.first_row, min(row + dy, grid.first_row + grid.rows - 1))
        self._cursor, self._uses_keys = level.tile_to_pixel(column, row), True
        self._camera.reveal(self._cursor)

    def _confirm(self) -> None:
        editor, level, button = self._editor, self._editor.level, self._focused_button
        if self._cursor and self._tool == "Solid tile":
            if tile := self._tile_at(self._cursor):
                editor.toggle_tile(tile)
        elif self._cursor:
            cell = self._cell(self._cursor)
            if not level.is_wall(*cell) or level.corrections.start(level.path) == cell:
                editor.toggle_start(cell)
        elif button in _TOOLS:
            self._tool = button
        elif button == "Undo" and editor.can_undo:
            editor.undo()
        elif button == "Keep":
            self._keep()
        elif button == "Close":
            self.app.pop()
        elif not button and self._column >= 0:
            editor.toggle_layer(self._layers[self._row], list(Column)[self._column])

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
        if button := self._focused_button:
            return Note(button, notes.BUTTON_NOTES[button].format(file=level.corrections.path))
        layer = self._layers[self._row]
        self._marks.draw_dots(camera, self._places_in(layer, camera.view), BLUE)
        return notes.layer_note(level, layer, self._column)

    def _mark_cursor(self, ui: UiBatch, cursor: Point) -> Note:
        camera, cell = self._stage.camera, self._cell(cursor)
        if self._tool == "Set start":
            self._marks.draw_cursor(camera, cell, GREEN)
            return notes.start_note(self._editor.level, cell)
        if tile := self._tile_at(cursor):
            for layer in self._layers:
                self._marks.draw_dots(camera, self._places_in(layer, camera.view, tile.gid), GOLD)
        self._marks.draw_cursor(camera, cell, PAPER)
        return self._tile_note(tile, cursor)
