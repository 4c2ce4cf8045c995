"""Choosing a slot to save in or load from."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rpg.app.scenes.scene import PAD, MenuScene
from rpg.store.slots import NUMBERED, Slot, slot_in, slots_in
from rpg.view.ui import font
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry

if TYPE_CHECKING:
    from rpg.app.window import Window

_EMPTY = "Nothing is saved here yet"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def summary(slot: Slot) -> str:
    if slot.fault:
        return "From a newer version" if slot.fault.reason == "newer" else "Damaged"
    return f"{font.shorten(slot.place, 110)}, {clock(slot.seconds)}" if slot.saved_at else "Empty"


def _note(slot: Slot) -> str:
    if slot.fault:
        return slot.fault.message[0].upper() + slot.fault.message[1:]
    return time.strftime("Saved %Y-%m-%d at %H:%M", slot.saved_at) if slot.saved_at else _EMPTY


class LoadScene(MenuScene):
    heading = "Load"
    width = 270
    note_lines = 2

    def __init__(self, window: Window, folder: Path, load: Callable[[Slot], None]) -> None:
        super().__init__(window)
        self._slots, self._load = slots_in(folder), load
        self.menu.selected = max(range(len(self._slots)), key=lambda i: self._slots[i].stamp)

    def entries(self) -> list[Entry]:
        return [
            Entry(s.label, partial(self._load, s), summary(s), _note(s), dim=not s.saved_at)
            for s in self._slots
        ] + [Entry("Back", self.back)]


class SaveScene(MenuScene):
    heading = "Save"
    width = 270
    note_lines = 2

    def __init__(self, window: Window, folder: Path, save: Callable[[str], None]) -> None:
        super().__init__(window)
        self._slots, self._save = [slot_in(folder, name) for name in NUMBERED], save

    def entries(self) -> list[Entry]:
        return [
            Entry(slot.label, partial(self._choose, slot), summary(slot), _note(slot))
            for slot in self._slots
        ] + [Entry("Back", self.back)]

    def _choose(self, slot: Slot) -> None:
        if slot.is_empty:
            self._write(slot)
            return
        question = f"Replace {slot.label} ({summary(slot)})?"
        question += " A copy of it will be kept." * bool(slot.fault)
        self.window.push(ConfirmScene(self.window, question, partial(self._write, slot)))

    def _write(self, slot: Slot) -> None:
        self.window.pop(to_first=True)
        self._save(slot.path.stem)


class ConfirmScene(MenuScene):
    def __init__(self, window: Window, question: str, act: Callable[[], None]) -> None:
        super().__init__(window)
        self._lines, self._act = font.wrap(question, self.width - 2 * PAD), act

    def entries(self) -> list[Entry]:
        return [Entry("No", self.back), Entry("Yes", self._act)]

    def body_height(self) -> int:
        return len(self._lines) * font.LINE_HEIGHT + 6

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        canvas.lines(self._lines, area.middle, area.y, align=CENTRE)
