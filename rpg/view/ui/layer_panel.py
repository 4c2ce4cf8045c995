"""Draws the layer panel, and the note beside it."""

import enum
from collections.abc import Sequence
from typing import NamedTuple

from rpg.view.atlas import AtlasRegion
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import AMBER, BLUE, DIM, GOLD, GREY, INK, PAPER, RED, SLATE, Colour, faded
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import draw_scroll_bar

_PAD, _ROW, _COLUMN, _BUTTON = 8, 13, 27, 16
_MIN_WIDTH, _MAX_WIDTH = 180, 250
_MAX_NOTE_LINES = 8
_ICON = 24


class Column(enum.Enum):
    BLOCK = "Block"
    OVER = "Over"
    HIDE = "Hide"


class Checked(enum.IntEnum):
    OFF = 0
    PARTLY = 1
    ON = 2


class Checkbox(NamedTuple):
    checked: Checked
    is_corrected: bool


class LayerRow(NamedTuple):
    name: str
    boxes: Sequence[Checkbox]  # one for each `Column`


class Button(NamedTuple):
    label: str
    is_lit: bool = False
    dim: bool = False


class Note(NamedTuple):
    heading: str
    text: str
    hint: str = ""
    colour: Colour = GOLD  # of the heading
    icon: AtlasRegion | None = None


Widget = tuple[int, int]  # a row and a column; the rows of buttons follow those of the layers
_COLUMN_COLOURS = {Column.BLOCK: RED, Column.OVER: BLUE, Column.HIDE: PAPER}


