"""A list to pick from, which scrolls when it is long."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rpg.view.ui import font
from rpg.view.ui.colours import AMBER, DIM, GOLD, GREY, PAPER, SLATE
from rpg.view.ui.layout import RIGHT, Rect

if TYPE_CHECKING:  # importing these would load OpenGL
    from rpg.view.atlas import AtlasRegion
    from rpg.view.ui.batch import UiBatch

ICON = 16
_INDENT, _GAP, _MARGIN = 13, 12, 6
_MAX_LINES = 4


@dataclass(frozen=True)
class Entry:
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""  # shown on the right
    note: str = ""  # shown under the list while it is selected
    adjust: Callable[[int], object] | None = None  # takes -1 for left and 1 for right
    dim: bool = False
    icon: AtlasRegion | None = None


@dataclass
class Menu:
    entries: list[Entry] = field(default_factory=list)
    selected: int = 0
    rows: dict[int, Rect] = field(default_factory=dict)  # where entries were last drawn
    _first: int = 0

    @property
    def current(self) -> Entry:
        return self.entries[self.selected]

    @property
    def width(self) -> int:
        """The least width at which no label wraps."""
        return max(font.width_of(font.printable(e.label)) + _beside_label(e) for e in self.entries)

    def height(self, width: int) -> int:
        return sum(_height(entry, width) for entry in self.entries)

    def move_selection(self, step: int) -> None:
        self.selected = (self.selected + step) % len(self.entries)

    def index_at(self, x: float, y: float) -> int | None:
        found = (i for i, row in self.rows.items() if row.contains(x, y) and i < len(self.entries))
        return next(found, None)

    def draw(self, ui: UiBatch, area: Rect) -> None:
        heights = [_height(entry, area.width) for entry in self.entries]
        self._first = min(self._first, self.selected)
        while (
            self._first < self.selected
            and sum(heights[self._first : self.selected + 1]) > area.height
        ):
            self._first += 1
        self.rows, y = {}, area.y
        for index in range(self._first, len(self.entries)):
            if y + heights[index] > area.bottom and self.rows:
                break
            self.rows[index] = Rect(area.x, y, area.width, heights[index])
            _draw_entry(ui, self.entries[index], self.rows[index], index == self.selected)
            y += heights[index]
        draw_scroll_bar(ui, area._replace(x=area.right, width=2), self.rows, len(self.entries))


def draw_scroll_bar(ui: UiBatch, area: Rect, shown: Collection[int], count: int) -> None:
    """`shown` holds the indexes in view, of `count`. If those are all, there is no bar."""
    if 0 < len(shown) < count:
        share = area.height / count
        ui.fill(area, SLATE)
        ui.fill((area.x, area.y + share * min(shown), 2, max(3, share * len(shown))), AMBER)


def _value(entry: Entry) -> str:
    return font.shorten(entry.value, 170)


def _beside_label(entry: Entry) -> int:
    value = font.width_of(_value(entry)) + _GAP if entry.value else 0
    return _INDENT + (ICON + 4) * bool(entry.icon) + value + _MARGIN


def _lines(entry: Entry, width: int) -> tuple[str, ...]:
    return font.wrap(entry.label, max(32, width - _beside_label(entry)), _MAX_LINES)


def _height(entry: Entry, width: int) -> int:
    return max(len(_lines(entry, width)) * font.LINE_HEIGHT, ICON * bool(entry.icon)) + 2


def _draw_entry(ui: UiBatch, entry: Entry, row: Rect, selected: bool) -> None:
    lines = _lines(entry, row.width)
    x, y = row.x + _INDENT, row.y + (row.height - len(lines) * font.LINE_HEIGHT) // 2
    if selected:
        ui.fill_rounded(row, SLATE)
        ui.text("▶", row.x + 4, y, GREY if entry.dim else AMBER)
    if entry.icon:
        ui.fit(entry.icon, Rect(x, row.y + (row.height - ICON) // 2, ICON, ICON))
        x += ICON + 4
    colour = (GREY if selected else DIM) if entry.dim else (GOLD if selected else PAPER)
    ui.lines(lines, x, y, colour)
    value_colour = colour if entry.dim or selected else GREY
    ui.text(_value(entry), row.right - _MARGIN, y, value_colour, align=RIGHT)
