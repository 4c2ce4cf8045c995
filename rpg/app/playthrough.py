"""A game with what is kept round it: saves, a recording, messages. Nothing here needs a window."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rpg.app.console import Warnings, warn
from rpg.app.controls import Controls
from rpg.app.options import Launch
from rpg.app.reloading import Reloader
from rpg.level.level import Level
from rpg.sim import combat
from rpg.sim.events import Event
from rpg.sim.game import Game
from rpg.sim.input import TICKS_A_SECOND, Input
from rpg.sim.walking import free_player
from rpg.store.explored import Explored
from rpg.store.files import Document, SaveError
from rpg.store.home import folder_of
from rpg.store.replays import Recorder, Replay
from rpg.store.saves import SAVE, save_game
from rpg.store.scores import best_score, keep_score
from rpg.store.slots import AUTO, Slot, slot_in
from rpg.tiled.errors import MapError
from rpg.view.ui.colours import GOLD, GREEN, PAPER, RED
from rpg.view.ui.icons import Icons
from rpg.view.ui.reading import Reading
from rpg.view.ui.toasts import Toasts

_HEADLINES = ("door", "crossed", "level")
_SHOWN_ELSEWHERE = ("caught", "won", "over")
_TOAST_COLOURS = {"gain": GOLD, "power": GOLD, "locked": RED}


class Playthrough:
    """From a new game or a load until the next. Close it when done."""

    def __init__(
        self,
        game: Game,
        launch: Launch,
        warnings: Warnings,
        extra: Document | None = None,
        replay: Replay | None = None,
    ) -> None:
        self.game, self.launch, self.warnings = game, launch, warnings
        self.explored = Explored((extra or {}).get("explored"))
        self.icons = Icons(game.library, (extra or {}).get("icons", {}))
        self.folder = folder_of(game.library.start)
        self.best = best_score(self.folder)
        self.reading, self.toasts, self.headlines = Reading(), Toasts(), Toasts(1)
        self.problem = ""  # with the files, while they cannot be reloaded
        self.script: Iterator[tuple[Input, ...]] | None = replay.inputs if replay else None
        self.script_ended = False
        self._is_scored = not replay
        self._record_to, launch.record = launch.record, None
        self._recorder = Recorder(game) if self._record_to else None
        self.reloader = Reloader()
        self._level: Level | None = None
        self._keep_up()
        if game.level.setting.place:
            self.headlines.add(game.level.setting.place)

    @classmethod
    def load(cls, slot: Slot, start: Level, launch: Launch, warnings: Warnings) -> Playthrough:
        """Raises SaveError or MapError."""
        game, extra = slot.load(start)
        with SAVE.trusting(slot.path):
            return cls(game, launch, warnings, extra)

    @property
    def is_taped(self) -> bool:
        """Is it being recorded or replayed? Then only inputs may change the game."""
        return bool(self._recorder or self.script)

    def tick(self, controls: Controls) -> list[Event]:
        inputs = next(self.script, None) if self.script else (self._wanted(controls),)
        if inputs is None:
            self.script_ended = True
            return []
        events = self.game.tick(*inputs)
        if self._recorder:
            self._recorder.add(*inputs)
        self._keep_up(*inputs[:1])
        for toasts in (self.toasts, self.headlines):
            toasts.advance(1 / TICKS_A_SECOND)
        for event in events:
            self._hear(event)
        return events

    def save(self, name: str) -> bool:
        """Says on the screen how it went."""
        slot = slot_in(self.folder, name)
        extra = {"explored": self.explored.as_document(), "icons": self.icons.seen_on}
        try:
            save_game(self.game, slot.path, extra)
        except SaveError as error:
            self.toasts.add(f"Not saved: {error.message}.", RED)
            return False
        if slot.fault:
            kind = "from a newer Tilewalker" if slot.fault.reason == "newer" else "damaged"
            self.toasts.add(f"{slot.label} was {kind}. A copy is kept in {self.folder}", RED)
        if name != AUTO:
            self.toasts.add("Saved", GREEN)
        return True

    def reloaded(self) -> Game | None:
        """The game on edited files, for `adopt`, if there has been a good edit."""
        try:
            return None if self.is_taped else self.reloader.poll(self.game)
        except MapError as error:
            self.refuse(error)
            return None

    def refuse(self, error: MapError) -> None:
        self.problem = f"{error.path.name}: {error.message}"

    def adopt(self, game: Game) -> None:
        self.game, self.problem = game, ""
        self.icons = Icons(game.library, self.icons.seen_on)
        for warning in self.warnings.report(game.level.warnings)[:1]:
            self.toasts.add(f"{warning.path.name}: {warning.message}", RED)
        self._keep_up()

    def set_no_clip(self, on: bool) -> None:
        if on and self.is_taped:
            self.toasts.add("Walls stay solid in a recording.", RED)
        elif on != self.game.no_clip:
            self.game.no_clip, self._is_scored = on, False
            self.toasts.add("Passing through walls" if on else "Walls are solid again")
            if not on:
                free_player(self.game, self.game.player)

    def close(self) -> None:
        """Raises SaveError if the recording cannot be written."""
        self.reloader.watch.close()
        self.keep_score()
        if self._recorder and self._record_to:
            self._recorder.save(self._record_to)

    def _wanted(self, controls: Controls) -> Input:
        if self.game.dialogue:
            controls.forget_presses()
            return self.reading.wanted()
        wanted = controls.take()
        # Many reach for Space to talk, so it does that where there is nothing to fire.
        if wanted.fire and not combat.can_fire(self.game):
            return replace(wanted, fire=False, interact=True)
        return wanted

    def _keep_up(self, *given: Input) -> None:
        game = self.game
        self.reading.follow(game.dialogue, *given)
        self.explored.look_round(game)
        if game.level is not self._level:
            self._level = game.level
            self.icons.learn(game.level)
            self.warnings.report(game.level.warnings)
            self.reloader.track(game)

    def _hear(self, event: Event) -> None:
        if event.text and event.kind in _HEADLINES:
            self.headlines.add(event.text, GOLD if event.kind == "level" else PAPER)
        elif event.text and event.kind not in _SHOWN_ELSEWHERE:
            text = f"+ {event.text}" if event.kind == "gain" else event.text
            self.toasts.add(text, _TOAST_COLOURS.get(event.kind, PAPER))
        if event.kind == "door" and not (self.script or self.game.outcome):
            self.save(AUTO)
        elif event.kind in ("won", "over"):
            self.keep_score()

    def keep_score(self) -> None:
        if self._is_scored and self.game.rules.show_score:
            try:
                keep_score(self.folder, self.game.score)
            except SaveError as error:
                warn(str(error))
