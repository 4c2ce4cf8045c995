"""Victory, game over, and the end of a replay."""

from collections.abc import Callable
from functools import partial

from rpg.app.scenes.commands import GameCommands
from rpg.app.scenes.menu import PAD, MenuScene
from rpg.app.scenes.slots import clock, summary
from rpg.sim.dialogue import pages_of
from rpg.sim.input import TICKS_A_SECOND
from rpg.store.slots import latest, slots_in
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch
from rpg.view.ui.colours import GOLD, GREY
from rpg.view.ui.hud import PORTRAIT_HEIGHT, draw_portrait, portrait_of
from rpg.view.ui.layout import CENTRE, Rect
from rpg.view.ui.menu import Entry

# The player may still be hammering the fire key, which also confirms.
_IGNORE_INPUT_TICKS = TICKS_A_SECOND // 2


class EndingScene(MenuScene):
    width = 260

    def __init__(self, commands: GameCommands, advance_game: Callable[[], None]) -> None:
        super().__init__(commands.app)
        self._commands, self._advance_game = commands, advance_game
        game = commands.playthrough.game
        won = game.outcome == "won"
        self.heading = "Victory!" if won else "Game over"
        self._portrait = None if won else portrait_of(self.app.ui, game)
        self._save = None if won else latest(slots_in(commands.playthrough.folder))
        most = 3 if self._portrait else 8
        wrapped = (font.wrap(page, self.width - 2 * PAD) for page in pages_of(game.ending))
        self._pages = [
            lines[first : first + most] for lines in wrapped for first in range(0, len(lines), most)
        ] or [()]
        self._ticks = 0

    def entries(self) -> list[Entry]:
        if len(self._pages) > 1:
            return [Entry("Next", partial(self._pages.pop, 0))]
        commands, slot = self._commands, self._save
        resume = [Entry("Continue", partial(commands.start, slot), summary(slot))] if slot else []
        return [*resume, Entry("New game", commands.start), commands.quit_entry()]

    def navigate(self, action: str) -> None:
        if self._ticks > _IGNORE_INPUT_TICKS:
            super().navigate(action)

    def back(self) -> None:
        self.menu.selected = len(self.entries()) - 1

    def tick(self) -> None:
        self._ticks += 1
        self._advance_game()

    def body_height(self) -> int:
        lines = len(self._pages[0]) + 1
        return PORTRAIT_HEIGHT * bool(self._portrait) + lines * font.LINE_HEIGHT + 10

    def draw_body(self, ui: UiBatch, area: Rect) -> None:
        playthrough, y = self._commands.playthrough, area.y
        game = playthrough.game
        if self._portrait:
            y = draw_portrait(ui, self._portrait, area.middle, y)
        y = ui.lines(self._pages[0], area.middle, y, align=CENTRE) + 4
        is_best = game.rules.show_score and game.score > playthrough.best
        figures = [f"Time {clock(game.seconds)}"]
        if game.rules.show_score:
            figures += [f"Score {game.score:,}"]
            figures += ["A new best!" if is_best else f"Best {playthrough.best:,}"]
        ui.text("   ".join(figures), area.middle, y, GOLD if is_best else GREY, align=CENTRE)


class ReplayEndScene(MenuScene):
    heading = "End of the replay"
    width = 150

    def __init__(self, commands: GameCommands) -> None:
        super().__init__(commands.app)
        self._commands = commands

    def entries(self) -> list[Entry]:
        return [Entry("Play on from here", self.back), self._commands.quit_entry()]

    def back(self) -> None:
        playthrough = self._commands.playthrough
        playthrough.replay_inputs, playthrough.replay_ended = None, False
        super().back()
