"""The inventory: what is carried, what it does, and using it."""

from collections.abc import Callable
from functools import partial

from rpg import language
from rpg.app.app import App
from rpg.app.controls import QUICK_ACTIONS
from rpg.app.playthrough import Playthrough
from rpg.app.scenes.menu import PAD, MenuScene
from rpg.language import _
from rpg.sim.equipment import in_effect
from rpg.sim.item_use import why_not_use
from rpg.sim.sentences import sentence
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GREY, RED
from rpg.view.ui.hud import draw_hearts
from rpg.view.ui.item_notes import NOTE_HEIGHT, draw_item_note, item_title
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry

_HINT_HEIGHT = 13


class InventoryScene(MenuScene):
    """The game stands still, but for the tick in which an item is used. `advance` runs that."""

    def __init__(self, app: App, playthrough: Playthrough, advance: Callable[[], object]) -> None:
        self._playthrough, self._advance, self._refusal = playthrough, advance, ""
        self._names = [name for name in playthrough.game.inventory if name[0] != "_"]
        self._has_notes = any(name in playthrough.game.library.items for name in self._names)
        width = 250 if self._has_notes else 200
        super().__init__(app, _("Inventory"), width=width, closed_by="inventory")

    def entries(self) -> list[Entry]:
        inventory = self._playthrough.game.inventory
        # An item that runs out keeps its row, so that the next press does not use another.
        self._names += [name for name in inventory if name[0] != "_" and name not in self._names]
        carried = [*map(self._entry, self._names)] or [Entry(_("Nothing yet"), dim=True)]
        return [*carried, Entry(_("Back"), self.back)]

    def on_menu_action(self, action: str) -> None:
        self._refusal = ""
        if action in QUICK_ACTIONS and self._is_usable(name := self._selected):
            self._playthrough.quick_items.assign(QUICK_ACTIONS.index(action), name)
            self.app.sound.effect("select")
        else:
            super().on_menu_action(action)

    def tick(self) -> None:
        if self._playthrough.orders:
            self._advance()
            if self._playthrough.game.is_held or self._playthrough.game.outcome:
                self.app.pop(to_first=True)

    def panel_height(self) -> int:
        return super().panel_height() + _HINT_HEIGHT * self._has_notes

    def draw_panel(self, ui: UiBatch, area: Rect) -> None:
        if not self._has_notes:
            super().draw_panel(ui, area)
            return
        game, panel = self._playthrough.game, area._replace(height=area.height - _HINT_HEIGHT)
        super().draw_panel(ui, panel)
        draw_item_note(ui, panel.inset(PAD), game.library.items.get(self._selected))
        use = self.app.controls.bindings.key_names("interact")
        hint = _("{key}: use     ◀ ▶: quick key", key=use) * self._is_usable(self._selected)
        line, colour = (language.text(self._refusal), RED) if self._refusal else (hint, GREY)
        ui.text(line, area.centre_x, panel.bottom + 1, colour, align=CENTRE, outline=True)
        if game.rules.health:
            draw_hearts(ui, game.player.health, game.rules.health)

    @property
    def _note_height(self) -> int:
        return NOTE_HEIGHT * self._has_notes

    @property
    def _selected(self) -> str:
        return self._names[self.menu.selected] if self.menu.selected < len(self._names) else ""

    def _is_usable(self, name: str) -> bool:
        return self._playthrough.game.library.items.is_usable(name)

    def _entry(self, name: str) -> Entry:
        playthrough, game = self._playthrough, self._playthrough.game
        count, icon = game.inventory[name], self.app.ui.icon(playthrough.icons.of(name))
        value = f"×{language.number(count)}"
        if not self._is_usable(name):
            kind = game.library.items.get(name)
            is_outdone = bool(kind) and kind not in in_effect(game.library, game.inventory)
            return Entry(item_title(name), value=value, icon=icon, dim=is_outdone)
        if name in (quick := playthrough.quick_items.names):
            key = self.app.controls.bindings.key_names(QUICK_ACTIONS[quick.index(name)])
            value = f"[{key}]  {value}"
        use, rekey = partial(self._use, name), partial(self._change_key, name)
        return Entry(item_title(name), use, value, adjust=rekey, dim=not count, icon=icon)

    def _use(self, name: str) -> None:
        game = self._playthrough.game
        self._refusal = why_not_use(game, game.player, name)
        if game.is_held or not game.player.in_play or self._playthrough.replay_inputs:
            self._refusal = sentence("locked.secret")
        if self._refusal:
            self.app.sound.effect("locked")
        else:
            self._playthrough.use_item(name)

    def _change_key(self, name: str, step: int) -> None:
        quick = self._playthrough.quick_items
        index = quick.names.index(name) + step if name in quick.names else 0
        quick.assign(index % len(QUICK_ACTIONS), name)
