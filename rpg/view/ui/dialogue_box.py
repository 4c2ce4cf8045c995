"""Draws a conversation."""

from rpg import language
from rpg.level.sprite_sheets import Pixels
from rpg.sim.dialogue import Dialogue
from rpg.sim.game import Game
from rpg.sim.sentences import spoken
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import AMBER, GOLD, SLATE
from rpg.view.ui.layout import Rect
from rpg.view.ui.menu import Entry, Menu
from rpg.view.ui.portraits import SIDE
from rpg.view.ui.styled_text import draw_rows, in_language
from rpg.view.ui.typewriter import LINES, PORTRAIT_ROOM, TEXT_WIDTH, Typewriter

_PAD = 12
_HEIGHT = LINES * font.LINE_HEIGHT + 20
_MAX_CHOICE_HEIGHT = 120


class DialogueBox:
    def __init__(self) -> None:
        self.choices = Menu()
        self.at_top = False

    def draw(self, ui: UiBatch, game: Game, typewriter: Typewriter, seconds: float) -> int:
        """Returns the y of its edge that is nearest the middle of the window."""
        dialogue = typewriter.dialogue
        assert dialogue
        area = ui.centred(TEXT_WIDTH + 2 * _PAD, _HEIGHT)
        area = area._replace(y=20 if self.at_top else ui.height - _HEIGHT - 6)
        ui.panel(area)
        x, y = area.x + _PAD, area.y + 10
        if typewriter.portrait is not None:
            _draw_portrait(ui, typewriter.portrait, Rect(x - 2, y, SIDE, SIDE))
            x += PORTRAIT_ROOM
        draw_rows(ui, typewriter.rows, x, y, seconds)
        edge = area.bottom if self.at_top else area.y
        room = area.width
        if name := font.shorten(typewriter.speech.speaker, TEXT_WIDTH // 3):
            tag = Rect(area.x + 6, area.y - 16, font.width_of(name) + 18, 22)
            ui.panel(tag)
            ui.text(name, tag.x + 9, tag.y + 5, GOLD)
            if not self.at_top:
                edge, room = tag.y, area.right - tag.right - 2
        if typewriter.is_choosing:
            return self._draw_choices(ui, game, dialogue, area, room)
        if not typewriter.is_typing:
            ui.text("▼", area.right - 13, area.bottom - 14 + int(seconds * 3) % 2, AMBER)
        return edge

    def _draw_choices(
        self, ui: UiBatch, game: Game, dialogue: Dialogue, box: Rect, room: int
    ) -> int:
        counters, menu = game.counters, self.choices
        menu.entries = [
            Entry(
                in_language("", each.label, each.line).text,
                value=language.text(spoken(each.price)),
                dim=not each.allowed.allows(counters),
            )
            for each in dialogue.offered
        ]
        menu.selected = dialogue.selected
        width = min(menu.width, room - 16)
        height = min(menu.height(width), _MAX_CHOICE_HEIGHT) + 16
        y = box.bottom + 1 if self.at_top else box.y - height - 1
        area = Rect(box.right - width - 16, y, width + 16, height)
        ui.panel(area)
        menu.draw(ui, area.inset(8))
        return area.bottom if self.at_top else min(area.y, box.y - 16)


def _draw_portrait(ui: UiBatch, pixels: Pixels, area: Rect) -> None:
    ui.fill_rounded(area.inset(-1), SLATE)
    region = ui.atlas.add((pixels.shape, hash(pixels.tobytes())), pixels)
    # Small pixel art is enlarged by a whole number, and anything larger is shrunk to fit.
    share = SIDE / max(region.width, region.height)
    width, height = (each * (int(share) or share) for each in (region.width, region.height))
    ui.stretch(region, (area.x + (SIDE - width) / 2, area.bottom - height, width, height))
