"""A game's credits, a page at a time."""

from rpg import language
from rpg.app.app import App
from rpg.app.scenes.menu import PAD, MenuScene
from rpg.language import _
from rpg.view.ui import font
from rpg.view.ui.card import Card
from rpg.view.ui.menu import Entry

_WIDTH, _LINES = 280, 12


class CreditsScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Credits"), width=_WIDTH)
        self._unread = font.wrap(language.text(app.presentation.credits).strip(), _WIDTH - 2 * PAD)
        self._turn_page()

    def entries(self) -> list[Entry]:
        return [*[Entry(_("Next"), self._turn_page)] * bool(self._unread), *super().entries()]

    def _turn_page(self) -> None:
        self.card, self._unread = Card(self._unread[:_LINES]), self._unread[_LINES:]


def credits_entries(app: App) -> list[Entry]:
    """One entry, or none for a game that gives no credits."""
    entry = Entry(_("Credits"), lambda: app.push(CreditsScene(app)))
    return [entry] if app.presentation.credits.strip() else []
