"""The list of layers with its buttons, and the note beside it."""

from rpg.app.layer_panel.editor import Checked, Column, checked_state, corrected_state
from rpg.app.layer_panel.notes import Note, layer_name
from rpg.level.level import Level
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import AMBER, BLUE, DIM, GOLD, GREY, INK, PAPER, RED, SLATE, Colour, faded
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import draw_scroll_bar

TOOLS = "Solid tile", "Set start"
_BUTTONS = TOOLS, ("Undo", "Keep", "Close")
_PAD, _ROW, _COLUMN, _BUTTON = 8, 13, 27, 16
_MIN_WIDTH, _MAX_WIDTH = 180, 250
_MAX_NOTE_LINES = 8
_ICON = 24
_COLUMN_COLOURS = {Column.BLOCK: RED, Column.OVER: BLUE, Column.HIDE: PAPER}

Widget = tuple[int, int]  # a row and a column; the rows of buttons follow those of the layers


class LayerPanel:
    def __init__(self) -> None:
        self.area = self.scroll_bar = Rect(0, 0, 0, 0)
        self.widgets: dict[Widget, Rect] = {}  # where each box and button was last drawn
        self.first = 0  # the row at the top of the list
        self.row = self.column = 0  # of the widget that has the focus
        self._rows_shown = 1

    def show(self, level: Level) -> None:
        self.layers = level.source.layers[::-1]  # top first, as in Tiled
        self.row = min(self.row, len(self.layers) + 1)
        self._boxes = [
            {c: (checked_state(level, each, c), corrected_state(level, each, c)) for c in Column}
            for each in self.layers
        ]

    @property
    def focused_button(self) -> str | None:
        row = self.row - len(self.layers)
        return _BUTTONS[row][self.column] if row >= 0 else None

    def move_focus(self, dx: int, dy: int) -> None:
        self.row = (self.row + dy) % (len(self.layers) + len(_BUTTONS))
        button_row = self.row - len(self.layers)
        columns = len(_BUTTONS[button_row] if button_row >= 0 else Column)
        self.column = max(0, min(self.column + dx, columns - 1))
        if button_row < 0:
            self.first = min(max(self.first, self.row - self._rows_shown + 1), self.row)

    def widget_at(self, x: float, y: float) -> Widget | None:
        """A layer's name is its column -1."""
        return next((widget for widget, area in self.widgets.items() if area.contains(x, y)), None)

    def drag_scroll_bar(self, y: float) -> None:
        share = (y - self.scroll_bar.y) / max(1, self.scroll_bar.height)
        self.first = round(share * len(self.layers) - self._rows_shown / 2)

    def draw(self, ui: UiBatch, has_focus: bool, lit: set[str], dim: set[str]) -> None:
        """Down the right side of the window, and no taller than it needs to be."""
        count, focus = len(self.layers), (self.row, self.column) if has_focus else None
        longest = max((font.width_of(layer_name(each)) for each in self.layers), default=0)
        wanted = min(longest + 3 * _COLUMN + 3 * _PAD, _MAX_WIDTH, ui.width * 2 // 5)
        width = max(_MIN_WIDTH, wanted)
        fixed = 2 * _PAD + _ROW + 2 + 4 + len(_BUTTONS) * (_BUTTON + 2)
        self._rows_shown = max(0, min(count, (ui.height - 4 - fixed) // _ROW))
        self.first = max(0, min(self.first, count - self._rows_shown))
        self.area = Rect(ui.width - width - 2, 2, width, fixed + self._rows_shown * _ROW)
        self.widgets = {}
        ui.panel(self.area)
        inside = self.area.inset(_PAD)
        y = self._draw_list(ui, inside, focus) + 6
        for index, row in enumerate(_BUTTONS, count):
            step = (inside.width + 2) // len(row)
            for column, label in enumerate(row):
                area = Rect(inside.x + column * step, y, step - 2, _BUTTON)
                self.widgets[index, column] = area
                is_lit, is_focus = label in lit, focus == (index, column)
                ui.fill_rounded(area, AMBER if is_focus else DIM if is_lit else SLATE)
                ui.fill_rounded(area.inset(1), SLATE if is_lit else INK)
                colour = DIM if label in dim else GOLD if is_lit else PAPER
                ui.text(label, area.centre_x, area.y + 2, colour, align=CENTRE)
            y += _BUTTON + 2

    def draw_note(self, ui: UiBatch, note: Note, *, at_top: bool = False) -> None:
        """In the room to the left of the panel."""
        indent = (_ICON + 5) * (note.icon is not None)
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
        if note.icon is not None:
            ui.fit(ui.icon(note.icon), Rect(area.x + 5, area.y + 5, _ICON, _ICON))
        for index, (line, colour) in enumerate(lines):
            ui.text(line, area.x + 6 + indent, area.y + 4 + index * font.LINE_HEIGHT, colour)

    def _draw_list(self, ui: UiBatch, inside: Rect, focus: Widget | None) -> int:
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
            label = _shorten_middle(layer_name(self.layers[index]), name.width - 2)
            ui.text(label, name.x + 2, y + 1, GOLD if is_current else PAPER)
            for number, (column, (checked, corrected_to)) in enumerate(self._boxes[index].items()):
                area = self.widgets[index, number] = Rect(left + number * _COLUMN, y, _COLUMN, _ROW)
                _draw_box(ui, area, checked, _COLUMN_COLOURS[column], focus == (index, number))
                if corrected_to is not None:
                    ui.text("•", area.centre_x + 7, y + 1, GOLD)
        height = self._rows_shown * _ROW
        self.scroll_bar = Rect(inside.right - 2, top, _PAD + 2, height)
        draw_scroll_bar(ui, Rect(inside.right, top, 2, height), shown, len(self.layers))
        return top + height


def _draw_box(ui: UiBatch, area: Rect, checked: Checked, colour: Colour, has_focus: bool) -> None:
    square = Rect(area.centre_x - 5, area.y + 2, 9, 9)
    if has_focus:
        ui.fill_rounded(square.inset(-2), AMBER)
    ui.fill(square, INK if has_focus else DIM)
    ui.fill(square.inset(1), INK)
    if checked is Checked.ON:
        ui.fill(square.inset(2), colour)
    elif checked is Checked.PARTLY:
        ui.fill((square.x + 2, square.y + 4, 5, 1), colour)


def _shorten_middle(name: str, width: int) -> str:
    """Cut in the middle, since long names of layers often differ only at the end."""
    line = font.shorten(name, width)
    if not line.endswith("…"):
        return line
    tail = font.shorten(font.printable(name)[::-1], width * 2 // 5).removesuffix("…")[::-1]
    return font.shorten(name, width - font.width_of(tail)) + tail
