"""What every scene answers, and the usual kind: a menu in a panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rpg.view.ui import font
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.colours import GOLD, GREY, INK, SLATE, faded
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry, Menu

if TYPE_CHECKING:
    from rpg.app.window import Window

PAD = 10
HEADING_HEIGHT = 26


class Scene:
    """Places are in the canvas's dots."""

    def __init__(self, window: Window) -> None:
        self.window = window

    def capture(self, source: str) -> bool:
        """Take a key or button before it means anything, by returning True."""
        return False

    def press(self, source: str) -> None:
        if action := self.window.controls.bindings.menu_action(source):
            self.navigate(action)

    def navigate(self, action: str) -> None:
        """A direction, `confirm`, `back`, or the name of another action."""

    def point(self, x: float, y: float) -> None:
        """The pointer has moved."""

    def click(self, x: float, y: float) -> None:
        """The left button has gone down."""

    def scroll(self, notches: int) -> None:
        self.navigate("up" if notches > 0 else "down")

    def tick(self) -> None:
        """Sixty times a second, while it is on top."""
        self.window.scenes[0].tick_behind()

    def tick_behind(self) -> None:
        """The same for the first scene, while it is covered."""

    def draw_backdrop(self, size: tuple[int, int]) -> None:
        """The first scene fills the framebuffer, whatever is on top."""

    def draw(self, canvas: Canvas) -> None:
        """While it is on top."""

    def draw_over(self, canvas: Canvas) -> None:
        """What the first scene shows over all others."""

    def close(self) -> None:
        """It will not be shown again."""


class MenuScene(Scene):
    heading = ""
    width = 200
    note_lines = 0  # the room kept for the selected entry's note
    closed_by = ""  # an action that closes it, besides `back`

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.menu = Menu()

    def entries(self) -> list[Entry]:
        """Asked for afresh all the time, so that they show things as they are."""
        raise NotImplementedError

    def back(self) -> None:
        self.window.pop()

    def navigate(self, action: str) -> None:
        entry, sound = self._refresh().current, self.window.sound
        if action in ("up", "down"):
            self.menu.turn(1 if action == "down" else -1)
            sound.effect("talk")
        elif action in ("left", "right") and entry.adjust:
            entry.adjust(1 if action == "right" else -1)
            sound.effect("select")
        elif action == "confirm" and entry.act:
            sound.effect("locked" if entry.dim else "select")
            if not entry.dim:
                entry.act()
        elif action in ("back", self.closed_by):
            self.back()

    def point(self, x: float, y: float) -> None:
        if (index := self._refresh().index_at(x, y)) is not None:
            self.menu.selected = index

    def click(self, x: float, y: float) -> None:
        if (index := self._refresh().index_at(x, y)) is None:
            return
        self.menu.selected = index
        entry = self.menu.current
        if entry.act or not entry.adjust:
            self.navigate("confirm")
        else:
            middle = self.menu.rows[index].right - font.width_of(entry.value) / 2 - 6
            self.navigate("left" if x < middle else "right")

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(faded(INK, 0.55))
        height = min(self.panel_height() + HEADING_HEIGHT, canvas.height - 8)
        area = canvas.centred(self.width, height)
        canvas.headline(self.heading, area.y, GOLD)
        self.draw_panel(
            canvas, Rect(area.x, area.y + HEADING_HEIGHT, area.width, height - HEADING_HEIGHT)
        )

    def panel_height(self) -> int:
        menu_height = self._refresh().height(self.width - 2 * PAD)
        return self.body_height() + menu_height + self._note_height + 2 * PAD

    def body_height(self) -> int:
        return 0

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        """What goes above the entries."""

    def draw_panel(self, canvas: Canvas, area: Rect) -> None:
        canvas.panel(area)
        inside, body = area.inset(PAD), self.body_height()
        self.draw_body(canvas, inside._replace(height=body))
        room = inside.height - body - self._note_height
        self.menu.draw(canvas, Rect(inside.x, inside.y + body, inside.width, room))
        if self.note_lines:
            y = inside.bottom - self._note_height + 3
            canvas.fill((inside.x, y, inside.width, 1), SLATE)
            lines = font.wrap_evenly(self.menu.current.note, inside.width)[: self.note_lines]
            canvas.lines(lines, inside.middle, y + 4, GREY, align=CENTRE)

    @property
    def _note_height(self) -> int:
        return self.note_lines * font.LINE_HEIGHT + 5 if self.note_lines else 0

    def _refresh(self) -> Menu:
        self.menu.entries = self.entries()
        self.menu.selected = min(self.menu.selected, len(self.menu.entries) - 1)
        return self.menu
