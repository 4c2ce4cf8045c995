"""A picture, some lines and a footer, centred in a column: the body of a question or an ending."""

from collections.abc import Sequence
from typing import NamedTuple

from rpg.sim.game import Game
from rpg.view.atlas import AtlasRegion
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GREY, PAPER, Colour
from rpg.view.ui.layout import CENTRE, Rect

PICTURE_WIDTH, _PICTURE_HEIGHT, _GAP = 128, 64, 4


class Card(NamedTuple):
    lines: Sequence[str]
    picture: AtlasRegion | None = None
    footer: str = ""
    colour: Colour = PAPER
    footer_colour: Colour = GREY

    @property
    def height(self) -> int:
        footer = (_GAP + font.LINE_HEIGHT) * bool(self.footer)
        picture = (_PICTURE_HEIGHT + _GAP) * bool(self.picture)
        return picture + len(self.lines) * font.LINE_HEIGHT + footer

    def draw(self, ui: UiBatch, x: int, y: int) -> None:
        if self.picture:
            ui.fit(self.picture, Rect(x - PICTURE_WIDTH // 2, y, PICTURE_WIDTH, _PICTURE_HEIGHT))
            y += _PICTURE_HEIGHT + _GAP
        y = ui.lines(self.lines, x, y, self.colour, align=CENTRE)
        ui.text(self.footer, x, y + _GAP, self.footer_colour, align=CENTRE)


def caught_picture(ui: UiBatch, game: Game) -> AtlasRegion | None:
    if not game.rules.caught_picture:
        return None
    look = game.level.look(game.rules.caught_picture, "eaten", "single")
    return ui.atlas.add(look.sheet, look.sheet.frames[0, 0])
