"""The pause menu, with the controls beside it."""

from rpg.app.controls import ACTIONS
from rpg.app.scenes.commands import GameCommands
from rpg.app.scenes.inventory import InventoryScene
from rpg.app.scenes.map import MapScene
from rpg.app.scenes.menu import HEADING_HEIGHT, PAD, MenuScene
from rpg.app.scenes.settings import SettingsScene
from rpg.app.scenes.slots import ConfirmScene, LoadScene, SaveScene
from rpg.sim import combat
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GOLD, GREY, INK, PAPER, faded
from rpg.view.ui.explored_map import ExploredMap
from rpg.view.ui.layout import RIGHT, Rect
from rpg.view.ui.menu import Entry

_HELP_WIDTH = 196
_PAD_NAMES = {"rightshoulder": "RB", "leftshoulder": "LB", "back": "Back"}
_PAIRED_ACTIONS = {
    "Zoom": ["zoom_in", "zoom_out"],
    "Save, load": ["quick_save", "quick_load"],
    "Fullscreen": ["fullscreen"],
}


class PauseScene(MenuScene):
    heading = "Paused"
    width = 112

    def __init__(self, commands: GameCommands, explored_map: ExploredMap) -> None:
        super().__init__(commands.app)
        self._commands, self._explored_map = commands, explored_map

    def entries(self) -> list[Entry]:
        app, commands, playthrough = self.app, self._commands, self._commands.playthrough
        folder = playthrough.folder
        question = "Start again from the beginning?"
        return [
            Entry("Resume", self.back),
            Entry("Inventory", lambda: app.push(InventoryScene(app, playthrough))),
            Entry("Map", lambda: app.push(MapScene(app, playthrough, self._explored_map))),
            Entry("Save", lambda: app.push(SaveScene(app, folder, commands.save))),
            Entry("Load", lambda: app.push(LoadScene(app, folder, commands.start))),
            Entry("Settings", lambda: app.push(SettingsScene(app))),
            Entry("New game", lambda: app.push(ConfirmScene(app, question, commands.start))),
            commands.quit_entry(),
        ]

    def draw(self, ui: UiBatch) -> None:
        rows = self._help_rows()
        height = max(self.panel_height(), (len(rows) + 1) * font.LINE_HEIGHT + 2 * PAD)
        area = ui.centred(self.width + 4 + _HELP_WIDTH, height + HEADING_HEIGHT)
        top = area.y + HEADING_HEIGHT
        ui.cover(faded(INK, 0.55))
        ui.headline(self.heading, area.y, GOLD)
        self.draw_panel(ui, Rect(area.x, top, self.width, height))
        panel = Rect(area.right - _HELP_WIDTH, top, _HELP_WIDTH, height)
        ui.panel(panel)
        inside = panel.inset(PAD)
        for index, (label, keys, button) in enumerate([("", "Keys", "Pad"), *rows]):
            y = inside.y + index * font.LINE_HEIGHT
            ui.text(label, inside.x + 2, y, GREY)
            ui.text(font.shorten(keys, 84), inside.x + 62, y, PAPER if index else GOLD)
            ui.text(button, inside.right - 2, y, PAPER if index else GOLD, align=RIGHT)

    def _help_rows(self) -> list[tuple[str, str, str]]:
        """What works in this game, with its keys and its button."""
        game, bindings = self._commands.playthrough.game, self.app.controls.bindings
        directions = ("up", "left", "down", "right")
        moves = " ".join(map(bindings.key_names, directions))
        moves = moves if bindings.changed.keys() & set(directions) else "Arrows, WASD"
        rows = [("Drive" if game.rules.controls == "tank" else "Move", moves, "Stick")]
        rows.append(("Go there", "Click", ""))
        used = {"run": game.rules.run > 1, "attack": combat.can_attack(game)}
        used["fire"] = combat.can_fire(game)
        for name in ("run", "interact", "attack", "fire", "inventory", "map", "minimap"):
            if used.get(name, True):
                label, _, (button, *_) = ACTIONS[name]
                keys = bindings.key_names(name, 1 if name == "run" else 2)
                rows.append((label, keys, _PAD_NAMES.get(button, button.upper())))
        rows += [
            (label, ", ".join(map(bindings.key_names, of)), "")
            for label, of in _PAIRED_ACTIONS.items()
        ]
        if not game.library.start.setting.title:
            rows.append(("Layers", bindings.key_names("no_clip"), ""))
        return rows
