"""The settings, and rebinding keys and gamepad buttons."""

from functools import partial

from rpg import language
from rpg.app.app import App
from rpg.app.scenes.menu import MenuScene
from rpg.language import _
from rpg.store.settings import FULL_VOLUME
from rpg.view.ui.menu import Entry


class SettingsScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Settings"), width=220, note_lines=1)
        self._languages = language.available(app.presentation.start_maps)

    def entries(self) -> list[Entry]:
        key_names = self.app.controls.bindings.key_names
        keys_scene = KeysScene(self.app, _("Keys"), note_lines=1)
        return [
            self._volume(_("Effects"), "effects_volume"),
            self._volume(_("Music"), "music_volume"),
            self._switch(_("Mute"), "muted", _("Also on {key}", key=key_names("mute"))),
            self._switch(
                _("Fullscreen"), "fullscreen", _("Also on {key}", key=key_names("fullscreen"))
            ),
            self._switch(_("Flashes"), "flashes", _("Lightning and other sudden light")),
            self._text_speed(),
            self._language(),
            Entry(
                _("Keys"),
                lambda: self.app.push(keys_scene),
                note=_("Rebind keys and gamepad buttons"),
            ),
            Entry(_("Back"), self.back),
        ]

    def _language(self) -> Entry:
        codes, code = list(self._languages), self.app.presentation.language
        code = next((each for each in (code, code.split("_")[0]) if each in codes), language.SOURCE)

        def adjust(step: int) -> None:
            chosen = codes[(codes.index(code) + step) % len(codes)]
            self.app.presentation.language = self.app.settings.language = chosen
            self.app.presentation.refresh()
            self.app.save_settings()
            self.heading = _("Settings")

        by_model = code != language.SOURCE and language.files_for(code, [])
        note = _("Menus translated by a model") if by_model else _("Left and right choose")
        return Entry(
            _("Language"), partial(adjust, 1), f"◀ {self._languages[code]} ▶", note, adjust
        )

    def _volume(self, label: str, name: str) -> Entry:
        level = getattr(self.app.settings, name)

        def adjust(step: int) -> None:
            setattr(self.app.settings, name, min(FULL_VOLUME, max(0, level + step)))
            self.app.save_settings()

        value = f"◀ {100 * level // FULL_VOLUME}% ▶"
        return Entry(label, value=value, note=_("Left and right set the volume"), adjust=adjust)

    def _text_speed(self) -> Entry:
        names = {
            "slow": _("Slow"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        speeds, settings = list(names), self.app.settings
        now = settings.text_speed if settings.text_speed in names else "normal"

        def adjust(step: int) -> None:
            settings.text_speed = speeds[(speeds.index(now) + step) % len(speeds)]
            self.app.save_settings()

        note = _("How fast talk is typed out")
        return Entry(_("Text speed"), partial(adjust, 1), f"◀ {names[now]} ▶", note, adjust)

    def _switch(self, label: str, name: str, note: str) -> Entry:
        toggle = partial(self.app.toggle, name)
        value = _("On") if getattr(self.app.settings, name) else _("Off")
        return Entry(label, toggle, value, note, lambda step: toggle())


class KeysScene(MenuScene):
    _waiting = ""  # the action whose new key or button is the next one pressed

    def entries(self) -> list[Entry]:
        bindings = self.app.controls.bindings
        note = (
            _("Esc keeps the old key")
            if self._waiting
            else _("Choose one, then press its new key or button")
        )
        return [
            *(
                Entry(
                    _(action.label),
                    partial(setattr, self, "_waiting", name),
                    _("Press one…") if name == self._waiting else self._bound_to(name),
                    note,
                )
                for name, action in bindings.actions.items()
            ),
            Entry(
                _("Reset all"),
                self._reset,
                dim=not (bindings.changed_keys or bindings.changed_buttons),
            ),
            Entry(_("Back"), self.back),
        ]

    def on_control(self, control: str) -> bool:
        action, self._waiting = self._waiting, ""
        if action and control != "ESCAPE":
            self.app.controls.bindings.bind(action, control)
            self.app.save_settings()
        return bool(action)

    def on_pointer_move(self, x: float, y: float) -> None:
        if not self._waiting:
            super().on_pointer_move(x, y)

    def on_click(self, x: float, y: float) -> None:
        self._waiting = ""
        super().on_click(x, y)

    def _bound_to(self, action: str) -> str:
        bindings = self.app.controls.bindings
        return " / ".join(
            filter(None, (bindings.key_names(action, 2), bindings.button_name(action)))
        )

    def _reset(self) -> None:
        self.app.settings.keys.clear()
        self.app.settings.buttons.clear()
        self.app.save_settings()