class LayerPanel:
    def __init__(self) -> None:
        self.area = self.scroll_bar = Rect(0, 0, 0, 0)
        self.widgets: dict[Widget, Rect] = {}  # where each box and button was last drawn
        self.first = 0  # the row at the top of the list
        self._rows_shown, self._count = 1, 0

    def widget_at(self, x: float, y: float) -> Widget | None:
        """A layer's name is its column -1."""
        return next((widget for widget, area in self.widgets.items() if area.contains(x, y)), None)

    def scroll_to(self, row: int) -> None:
        self.first = min(max(self.first, row - self._rows_shown + 1), row)

    def drag_scroll_bar(self, y: float) -> None:
        share = (y - self.scroll_bar.y) / max(1, self.scroll_bar.height)
        self.first = round(share * self._count - self._rows_shown / 2)

    def draw(
        self,
        ui: UiBatch,
        rows: Sequence[LayerRow],
        buttons: Sequence[Sequence[Button]],
        focus: Widget | None,
    ) -> None:
        """Down the right side of the window, and no taller than it needs to be."""
        longest = max((font.width_of(row.name) for row in rows), default=0)
        wanted = min(longest + 3 * _COLUMN + 3 * _PAD, _MAX_WIDTH, ui.width * 2 // 5)
        width = max(_MIN_WIDTH, wanted)
        fixed = 2 * _PAD + _ROW + 2 + 4 + len(buttons) * (_BUTTON + 2)
        self._count = len(rows)
        self._rows_shown = max(0, min(len(rows), (ui.height - 4 - fixed) // _ROW))
        self.first = max(0, min(self.first, len(rows) - self._rows_shown))
        self.area = Rect(ui.width - width - 2, 2, width, fixed + self._rows_shown * _ROW)
        self.widgets = {}
        ui.panel(self.area)
        inside = self.area.inset(_PAD)
        y = self._draw_list(ui, inside, rows, focus) + 6
        for index, row in enumerate(buttons, len(rows)):
            step = (inside.width + 2) // len(row)
            for column, button in enumerate(row):
                area = Rect(inside.x + column * step, y, step - 2, _BUTTON)
                self.widgets[index, column] = area
                _draw_button(ui, area, button, focus == (index, column))
            y += _BUTTON + 2

    def draw_note(self, ui: UiBatch, note: Note, *, at_top: bool = False) -> None:
        """In the room to the left of the panel."""
        indent = (_ICON + 5) * bool(note.icon)
        width = min(self.area.x - 4, 330)
        room = max(40, width - 12 - indent)
        parts = (note.heading, note.colour, 3), (note.text, PAPER, _MAX_NOTE_LINES)
        lines = [
            (line, colour)
            for text, colour, max_lines in (*parts, (note.hint, GREY, 3))
            for line in (font.wrap(text, room, max_lines) if text else ())
        ]
        height = max(len(lines) * font.LINE_HEIGHT, indent) + 8
        area = Rect(2, 2 if at_top else ui.height - height - 2, width, height)
        ui.fill_rounded(area, faded(INK, 0.9))
        if note.icon:
            ui.fit(note.icon, Rect(area.x + 5, area.y + 5, _ICON, _ICON))
        for index, (line, colour) in enumerate(lines):
            ui.text(line, area.x + 6 + indent, area.y + 4 + index * font.LINE_HEIGHT, colour)

    def _draw_list(
        self, ui: UiBatch, inside: Rect, rows: Sequence[LayerRow], focus: Widget | None
    ) -> int:
        """Returns the y below it."""
        left, top = inside.right - 3 * _COLUMN - 2, inside.y + _ROW + 2
        ui.text("Layers", inside.x + 2, inside.y, GOLD)
        for index, column in enumerate(Column):
            x = left + index * _COLUMN + _COLUMN // 2
            ui.text(column.value, x, inside.y, _COLUMN_COLOURS[column], align=CENTRE)
        ui.fill((inside.x, top - 3, inside.width, 1), SLATE)
        shown = range(self.first, self.first + self._rows_shown)
        for index in shown:
            y, is_current = top + (index - self.first) * _ROW, focus and focus[0] == index
            name = self.widgets[index, -1] = Rect(inside.x, y, left - inside.x, _ROW)
            if is_current:
                ui.fill_rounded(name._replace(width=inside.width - 2), SLATE)
            label = _shorten_middle(rows[index].name, name.width - 2)
            ui.text(label, name.x + 2, y + 1, GOLD if is_current else PAPER)
            for number, (column, box) in enumerate(zip(Column, rows[index].boxes, strict=True)):
                area = self.widgets[index, number] = Rect(left + number * _COLUMN, y, _COLUMN, _ROW)
                _draw_box(ui, area, box, _COLUMN_COLOURS[column], focus == (index, number))
        height = self._rows_shown * _ROW
        self.scroll_bar = Rect(inside.right - 2, top, _PAD + 2, height)
        draw_scroll_bar(ui, Rect(inside.right, top, 2, height), shown, len(rows))
        return top + height


def _draw_box(ui: UiBatch, area: Rect, box: Checkbox, colour: Colour, has_focus: bool) -> None:
    square = Rect(area.centre_x - 5, area.y + 2, 9, 9)
    if has_focus:
        ui.fill_rounded(square.inset(-2), AMBER)
    ui.fill(square, INK if has_focus else DIM)
    ui.fill(square.inset(1), INK)
    if box.checked is Checked.ON:
        ui.fill(square.inset(2), colour)
    elif box.checked is Checked.PARTLY:
        ui.fill((square.x + 2, square.y + 4, 5, 1), colour)
    if box.is_corrected:
        ui.text("•", square.right + 3, area.y + 1, GOLD)


def _draw_button(ui: UiBatch, area: Rect, button: Button, has_focus: bool) -> None:
    ui.fill_rounded(area, AMBER if has_focus else DIM if button.is_lit else SLATE)
    ui.fill_rounded(area.inset(1), SLATE if button.is_lit else INK)
    colour = DIM if button.dim else GOLD if button.is_lit else PAPER
    ui.text(button.label, area.centre_x, area.y + 2, colour, align=CENTRE)


def _shorten_middle(name: str, width: int) -> str:
    """Cut in the middle, since long names of layers often differ only at the end."""
    line = font.shorten(name, width)
    if not line.endswith("…"):
        return line
    tail = font.shorten(font.printable(name)[::-1], width * 2 // 5).removesuffix("…")[::-1]
    return font.shorten(name, width - font.width_of(tail)) + tail
