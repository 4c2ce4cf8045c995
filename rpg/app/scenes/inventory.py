"""What the player carries."""

from rpg.app.app import App
from rpg.app.playthrough import Playthrough
from rpg.app.scenes.menu import MenuScene
from rpg.sim.sentences import spoken
from rpg.view.ui.menu import Entry


class InventoryScene(MenuScene):
    width, closed_by = 200, "inventory"

    def __init__(self, app: App, playthrough: Playthrough) -> None:
        carried = [
            Entry(
                label[0].upper() + label[1:],
                value=f"×{count:,}",
                icon=app.ui.icon(playthrough.icons.of(name)),
            )
            for name, count in playthrough.game.inventory.items()
            if (label := spoken(((name, 1),)))
        ]
        super().__init__(app, "Inventory", carried or [Entry("Nothing yet", dim=True)])
