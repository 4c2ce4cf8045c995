"""The pause menu, with the controls beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rpg.app.controls import ACTIONS
from rpg.app.scenes.inventory import InventoryScene
from rpg.app.scenes.map import MapScene
from rpg.app.scenes.scene import HEADING_HEIGHT, PAD, MenuScene
from rpg.app.scenes.settings import SettingsScene
from rpg.app.scenes.slots import ConfirmScene, LoadScene, SaveScene
from rpg.sim import combat
from rpg.view.ui import font
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.colours import GOLD, GREY, INK, PAPER, faded
from rpg.view.ui.layout import RIGHT, Rect
from rpg.view.ui.menu import Entry

if TYPE_CHECKING:
    from rpg.app.scenes.play import PlayScene

_HELP_WIDTH = 196
_PAD_NAMES = {"rightshoulder": "RB", "leftshoulder": "LB", "back": "Back"}
_OTHERS = {
    "Zoom": ["zoom_in", "zoom_out"],
    "Save, load": ["quick_save", "quick_load"],
    "Fullscreen": ["fullscreen"],
}


class PauseScene(MenuScene):
    heading = "Paused"
    width = 112

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.window)
        self.play = play

    def entries(self) -> list[Entry]:
        window, play, folder = self.window, self.play, self.play.playthrough.folder
        anew = "Start again from the beginning?"
        return [
            Entry("Resume", self.back),
            Entry("Inventory", lambda: window.push(InventoryScene(play))),
            Entry("Map", lambda: window.push(MapScene(play))),
            Entry("Save", lambda: window.push(SaveScene(window, folder, play.save))),
            Entry("Load", lambda: window.push(LoadScene(window, folder, play.load))),
            Entry("Settings", lambda: window.push(SettingsScene(window))),
            Entry("New game", lambda: window.push(ConfirmScene(window, anew, play.new_game))),
            Entry("Quit to title" if window.title else "Quit", play.leave),
        ]

    def draw(self, canvas: Canvas) -> None:
        rows = self._help()
        height = max(self.panel_height(), (len(rows) + 1) * font.LINE_HEIGHT + 2 * PAD)
        area = canvas.centred(self.width + 4 + _HELP_WIDTH, height + HEADING_HEIGHT)
        top = area.y + HEADING_HEIGHT
        canvas.veil(faded(INK, 0.55))
        canvas.headline(self.heading, area.y, GOLD)
        self.draw_panel(canvas, Rect(area.x, top, self.width, height))
        panel = Rect(area.right - _HELP_WIDTH, top, _HELP_WIDTH, height)
        canvas.panel(panel)
        inside = panel.inset(PAD)
        for index, (label, keys, button) in enumerate([("", "Keys", "Pad"), *rows]):
            y = inside.y + index * font.LINE_HEIGHT
            canvas.text(label, inside.x + 2, y, GREY)
            canvas.text(font.shorten(keys, 84), inside.x + 62, y, PAPER if index else GOLD)
            canvas.text(button, inside.right - 2, y, PAPER if index else GOLD, align=RIGHT)

    def _help(self) -> list[tuple[str, str, str]]:
        """What works in this game, with its keys and its button."""
        game, bindings = self.play.playthrough.game, self.window.controls.bindings
        ways = ("up", "left", "down", "right")
        moves = " ".join(map(bindings.spoken, ways))
        moves = moves if bindings.changed.keys() & set(ways) else "Arrows, WASD"
        rows = [("Drive" if game.rules.controls == "tank" else "Move", moves, "Stick")]
        rows.append(("Go there", "Click", ""))
        used = {"run": game.rules.run > 1, "attack": combat.can_attack(game)}
        used["fire"] = combat.can_fire(game)
        for name in ("run", "interact", "attack", "fire", "inventory", "map", "minimap"):
            if used.get(name, True):
                label, _, (button, *_) = ACTIONS[name]
                keys = bindings.spoken(name, 1 if name == "run" else 2)
                rows.append((label, keys, _PAD_NAMES.get(button, button.upper())))
        rows += [(label, ", ".join(map(bindings.spoken, of)), "") for label, of in _OTHERS.items()]
        return rows
