"""What the player carries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rpg.app.scenes.scene import MenuScene
from rpg.level.counters import spoken
from rpg.view.ui.menu import Entry

if TYPE_CHECKING:
    from rpg.app.scenes.play import PlayScene


class InventoryScene(MenuScene):
    heading = "Inventory"
    closed_by = "inventory"

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.window)
        self._playthrough = play.playthrough

    def entries(self) -> list[Entry]:
        icons, canvas = self._playthrough.icons, self.window.ui
        carried = [
            Entry(
                label[0].upper() + label[1:],
                value=f"×{count:,}",
                icon=canvas.icon(icons.of(name)),
            )
            for name, count in self._playthrough.game.inventory.items()
            if (label := spoken(((name, 1),)))
        ]
        return [*(carried or [Entry("Nothing yet", dim=True)]), Entry("Back", self.back)]
