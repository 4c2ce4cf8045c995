"""A shop's screen. The trades are a dialogue's choices, so a replay and a save have them too."""

from functools import partial

from rpg import language
from rpg.app.app import App
from rpg.app.playthrough import Playthrough
from rpg.app.scenes.menu import PAD, MenuScene
from rpg.language import N_, _
from rpg.sim.dialogue import Dialogue
from rpg.sim.effects import Choice
from rpg.sim.input import Input
from rpg.sim.talking import can_choose, is_sold_out
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import DIM, GOLD, GREY, SLATE
from rpg.view.ui.item_notes import NOTE_HEIGHT, draw_item_note, item_title
from rpg.view.ui.layout import CENTRE, RIGHT, Rect
from rpg.view.ui.menu import ICON, Entry

_BUY, _SELL = N_("Buy"), N_("Sell")
_TABS_HEIGHT = 20
_LEAST_ROWS, _MOST_ROWS = 3, 7


class ShopScreen(MenuScene):
    """The scene of play passes it input and draws it, for as long as the game's shop is open."""

    def __init__(self, app: App, playthrough: Playthrough, shop: Dialogue) -> None:
        super().__init__(app, language.text(shop.speaker) or _("Shop"), width=260)
        self._playthrough, self.shop = playthrough, shop
        trades = [each for each in shop.choices if each.item]
        buying = [each for each in trades if each.price[0][0] == shop.currency]
        tabs = {_BUY: buying, _SELL: [each for each in trades if each not in buying]}
        self._tabs = {name: choices for name, choices in tabs.items() if choices}
        self._tab, self._tab_areas = next(iter(self._tabs)), dict[str, Rect]()
        self._listed: list[Choice] = []
        self._height = 0
        self._turn_to(self._tab)

    def entries(self) -> list[Entry]:
        rows = [*map(self._entry, self._listed)] or [Entry(_("Nothing to sell"), dim=True)]
        return [*rows, Entry(language.text(self.shop.choices[-1].label), self.back)]

    def back(self) -> None:
        self._pick(self.shop.choices[-1])

    def on_menu_action(self, action: str) -> None:
        if action in ("left", "right") and len(self._tabs) > 1:
            self._turn_to(next(each for each in self._tabs if each != self._tab))
            self.app.sound.effect("talk")
        else:
            super().on_menu_action(action)

    def on_click(self, x: float, y: float) -> None:
        if tab := next((name for name, at in self._tab_areas.items() if at.contains(x, y)), ""):
            self._turn_to(tab)
        else:
            super().on_click(x, y)

    def show_trade(self, index: int) -> None:
        """Point at what a replay has chosen."""
        choice = self.shop.choices[index]
        self._turn_to(next((n for n, each in self._tabs.items() if choice in each), self._tab))
        self.menu.selected = self._listed.index(choice) if choice in self._listed else 0

    def panel_height(self) -> int:
        """The same for both tabs, so that nothing moves from under the pointer."""
        longest = max(len(self._tabs.get(_BUY, ())), len(self._in_hand(self._tabs.get(_SELL, []))))
        rows = min(max(longest, _LEAST_ROWS), _MOST_ROWS) * (ICON + 2) + font.LINE_HEIGHT + 2
        self._height = max(self._height, rows)
        self._refresh()
        return _TABS_HEIGHT + self._height + NOTE_HEIGHT + 2 * PAD

    def draw_panel(self, ui: UiBatch, area: Rect) -> None:
        ui.panel(area)
        inside, game = area.inset(PAD), self._playthrough.game
        x = inside.x
        for name in self._tabs:
            tab = self._tab_areas[name] = Rect(x, inside.y, font.width_of(_(name)) + 16, 15)
            if name == self._tab:
                ui.fill_rounded(tab, SLATE)
            colour = GOLD if name == self._tab else GREY
            ui.text(_(name), tab.centre_x, tab.y + 2, colour, align=CENTRE)
            x = tab.right + 2
        if len(self._tabs) > 1:
            ui.text("◀ ▶", x + 4, inside.y + 2, DIM)
        money = language.number(game.counters.get(self.shop.currency, 0))
        ui.text(money, inside.right - 6, inside.y + 2, GOLD, align=RIGHT)
        purse = Rect(inside.right - 8 - font.width_of(money) - ICON, inside.y - 1, ICON, ICON)
        ui.fit(ui.icon(self._playthrough.icons.of(self.shop.currency)), purse)
        ui.fill((inside.x, inside.y + _TABS_HEIGHT - 3, inside.width, 1), SLATE)
        room = inside.below(_TABS_HEIGHT)
        self.menu.draw(ui, room._replace(height=room.height - NOTE_HEIGHT))
        chosen = self._listed[self.menu.selected : self.menu.selected + 1]
        draw_item_note(ui, inside, game.library.items.get(chosen[0].item) if chosen else None)

    def _turn_to(self, tab: str) -> None:
        """What is sold out keeps its row until the tab is left, so that no press sells another."""
        self._tab, self.menu.selected = tab, 0
        self._listed = self._tabs[tab] if tab == _BUY else self._in_hand(self._tabs[tab])

    def _in_hand(self, sales: list[Choice]) -> list[Choice]:
        return [each for each in sales if self._playthrough.game.counters.get(each.item)]

    def _entry(self, choice: Choice) -> Entry:
        game, trade = self._playthrough.game, choice.exchanges[0]
        is_buying = self._tab == _BUY
        money, goods = (trade.takes, trade.gives) if is_buying else (trade.gives, trade.takes)
        label = item_title(choice.item, dict(goods).get(choice.item, 1))
        if held := game.inventory[choice.item]:
            label += f"  ({language.number(held)})"
        value = language.number(money[0][1])
        if held and choice.allowed.unless:
            value = _("Owned")
        elif is_sold_out(game, choice):
            value = _("Sold out")
        icon = self.app.ui.icon(self._playthrough.icons.of(choice.item))
        dim = not can_choose(game, choice)
        return Entry(label, partial(self._pick, choice), value, dim=dim, icon=icon)

    def _pick(self, choice: Choice) -> None:
        self._playthrough.orders.append(Input(choice=self.shop.choices.index(choice)))
