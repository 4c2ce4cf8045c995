"""What has been said, the latest at the bottom."""

from collections.abc import Iterator

from rpg.app.app import App
from rpg.app.scene import Scene
from rpg.app.scenes.menu import HEADING_HEIGHT, PAD
from rpg.language import _
from rpg.sim.dialogue import Said
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import AMBER, DIM, GOLD, INK, Colour, faded
from rpg.view.ui.layout import Rect
from rpg.view.ui.menu import draw_scroll_bar
from rpg.view.ui.styled_text import Letter, draw_rows, in_language, wrapped

_WIDTH, _INDENT = 280, "  "


class HistoryScene(Scene):
    def __init__(self, app: App, history: list[Said]) -> None:
        self.app = app
        self.rows = list(_rows(history)) or [_plain(_("Nothing yet"), DIM)]
        self._rows_below = 0  # that are scrolled out of view

    def on_menu_action(self, action: str) -> None:
        if step := {"up": 2, "down": -2, "left": 12, "right": -12}.get(action):
            self._rows_below = max(0, self._rows_below + step)
        elif action in ("back", "confirm", "history"):
            self.app.pop()

    def on_click(self, x: float, y: float) -> None:
        self.app.pop()

    def draw(self, ui: UiBatch) -> None:
        room = (ui.height - 8 - HEADING_HEIGHT - 2 * PAD) // font.LINE_HEIGHT
        count = min(room, len(self.rows))
        self._rows_below = min(self._rows_below, len(self.rows) - count)
        end = len(self.rows) - self._rows_below
        ui.cover(faded(INK, 0.55))
        area = ui.centred(_WIDTH + 2 * PAD + 4, HEADING_HEIGHT + count * font.LINE_HEIGHT + 2 * PAD)
        ui.headline(_("History"), area.y, GOLD)
        ui.panel(area := area.below(HEADING_HEIGHT))
        area = area.inset(PAD)
        draw_rows(ui, self.rows[end - count : end], area.x, area.y, self.app.timestep.seconds)
        bar = Rect(area.right, area.y, 2, area.height)
        draw_scroll_bar(ui, bar, range(end - count, end), len(self.rows))


def _rows(history: list[Said]) -> Iterator[list[Letter]]:
    speaker = None
    for said in history:
        speech = in_language(said.speaker, said.text, said.line)
        if said.is_answer:
            yield from (_plain(row, AMBER) for row in font.wrap(f"▶ {speech.text}", _WIDTH))
        else:
            if speech.speaker and speech.speaker != speaker:
                yield _plain(font.shorten(speech.speaker, _WIDTH), GOLD)
            margin = _INDENT * bool(speech.speaker)
            rows = wrapped(speech, _WIDTH - font.width_of(margin))
            yield from ([*map(Letter, margin), *row] for row in rows)
        speaker = None if said.is_answer else speech.speaker


def _plain(text: str, colour: Colour) -> list[Letter]:
    return [Letter(each, colour) for each in text]
