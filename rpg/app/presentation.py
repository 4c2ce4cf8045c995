"""Keeps the interface in the language and the look of the game on show, as their files change."""

from collections.abc import Callable, Sequence
from pathlib import Path

from rpg import language
from rpg.level.own_look import PICTURES, OwnLook, stamps_of
from rpg.tiled.errors import MapError
from rpg.tiled.images import open_image
from rpg.view.sound import Sound
from rpg.view.ui import font
from rpg.view.ui.batch import UiBatch

_LOOK_AGAIN_SECONDS = 1


class Presentation:
    def __init__(self, ui: UiBatch, sound: Sound, show_error: Callable[[MapError], None]) -> None:
        self._ui, self._sound, self._show_error = ui, sound, show_error
        self.language = language.SOURCE
        self.look = OwnLook()
        self.credits = ""
        self.start_maps: Sequence[Path] = ()
        self._look_folder: Path | None = None
        self._read: tuple[object, ...] = ()
        self._waited = 0.0

    def follow(self, start_maps: Sequence[Path], look_folder: Path) -> None:
        """Take the translations of these games, and the look that belongs to a folder."""
        self.start_maps, self._look_folder = start_maps, look_folder
        self.refresh()

    def advance(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _LOOK_AGAIN_SECONDS:
            self.refresh()

    def refresh(self) -> None:
        self._waited = 0
        files = language.files_for(self.language, self.start_maps)
        texts = self.language, files, stamps_of(files)
        look = OwnLook.in_folder(self._look_folder) if self._look_folder else OwnLook()
        if (texts, look) != self._read:
            self._read, self.look = (texts, look), look
            for error in (*language.use(self.language, self.start_maps), *self._put_on(look)):
                self._show_error(error)

    def _put_on(self, look: OwnLook) -> list[MapError]:
        """Returns what is wrong with its files. Ours stand in for those."""
        errors, pictures = look.strays(), {}
        for name in ("title", "logo", "icon", "panel", "heart"):
            try:
                if path := look.file(name, PICTURES):
                    pictures[name] = open_image(path)
            except MapError as error:
                errors.append(error)
        self._ui.own_pictures, self._sound.look, self.credits = pictures, look, ""
        try:
            self.credits = look.credits()
        except MapError as error:
            errors.append(error)
        try:
            font.use(look)
        except MapError as error:
            errors.append(error)
            font.use(OwnLook())
        return errors
