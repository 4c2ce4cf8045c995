"""The usual kind of scene: a menu in a panel."""

from collections.abc import Sequence

from rpg.app.app import App
from rpg.app.scene import Scene
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GOLD, GREY, INK, SLATE, faded
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry, Menu

PAD = 10
HEADING_HEIGHT = 26


class MenuScene(Scene):
    heading = ""
    width = 250
    note_lines = 0  # the room kept for the selected entry's note
    closed_by = ""  # an action that closes it, besides `back`

    def __init__(self, app: App, heading: str = "", listed: Sequence[Entry] = ()) -> None:
        self.app, self.menu, self.listed = app, Menu(), listed
        self.heading = heading or self.heading

    def entries(self) -> list[Entry]:
        """This is called every frame, so that a subclass can show values that change."""
        return [*self.listed, Entry("Back", self.back)]

    def back(self) -> None:
        self.app.pop()

    def navigate(self, action: str) -> None:
        entry, sound = self._refresh().current, self.app.sound
        if action in ("up", "down"):
            self.menu.move_selection(1 if action == "down" else -1)
            sound.effect("talk")
        elif action in ("left", "right") and entry.adjust:
            entry.adjust(1 if action == "right" else -1)
            sound.effect("select")
        elif action == "confirm" and entry.choose:
            sound.effect("locked" if entry.dim else "select")
            if not entry.dim:
                entry.choose()
        elif action in ("back", self.closed_by):
            self.back()

    def point(self, x: float, y: float) -> None:
        if (index := self._refresh().index_at(x, y)) is not None:
            self.menu.selected = index

    def drag(self, x: float, y: float) -> None:
        self.point(x, y)

    def click(self, x: float, y: float) -> None:
        if (index := self._refresh().index_at(x, y)) is None:
            return
        self.menu.selected = index
        entry = self.menu.current
        if entry.choose or not entry.adjust:
            self.navigate("confirm")
        else:
            middle = self.menu.rows[index].right - font.width_of(entry.value) / 2 - 6
            self.navigate("left" if x < middle else "right")

    def draw(self, ui: UiBatch) -> None:
        ui.cover(faded(INK, 0.55))
        height = min(self.panel_height() + HEADING_HEIGHT, ui.height - 8)
        area = ui.centred(self.width, height)
        ui.headline(self.heading, area.y, GOLD)
        self.draw_panel(
            ui, Rect(area.x, area.y + HEADING_HEIGHT, area.width, height - HEADING_HEIGHT)
        )

    def panel_height(self) -> int:
        menu_height = self._refresh().height(self.width - 2 * PAD)
        return self.body_height() + menu_height + self._note_height + 2 * PAD

    def body_height(self) -> int:
        return 0

    def draw_body(self, ui: UiBatch, area: Rect) -> None:
        """What goes above the entries."""

    def draw_panel(self, ui: UiBatch, area: Rect) -> None:
        ui.panel(area)
        inside, body = area.inset(PAD), self.body_height()
        self.draw_body(ui, inside._replace(height=body))
        room = inside.height - body - self._note_height
        self.menu.draw(ui, Rect(inside.x, inside.y + body, inside.width, room))
        if self.note_lines:
            y = inside.bottom - self._note_height + 3
            ui.fill((inside.x, y, inside.width, 1), SLATE)
            lines = font.wrap_evenly(self.menu.current.note, inside.width)[: self.note_lines]
            ui.lines(lines, inside.middle, y + 4, GREY, align=CENTRE)

    @property
    def _note_height(self) -> int:
        return self.note_lines * font.LINE_HEIGHT + 5 if self.note_lines else 0

    def _refresh(self) -> Menu:
        self.menu.entries = self.entries()
        self.menu.selected = min(self.menu.selected, len(self.menu.entries) - 1)
        return self.menu
