"""The title screen."""

from __future__ import annotations

import math
import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rpg import shipped
from rpg.app.console import Warnings
from rpg.app.demo import Demo
from rpg.app.options import Launch
from rpg.app.playthrough import Playthrough
from rpg.app.scenes.play import start_playing
from rpg.app.scenes.scene import PAD, MenuScene
from rpg.app.scenes.settings import SettingsScene
from rpg.app.scenes.slots import LoadScene, summary
from rpg.level.games import Listing, games_among
from rpg.store.home import folder_of, titled_folder
from rpg.store.scores import best_score
from rpg.store.slots import Slot, latest, slots_in
from rpg.tiled.errors import MapError
from rpg.view.stage import Stage
from rpg.view.ui import font
from rpg.view.ui.canvas import Canvas
from rpg.view.ui.colours import GOLD, INK, faded
from rpg.view.ui.layout import Rect
from rpg.view.ui.menu import Entry

if TYPE_CHECKING:
    from rpg.app.window import Window

_LOGO_HEIGHT = 46


class Offer:
    """A game on the title screen, with its saves."""

    def __init__(self, title: TitleScene, listing: Listing, name: str) -> None:
        self._title, self.listing, self.name = title, listing, name
        # The saves of a map with no title can be found only once it is opened.
        self.folder = titled_folder(listing.setting) if listing.setting.title else None
        self.slots = slots_in(self.folder) if self.folder else []
        best = best_score(self.folder) if self.folder else 0
        self.best = f"Best {best:,}" if best else ""

    def choose(self) -> None:
        window = self._title.window
        if not self.folder:
            try:
                self.folder = folder_of(self._title.launch.open(self.listing.path))
            except MapError as error:
                window.complain(error)
                return
            self.slots = slots_in(self.folder)
        if all(slot.is_empty for slot in self.slots):
            self.start(None)
        else:
            window.push(GameScene(window, self))

    def start(self, slot: Slot | None) -> None:
        launch, warnings = self._title.launch, self._title.warnings

        def make() -> Playthrough:
            level = launch.open(self.listing.path)
            if slot:
                return Playthrough.load(slot, level, launch, warnings)
            return Playthrough(launch.new_game(level), launch, warnings)

        start_playing(self._title.window, make)

    def entries(self) -> list[Entry]:
        window, about, slot = self._title.window, self.listing.setting.about, latest(self.slots)
        found = [Entry("New game", partial(self.start, None), self.best, about)]
        if slot:
            found.insert(0, Entry("Continue", partial(self.start, slot), summary(slot), about))
        if (folder := self.folder) and not all(slot.is_empty for slot in self.slots):
            load = Entry(
                "Load", lambda: window.push(LoadScene(window, folder, self.start)), "", about
            )
            found.append(load)
        return found


class GameScene(MenuScene):
    width = 250

    def __init__(self, window: Window, offer: Offer) -> None:
        super().__init__(window)
        self.heading, self._offer = offer.name, offer

    def entries(self) -> list[Entry]:
        return [*self._offer.entries(), Entry("Back", self.back)]


class TitleScene(MenuScene):
    width = 216

    def __init__(
        self, window: Window, maps: list[Listing], launch: Launch, warnings: Warnings
    ) -> None:
        super().__init__(window)
        self.launch, self.warnings = launch, warnings
        games = games_among(maps)
        root = Path(os.path.commonpath([each.path.parent for each in maps]))
        self.offers = [
            Offer(self, each, each.setting.title or each.path.relative_to(root).as_posix())
            for each in games or maps
        ]
        self._sole = self.offers[0] if len(games) == 1 else None
        abouts = (each.setting.about for each in games if each.setting.about)
        lines = (len(font.wrap(about, self.width - 2 * PAD)) for about in abouts)
        self.note_lines = min(3, max(lines, default=0))
        self._entries = self._list()
        self._demo: tuple[Demo, Stage] | None = None
        window.set_caption("Tilewalker")
        window.sound.music(shipped.named("music")["title"])
        if demo := next((each for each in maps if each.setting.demo), None):
            self._start_demo(demo.path)

    def entries(self) -> list[Entry]:
        return self._entries

    def back(self) -> None:
        self.menu.selected = len(self._entries) - 1

    def tick_behind(self) -> None:
        if self._demo:
            demo, stage = self._demo
            events = demo.tick()
            if stage.game is not demo.game:
                stage.game = demo.game
            stage.advance(events)

    def draw_backdrop(self, size: tuple[int, int]) -> None:
        if not self._demo:
            self.window.clear(INK)
            return
        stage = self._demo[1]
        if stage.camera.size != size:
            stage.resize(*size)
        # A backdrop should fill the window.
        left, top, right, bottom = stage.camera.limits
        if (least := max(size[0] / (right - left), size[1] / (bottom - top))) > stage.camera.zoom:
            stage.camera.zoom = math.ceil(least)
        stage.flashes = self.window.settings.flashes
        stage.draw(self.window.pace.blend)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(faded(INK, 0.15))
        height = min(self.panel_height(), canvas.height - _LOGO_HEIGHT - 12)
        area = canvas.centred(self.width, height + _LOGO_HEIGHT)
        if self._demo and not self._sole:
            area = area._replace(x=min(area.x, canvas.width // 24))  # the fight is in the middle
        if self._sole:
            canvas.headline(self._sole.name, area.y + 12, GOLD)
        else:
            logo = canvas.sprite("logo")
            canvas.picture(logo, area.middle - logo.width // 2, area.y)
        self.draw_panel(canvas, Rect(area.x, area.y + _LOGO_HEIGHT, area.width, height))

    def close(self) -> None:
        if self._demo:
            self._demo[1].release()
            self._demo = None

    def _list(self) -> list[Entry]:
        window = self.window
        if self._sole:
            found = self._sole.entries()
        else:
            found = [
                Entry(each.name, each.choose, each.best, each.listing.setting.about)
                for each in self.offers
            ]
            owners = {slot.path: each for each in self.offers for slot in each.slots}
            if slot := latest([slot for each in self.offers for slot in each.slots]):
                owner = owners[slot.path]
                resume = Entry("Continue", partial(owner.start, slot), owner.name, summary(slot))
                found.insert(0, resume)
        settings = Entry("Settings", lambda: window.push(SettingsScene(window)))
        return [*found, settings, Entry("Quit", window.quit)]

    def _start_demo(self, path: Path) -> None:
        try:
            demo = Demo(self.launch.open(path))
            self._demo = demo, Stage(self.window.ctx, demo.game, self.window.get_framebuffer_size())
        except MapError as error:
            self.window.complain(error)
