"""Choosing a slot to save in or load from."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rpg.app.app import App
from rpg.app.scenes.menu import PAD, MenuScene
from rpg.store.slots import NUMBERED, Slot, latest, slot_in, slots_in
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def summary(slot: Slot) -> str:
    if slot.fault:
        return "From a newer version" if slot.fault.reason == "newer" else "Damaged"
    return f"{font.shorten(slot.place, 110)}, {clock(slot.seconds)}" if slot.saved_at else "Empty"


def _entry(slot: Slot, choose: Callable[[Slot], object], *, dim: bool = False) -> Entry:
    note = "Nothing is saved here yet"
    if slot.fault:
        note = slot.fault.message[0].upper() + slot.fault.message[1:]
    elif slot.saved_at:
        note = time.strftime("Saved %Y-%m-%d at %H:%M", slot.saved_at)
    return Entry(slot.label, partial(choose, slot), summary(slot), note, dim=dim)


class LoadScene(MenuScene):
    width, note_lines = 270, 2

    def __init__(self, app: App, folder: Path, load: Callable[[Slot], object]) -> None:
        slots = slots_in(folder)
        super().__init__(app, "Load", [_entry(s, load, dim=not s.saved_at) for s in slots])
        self.menu.selected = slots.index(latest(slots) or slots[0])


class SaveScene(MenuScene):
    width, note_lines = 270, 2

    def __init__(self, app: App, folder: Path, save: Callable[[str], None]) -> None:
        super().__init__(app, "Save", [_entry(slot_in(folder, n), self._choose) for n in NUMBERED])
        self._save = save

    def _choose(self, slot: Slot) -> None:
        if slot.is_empty:
            self._write(slot)
            return
        question = f"Replace {slot.label} ({summary(slot)})?"
        question += " A copy of it will be kept." * bool(slot.fault)
        self.app.push(ConfirmScene(self.app, question, partial(self._write, slot)))

    def _write(self, slot: Slot) -> None:
        self.app.pop(to_first=True)
        self._save(slot.path.stem)


class ConfirmScene(MenuScene):
    width = 200

    def __init__(self, app: App, question: str, act: Callable[[], object]) -> None:
        super().__init__(app)
        self._lines, self._act = font.wrap(question, self.width - 2 * PAD), act

    def entries(self) -> list[Entry]:
        return [Entry("No", self.back), Entry("Yes", self._act)]

    def body_height(self) -> int:
        return len(self._lines) * font.LINE_HEIGHT + 6

    def draw_body(self, ui: UiBatch, area: Rect) -> None:
        ui.lines(self._lines, area.middle, area.y, align=CENTRE)
