"""The settings, and rebinding keys."""

from functools import partial

from rpg.app.controls import ACTIONS
from rpg.app.scenes.scene import MenuScene
from rpg.store.settings import FULL_VOLUME
from rpg.view.ui.menu import Entry


class SettingsScene(MenuScene):
    heading = "Settings"
    width = 220
    note_lines = 1

    def entries(self) -> list[Entry]:
        spoken = self.window.controls.bindings.spoken
        return [
            self._volume("Effects", "effects_volume"),
            self._volume("Music", "music_volume"),
            self._switch("Mute", "muted", f"Also on {spoken('mute')}"),
            self._switch("Fullscreen", "fullscreen", f"Also on {spoken('fullscreen')}"),
            self._switch("Flashes", "flashes", "Lightning and other sudden light"),
            Entry("Keys", lambda: self.window.push(KeysScene(self.window)), note="Rebind them"),
            Entry("Back", self.back),
        ]

    def _volume(self, label: str, name: str) -> Entry:
        level = getattr(self.window.settings, name)

        def adjust(step: int) -> None:
            setattr(self.window.settings, name, min(FULL_VOLUME, max(0, level + step)))
            self.window.keep_settings()

        value = f"◀ {100 * level // FULL_VOLUME}% ▶"
        return Entry(label, value=value, note="Left and right set the volume", adjust=adjust)

    def _switch(self, label: str, name: str, note: str) -> Entry:
        toggle = partial(self.window.toggle, name)
        value = "On" if getattr(self.window.settings, name) else "Off"
        return Entry(label, toggle, value, note, lambda _: toggle())


class KeysScene(MenuScene):
    heading = "Keys"
    width = 250
    note_lines = 1
    _waiting = ""  # the action whose new key is the next one pressed

    def entries(self) -> list[Entry]:
        bindings = self.window.controls.bindings
        note = "Esc keeps the old key" if self._waiting else "Choose one, then press its new key"
        return [
            *(
                Entry(
                    action.label,
                    partial(setattr, self, "_waiting", name),
                    "Press a key…" if name == self._waiting else bindings.spoken(name, 2),
                    note,
                )
                for name, action in ACTIONS.items()
            ),
            Entry("Reset all", self._reset, dim=not bindings.changed),
            Entry("Back", self.back),
        ]

    def capture(self, source: str) -> bool:
        action, self._waiting = self._waiting, ""
        if action and source != "ESCAPE" and not source.startswith("pad:"):
            self.window.controls.bindings.bind(action, source)
            self.window.keep_settings()
        return bool(action)

    def point(self, x: float, y: float) -> None:
        if not self._waiting:
            super().point(x, y)

    def click(self, x: float, y: float) -> None:
        self._waiting = ""
        super().click(x, y)

    def _reset(self) -> None:
        self.window.controls.bindings.changed.clear()
        self.window.keep_settings()
