"""How an exported game starts, in a browser or on a desktop."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Self

from rpg.app.controls import AUTHORS_ACTIONS
from rpg.app.options import PlayOptions
from rpg.level.games import list_maps

if TYPE_CHECKING:
    from rpg.app.app import App
    from rpg.app.scene import Scene

# In an export, these are beside the package.
ROOT = Path(__file__).resolve().parents[2]
MANIFEST, GAME_FOLDER, CLASSES_FOLDER = "game.json", "game", "classes"


@dataclass(frozen=True)
class Manifest:
    title: str
    maps: list[str]  # that the title screen starts or shows, as paths from the root
    save_folders: list[str]  # the name of each game's
    classes: list[str]  # the author's modules

    @classmethod
    def read(cls) -> Self:
        return cls(**json.loads((ROOT / MANIFEST).read_bytes()))

    def as_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=2).encode()

    def first_scene(self, app: App) -> Scene:
        from rpg.app.scenes.title import TitleScene

        declare_classes(self.classes, [ROOT / CLASSES_FOLDER])
        app.exported_as = self.title
        for action in AUTHORS_ACTIONS:
            del app.controls.bindings.actions[action]
        wanted = {ROOT / each for each in self.maps}
        maps = [each for each in list_maps(ROOT / GAME_FOLDER) if each.path in wanted]
        options = PlayOptions(live_reload=False)
        app.make_title = lambda: TitleScene(app, maps, options)
        return app.make_title()


def declare_classes(modules: Iterable[str], folders: Iterable[Path]) -> None:
    """Import an author's modules. One may end by starting its game, and that is left out."""
    package = vars(sys.modules["rpg"])
    sys.path += map(str, folders)
    play, package["play"] = package["play"], lambda what: None
    try:
        for name in modules:
            import_module(name)
    finally:
        package["play"] = play
