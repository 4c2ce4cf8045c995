"""The game itself."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rpg.app.playthrough import Playthrough
from rpg.app.scenes.ending import EndingScene, ReplayEndScene
from rpg.app.scenes.inventory import InventoryScene
from rpg.app.scenes.map import MapScene, draw_minimap, wants_minimap
from rpg.app.scenes.pause import PauseScene
from rpg.app.scenes.scene import Scene
from rpg.sim.input import TICKS_A_SECOND
from rpg.store.files import SaveError
from rpg.store.slots import QUICK, Slot, slot_in
from rpg.tiled.errors import MapError
from rpg.view.stage import Stage
from rpg.view.ui import font
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.chart import Chart
from rpg.view.ui.colours import GOLD, GREEN, INK, RED, WINE
from rpg.view.ui.dialogue_box import DialogueBox
from rpg.view.ui.hud import MARGIN, draw_caught, draw_hud, tells_of_catches
from rpg.view.ui.layout import RIGHT, Rect

if TYPE_CHECKING:
    from rpg.app.window import Window

_ENDING_DELAY_TICKS = TICKS_A_SECOND // 2


def start_playing(window: Window, make: Callable[[], Playthrough]) -> bool:
    """If the game does not open, say why and stay."""
    try:
        window.show(PlayScene(window, make()))
    except (MapError, SaveError) as error:
        window.complain(error)
        return False
    return True


class PlayScene(Scene):
    def __init__(self, window: Window, playthrough: Playthrough) -> None:
        super().__init__(window)
        self.playthrough = playthrough
        try:
            self.stage = Stage(window.ctx, playthrough.game, window.get_framebuffer_size())
        except MapError:
            playthrough.close()
            raise
        self.chart, self.box = Chart(window.ctx), DialogueBox()
        self.minimap: bool | None = None  # None until the player has a say
        self._ticks = self._ticks_since_end = 0
        start = playthrough.game.library.start
        window.set_caption(font.plain(f"{start.setting.title or start.path.name} - Tilewalker"))
        if not playthrough.game.ticks and not playthrough.script:
            playthrough.toasts.add("Esc shows the menu and the controls")

    @property
    def shows_minimap(self) -> bool:
        usual = self.minimap is None
        return (
            wants_minimap(self.playthrough.game, self.stage.camera) if usual else bool(self.minimap)
        )

    def new_game(self) -> None:
        old, start = self.playthrough, self.playthrough.game.library.start
        old.keep_score()
        start_playing(
            self.window, lambda: Playthrough(old.launch.new_game(start), old.launch, old.warnings)
        )

    def load(self, slot: Slot) -> None:
        old, start = self.playthrough, self.playthrough.game.library.start
        old.keep_score()
        if start_playing(
            self.window, lambda: Playthrough.load(slot, start, old.launch, old.warnings)
        ):
            self.window.notices.add(f"{slot.label} loaded", GREEN)

    def save(self, name: str) -> None:
        if not self.playthrough.game.outcome and self.playthrough.save(name):
            self.window.sound.effect("save")

    def leave(self) -> None:
        self.playthrough.keep_score()
        if self.window.title:
            self.window.show(self.window.title())
        else:
            self.window.quit()

    def press(self, source: str) -> None:
        window, action = self.window, self.window.controls.bindings.action(source)
        match action:
            case "pause":
                window.push(PauseScene(self))
            case "inventory":
                window.push(InventoryScene(self))
            case "map":
                window.push(MapScene(self))
            case "minimap":
                self.minimap = not self.shows_minimap
            case "zoom_in" | "zoom_out":
                self.stage.camera.zoom += 1 if action == "zoom_in" else -1
            case "quick_save":
                self.save(QUICK)
            case "quick_load":
                self._quick_load()
            case "debug":
                self.stage.debug = not self.stage.debug
                self.playthrough.set_no_clip(False)
            case "no_clip" if self.stage.debug:
                self.playthrough.set_no_clip(not self.playthrough.game.no_clip)
            case _:
                super().press(source)

    def navigate(self, action: str) -> None:
        if not self._is_talking:
            return
        if action in ("confirm", "attack"):
            self.playthrough.reading.press()
        elif action in ("up", "down"):
            self.playthrough.reading.turn(1 if action == "down" else -1)

    def point(self, x: float, y: float) -> None:
        if self._is_talking and (index := self.box.choices.index_at(x, y)) is not None:
            self.playthrough.reading.point_at(index)

    def click(self, x: float, y: float) -> None:
        if not self._is_talking:
            self.window.controls.walk_to(self.stage.camera.screen_to_pixel(*self.window.pointer))
        elif (
            not self.playthrough.reading.is_choosing or self.box.choices.index_at(x, y) is not None
        ):
            self.point(x, y)
            self.playthrough.reading.press()

    def scroll(self, notches: int) -> None:
        if self.playthrough.reading.is_choosing:
            super().scroll(notches)
        else:
            self.stage.camera.zoom += notches

    def tick(self) -> None:
        self.tick_behind()
        self.advance()
        self._ticks_since_end = self._ticks_since_end + 1 if self.playthrough.game.outcome else 0
        if self._ticks_since_end >= _ENDING_DELAY_TICKS:
            self.window.push(EndingScene(self))
        elif self.playthrough.script_ended and not self.playthrough.game.outcome:
            self.window.push(ReplayEndScene(self))

    def advance(self) -> None:
        """One tick of the game, seen and heard."""
        playthrough, sound = self.playthrough, self.window.sound
        was_talking = playthrough.game.dialogue
        events = playthrough.tick(self.window.controls)
        self.stage.advance(events)
        sound.play(events)
        while self.stage.cues:
            sound.effect(self.stage.cues.pop())
        sound.music(None if playthrough.game.outcome else playthrough.game.setting.music)
        if playthrough.game.dialogue and not was_talking:
            _, screen_y = self.stage.camera.pixel_to_screen(*playthrough.game.player.position)
            self.box.at_top = screen_y < 100 * self.window.ui.scale

    def tick_behind(self) -> None:
        playthrough, game = self.playthrough, self.playthrough.game
        self._ticks += 1
        if self._ticks % (TICKS_A_SECOND // 4) == 0:
            near = game.library.neighbours(game.level, self.stage.camera.view)
            playthrough.reloader.track(game, (each.level for each in near))
        if fresh := playthrough.reloaded():
            playthrough.adopt(fresh)
            self.stage.game = fresh
        while self.stage.errors:
            playthrough.refuse(self.stage.errors.pop())

    def draw_backdrop(self, size: tuple[int, int]) -> None:
        window, stage = self.window, self.stage
        if stage.camera.size != size:
            stage.resize(*size)
        stage.flashes, stage.pointer, stage.fps = (
            window.settings.flashes,
            window.pointer,
            window.fps,
        )
        stage.draw(window.pace.blend if window.scenes[-1] is self else 1)

    def draw(self, canvas: Canvas) -> None:
        playthrough, game = self.playthrough, self.playthrough.game
        y = draw_hud(canvas, game, playthrough.icons, playthrough.best)
        if self.shows_minimap:
            draw_minimap(canvas, self, y)
        playthrough.headlines.draw_large(canvas, canvas.height // 6)
        if not game.player.in_play and tells_of_catches(game):
            draw_caught(canvas, game)
        floor = canvas.height - 20
        if playthrough.reading.dialogue:
            edge = self.box.draw(canvas, game, playthrough.reading, self.window.seconds)
            floor = floor if self.box.at_top else edge - 2
        playthrough.toasts.draw(canvas, floor, upwards=True)
        if badge := self._badge():
            corner = canvas.width - MARGIN, canvas.height - MARGIN - 10
            canvas.text(badge, *corner, RED, align=RIGHT, outline=True)

    def draw_over(self, canvas: Canvas) -> None:
        if self.playthrough.problem:
            lines = font.wrap(self.playthrough.problem, canvas.width - 24)[:8]
            area = Rect(4, 4, canvas.width - 8, (len(lines) + 1) * font.LINE_HEIGHT + 10)
            canvas.plate(area.inset(-1), INK)
            canvas.plate(area, WINE)
            canvas.text("Playing on with the last good save of the map.", 12, 9, GOLD)
            canvas.lines(lines, 12, 9 + font.LINE_HEIGHT)

    def close(self) -> None:
        self.playthrough.close()
        self.stage.release()
        self.chart.release()

    @property
    def _is_talking(self) -> bool:
        return bool(self.playthrough.game.dialogue) and not self.playthrough.script

    def _badge(self) -> str:
        if self.playthrough.is_taped:
            return "▶ Replay" if self.playthrough.script else "• Recording"
        if self.stage.debug:
            state = "on" if self.playthrough.game.no_clip else "off"
            return f"{self.window.controls.bindings.spoken('no_clip')}: no-clip is {state}"
        return ""

    def _quick_load(self) -> None:
        slot = slot_in(self.playthrough.folder, QUICK)
        if slot.is_empty:
            key = self.window.controls.bindings.spoken("quick_save")
            self.playthrough.toasts.add(f"There is no quick save yet. {key} makes one.")
        else:
            self.load(slot)
