"""The usual kind of scene: a menu in a panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rpg.app.app import App
from rpg.app.scene import Scene
from rpg.language import _
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.card import Card
from rpg.view.ui.colours import GOLD, GREY, INK, SLATE, faded
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry, Menu

PAD = 10
HEADING_HEIGHT = 26


@dataclass(eq=False)
class MenuScene(Scene):
    app: App
    heading: str = ""
    fixed_entries: Sequence[Entry] = ()
    width: int = 250
    note_lines: int = 0  # the room kept for the selected entry's note
    card: Card | None = None  # shown above the entries
    closed_by: str = ""  # an action that closes the menu, besides `back`
    has_back_entry: bool = True
    menu: Menu = field(default_factory=Menu)

    def entries(self) -> list[Entry]:
        """This is called every frame, so that a subclass can show values that change."""
        return [*self.fixed_entries, *[Entry(_("Back"), self.back)] * self.has_back_entry]

    def back(self) -> None:
        self.app.pop()

    def on_menu_action(self, action: str) -> None:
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

    def on_pointer_move(self, x: float, y: float) -> None:
        if (index := self._refresh().index_at(x, y)) is not None:
            self.menu.selected = index

    def on_click(self, x: float, y: float) -> None:
        self.on_pointer_move(x, y)
        if self.menu.index_at(x, y) is None:
            return
        entry, row = self.menu.current, self.menu.rows[self.menu.selected]
        if entry.choose or not entry.adjust:
            self.on_menu_action("confirm")
        else:
            middle_of_value = row.right - font.width_of(entry.value) / 2 - 6
            self.on_menu_action("left" if x < middle_of_value else "right")

    def draw(self, ui: UiBatch) -> None:
        ui.cover(faded(INK, 0.55))
        area = ui.centred(self.width, min(self.panel_height() + HEADING_HEIGHT, ui.height - 8))
        ui.headline(self.heading, area.y, GOLD)
        self.draw_panel(ui, area.below(HEADING_HEIGHT))

    def panel_height(self) -> int:
        menu_height = self._refresh().height(self.width - 2 * PAD)
        return self._card_height + menu_height + self._note_height + 2 * PAD

    def draw_panel(self, ui: UiBatch, area: Rect) -> None:
        ui.panel(area)
        inside = area.inset(PAD)
        if self.card:
            self.card.draw(ui, inside.centre_x, inside.y)
        room = inside.below(self._card_height)
        self.menu.draw(ui, room._replace(height=room.height - self._note_height))
        if self.note_lines:
            y = inside.bottom - self._note_height + 3
            ui.fill((inside.x, y, inside.width, 1), SLATE)
            lines = font.wrap_evenly(self.menu.current.note, inside.width)[: self.note_lines]
            ui.lines(lines, inside.centre_x, y + 4, GREY, align=CENTRE)

    @property
    def _card_height(self) -> int:
        return self.card.height + 6 if self.card else 0

    @property
    def _note_height(self) -> int:
        return self.note_lines * font.LINE_HEIGHT + 5 if self.note_lines else 0

    def _refresh(self) -> Menu:
        self.menu.entries = self.entries()
        self.menu.selected = min(self.menu.selected, len(self.menu.entries) - 1)
        return self.menu


def ask(app: App, question: str, on_yes: Callable[[], object]) -> None:
    entries = [Entry(_("No"), app.pop), Entry(_("Yes"), on_yes)]
    card = Card(font.wrap(question, 180))
    app.push(MenuScene(app, "", entries, 180 + 2 * PAD, card=card, has_back_entry=False))
