"""Choosing a slot to save in or load from."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rpg.app.app import App
from rpg.app.scenes.menu import MenuScene, ask
from rpg.store.slots import NUMBERED, Slot, latest, slot_in, slots_in
from rpg.view.ui import font
from rpg.view.ui.menu import Entry, Menu


def format_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def summary(slot: Slot) -> str:
    if slot.fault:
        return "From a newer version" if slot.fault.reason == "newer" else "Damaged"
    if not slot.saved_at:
        return "Empty"
    return f"{font.shorten(slot.place, 110)}, {format_time(slot.seconds)}"


def _entry(slot: Slot, choose: Callable[[Slot], object], *, dim: bool = False) -> Entry:
    note = "Nothing is saved here yet"
    if slot.fault:
        note = slot.fault.message[0].upper() + slot.fault.message[1:]
    elif slot.saved_at:
        note = time.strftime("Saved %Y-%m-%d at %H:%M", slot.saved_at)
    return Entry(slot.label, partial(choose, slot), summary(slot), note, dim=dim)


def show_load_menu(app: App, folder: Path, load: Callable[[Slot], object]) -> None:
    slots = slots_in(folder)
    entries = [_entry(slot, load, dim=not slot.saved_at) for slot in slots]
    menu = Menu(selected=slots.index(latest(slots) or slots[0]))
    app.push(MenuScene(app, "Load", entries, width=270, note_lines=2, menu=menu))


def show_save_menu(app: App, folder: Path, save: Callable[[str], None]) -> None:
    def write(slot: Slot) -> None:
        app.pop(to_first=True)
        save(slot.path.stem)

    def ask_first(slot: Slot) -> None:
        question = f"Replace {slot.label} ({summary(slot)})?"
        ask(app, question + " A copy of it will be kept." * bool(slot.fault), partial(write, slot))

    slots = (slot_in(folder, name) for name in NUMBERED)
    entries = [_entry(slot, write if slot.is_empty else ask_first) for slot in slots]
    app.push(MenuScene(app, "Save", entries, width=270, note_lines=2))
