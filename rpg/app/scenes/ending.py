"""Victory, game over, and the end of a replay."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from rpg.app.scenes.scene import PAD, MenuScene
from rpg.app.scenes.slots import clock, summary
from rpg.sim.dialogue import pages_of
from rpg.sim.input import TICKS_A_SECOND
from rpg.store.slots import latest, slots_in
from rpg.view.ui import font
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.colours import GOLD, GREY
from rpg.view.ui.hud import PORTRAIT_HEIGHT, draw_portrait, portrait_of
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry

if TYPE_CHECKING:
    from rpg.app.scenes.play import PlayScene

# The player may still be hammering the fire key, which also confirms.
_DEAF_TICKS = TICKS_A_SECOND // 2


class EndingScene(MenuScene):
    width = 260

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.window)
        self._play, game = play, play.playthrough.game
        won = game.outcome == "won"
        self.heading = "Victory!" if won else "Game over"
        self._portrait = None if won else portrait_of(self.window.ui, game)
        self._save = None if won else latest(slots_in(play.playthrough.folder))
        most = 3 if self._portrait else 8
        wrapped = (font.wrap(page, self.width - 2 * PAD) for page in pages_of(game.ending))
        self._pages = [
            lines[first : first + most] for lines in wrapped for first in range(0, len(lines), most)
        ] or [()]
        self._ticks = 0

    def entries(self) -> list[Entry]:
        if len(self._pages) > 1:
            return [Entry("Next", partial(self._pages.pop, 0))]
        play, slot = self._play, self._save
        resume = [Entry("Continue", partial(play.load, slot), summary(slot))] if slot else []
        leave = Entry("Quit to title" if self.window.title else "Quit", play.leave)
        return [*resume, Entry("New game", play.new_game), leave]

    def navigate(self, action: str) -> None:
        if self._ticks > _DEAF_TICKS:
            super().navigate(action)

    def back(self) -> None:
        self.menu.selected = len(self.entries()) - 1

    def tick(self) -> None:
        super().tick()
        self._ticks += 1
        self._play.advance()

    def body_height(self) -> int:
        lines = len(self._pages[0]) + 1
        return PORTRAIT_HEIGHT * bool(self._portrait) + lines * font.LINE_HEIGHT + 10

    def draw_body(self, canvas: Canvas, area: Rect) -> None:
        playthrough, game, y = self._play.playthrough, self._play.playthrough.game, area.y
        if self._portrait:
            y = draw_portrait(canvas, self._portrait, area.middle, y)
        y = canvas.lines(self._pages[0], area.middle, y, align=CENTRE) + 4
        is_best = game.rules.show_score and game.score > playthrough.best
        figures = [f"Time {clock(game.seconds)}"]
        if game.rules.show_score:
            figures += [f"Score {game.score:,}"]
            figures += ["A new best!" if is_best else f"Best {playthrough.best:,}"]
        canvas.text("   ".join(figures), area.middle, y, GOLD if is_best else GREY, align=CENTRE)


class ReplayEndScene(MenuScene):
    heading = "End of the replay"
    width = 150

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.window)
        self._play = play

    def entries(self) -> list[Entry]:
        return [Entry("Play on from here", self.back), Entry("Quit", self._play.leave)]

    def back(self) -> None:
        self._play.playthrough.script, self._play.playthrough.script_ended = None, False
        super().back()
