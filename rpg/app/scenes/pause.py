"""The pause menu, with the controls beside it."""

from collections.abc import Iterator

from rpg.app.app import App
from rpg.app.controls import ACTIONS, QUICK_ACTIONS
from rpg.app.playthrough import Playthrough
from rpg.app.scenes.commands import GameCommands
from rpg.app.scenes.full_map import MapScene
from rpg.app.scenes.history import HistoryScene
from rpg.app.scenes.menu import PAD, MenuScene, ask
from rpg.app.scenes.quest_log import show_quest_log
from rpg.app.scenes.save_menus import show_load_menu, show_save_menu
from rpg.app.scenes.settings import SettingsScene
from rpg.language import N_, _
from rpg.sim import combat
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GOLD, GREY, PAPER
from rpg.view.ui.explored_map import ExploredMap
from rpg.view.ui.layout import RIGHT, Rect
from rpg.view.ui.menu import Entry

_MENU_WIDTH, _HELP_WIDTH = 112, 196
_PAIRED_ACTIONS = {
    N_("Zoom"): ["zoom_in", "zoom_out"],
    N_("Save, load"): ["quick_save", "quick_load"],
    N_("Fullscreen"): ["fullscreen"],
}


class PauseScene(MenuScene):
    def __init__(self, commands: GameCommands, explored_map: ExploredMap) -> None:
        width = _MENU_WIDTH + 4 + _HELP_WIDTH
        super().__init__(commands.app, width=width)
        self._commands, self._explored_map = commands, explored_map
        self._playthrough = commands.playthrough

    def entries(self) -> list[Entry]:
        """Made afresh, since the language may change in the settings above this menu."""
        commands, explored_map = self._commands, self._explored_map
        app, playthrough, self.heading = commands.app, commands.playthrough, _("Paused")
        return [
            Entry(_("Resume"), self.back),
            Entry(_("Inventory"), commands.show_inventory),
            Entry(_("Map"), lambda: app.push(MapScene(app, playthrough, explored_map))),
            *_story_entries(app, playthrough, explored_map),
            Entry(_("Save"), lambda: show_save_menu(app, playthrough.folder, commands.save)),
            Entry(_("Load"), lambda: show_load_menu(app, playthrough.folder, commands.start)),
            Entry(_("Settings"), lambda: app.push(SettingsScene(app))),
            Entry(
                _("New game"),
                lambda: ask(app, _("Start again from the beginning?"), commands.start),
            ),
            commands.quit_entry(),
        ]

    def panel_height(self) -> int:
        help_height = (len(self._help_rows()) + 1) * font.LINE_HEIGHT + 2 * PAD
        return max(super().panel_height(), help_height)

    def draw_panel(self, ui: UiBatch, area: Rect) -> None:
        super().draw_panel(ui, area._replace(width=_MENU_WIDTH))
        panel = area._replace(x=area.right - _HELP_WIDTH, width=_HELP_WIDTH)
        ui.panel(panel)
        inside = panel.inset(PAD)
        rows = [("", _("Keys"), _("Pad")), *self._help_rows()]
        del rows[(inside.height + PAD) // font.LINE_HEIGHT :]  # in the smallest window
        keys_x = max(62, *(font.width_of(row[0]) + 8 for row in rows))
        for index, (label, keys, button) in enumerate(rows):
            y = inside.y + index * font.LINE_HEIGHT
            room = inside.width - keys_x - font.width_of(button) - 5
            ui.text(label, inside.x + 2, y, GREY)
            ui.text(font.shorten(keys, room), inside.x + keys_x, y, PAPER if index else GOLD)
            ui.text(button, inside.right - 2, y, PAPER if index else GOLD, align=RIGHT)

    def _help_rows(self) -> list[tuple[str, str, str]]:
        """What works in this game, with its keys and its button."""
        game, bindings = self._playthrough.game, self.app.controls.bindings
        directions = ("up", "left", "down", "right")
        moves = " ".join(map(bindings.key_names, directions))
        moves = moves if bindings.changed_keys.keys() & set(directions) else _("Arrows, WASD")
        rows = [(_("Drive") if game.rules.controls == "tank" else _("Move"), moves, _("Stick"))]
        rows.append((_("Go there"), _("Click"), ""))
        used = {"run": game.rules.run > 1, "attack": combat.can_attack(game)}
        used["fire"] = combat.can_fire(game)
        for name in ("run", "interact", "attack", "fire", "inventory", "map", "minimap"):
            if used.get(name, True):
                keys = bindings.key_names(name, 1 if name == "run" else 2)
                rows.append((_(ACTIONS[name].label), keys, bindings.button_name(name)))
        if any(self._playthrough.quick_items.names):
            keys = " ".join(map(bindings.key_names, QUICK_ACTIONS))
            rows.append((_("Items"), keys, bindings.button_name("item1")))
        rows += [
            (_(label), ", ".join(map(bindings.key_names, of)), "")
            for label, of in _PAIRED_ACTIONS.items()
        ]
        if game.story.program:
            rows.append((_("Quests"), bindings.key_names("quests"), ""))
            rows.append((_("History"), bindings.key_names("history"), ""))
        if not game.library.start.setting.title:
            rows.append((_("Layers"), bindings.key_names("no_clip"), ""))
        return rows


def _story_entries(app: App, playthrough: Playthrough, picture: ExploredMap) -> Iterator[Entry]:
    def skip() -> None:
        app.pop()
        playthrough.typewriter.skip()

    game = playthrough.game
    if game.quests:
        yield Entry(_("Quests"), lambda: show_quest_log(app, playthrough, picture))
    if game.history:
        yield Entry(_("History"), lambda: app.push(HistoryScene(app, game.history)))
    if playthrough.can_skip:
        yield Entry(_("Skip scene"), skip)
