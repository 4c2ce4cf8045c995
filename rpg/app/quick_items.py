"""The items that the quick keys use, and their row in the corner of the window."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rpg.app.controls import QUICK_ACTIONS, Bindings
from rpg.sim.game import Game
from rpg.view.ui import font
from rpg.view.ui.colours import DIM, GOLD, INK, faded
from rpg.view.ui.icons import Icons
from rpg.view.ui.layout import RIGHT, Rect

if TYPE_CHECKING:  # importing this would load OpenGL
    from rpg.view.ui.batch import UiBatch

_SIDE = 22


class QuickItems:
    """An item that can be used takes the first free key, and keeps it when the last is used up."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self.names = [*map(str, names), *[""] * len(QUICK_ACTIONS)][: len(QUICK_ACTIONS)]
        self._areas: dict[Rect, str] = {}  # as last drawn

    def follow(self, game: Game) -> None:
        items = game.library.items
        for name in game.inventory:
            if name not in self.names and items.is_usable(name):
                spare = [each for each in self.names if not game.inventory[each]]
                if spare:
                    self.names[self.names.index("" if "" in spare else spare[0])] = name

    def assign(self, index: int, name: str) -> None:
        """The item that had the key takes this one's."""
        if name in self.names:
            self.names[self.names.index(name)] = self.names[index]
        self.names[index] = name

    def at(self, x: float, y: float) -> str:
        return next((name for area, name in self._areas.items() if area.contains(x, y)), "")

    def draw(self, ui: UiBatch, game: Game, icons: Icons, bindings: Bindings, bottom: int) -> None:
        """In a row that ends at the right edge."""
        shown = [each for each in zip(QUICK_ACTIONS, self.names, strict=True) if each[1]]
        left, self._areas = ui.width - 3 - len(shown) * (_SIDE + 2), {}
        for index, (action, name) in enumerate(shown):
            area = Rect(left + index * (_SIDE + 2), bottom - _SIDE, _SIDE, _SIDE)
            count = game.inventory[name]
            self._areas[area] = name
            ui.fill_rounded(area, faded(INK, 0.6))
            ui.fit(ui.icon(icons.of(name)), area.inset(3))
            if not count:
                ui.fill_rounded(area, faded(INK, 0.7))
            key = font.shorten(bindings.key_names(action), _SIDE)
            ui.text(key, area.x + 1, area.y - 6, GOLD if count else DIM, outline=True)
            if count > 1:
                ui.text(
                    f"×{min(count, 99)}", area.right + 1, area.bottom - 9, align=RIGHT, outline=True
                )
