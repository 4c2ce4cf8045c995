"""One export, from the check to the written files."""

from collections.abc import Sequence
from pathlib import Path

from rpg import checker
from rpg.app.exported import CLASSES_FOLDER, MANIFEST
from rpg.checker.problems import shown
from rpg.export import desktop, output, web
from rpg.export.basics import Bundle, ExportError, Tell, under
from rpg.export.classes import load_classes
from rpg.export.engine import engine_files
from rpg.export.game_files import collect, title_screen_maps
from rpg.tiled.paths import resolved

_ERRORS_SHOWN = 10


def export(
    folder: Path,
    out: Path,
    target: str,
    *,
    classes: Sequence[Path] = (),
    force: bool = False,
    tell: Tell = lambda doing: None,
) -> Bundle:
    """Returns what it wrote. Raises ExportError, MapError or OSError."""
    output.check_replaceable(out)
    if (
        target != "web"
        and not output.is_zip(out)
        and resolved(out).is_relative_to(resolved(folder))
    ):
        raise ExportError(
            f"{out} is inside the game's folder, where its maps would pass for a second game. "
            "Choose a folder outside it, or a name that ends in .zip."
        )
    tell("Checking the game")
    sources = load_classes(classes, target)
    maps = title_screen_maps(folder)
    if not force:
        _refuse_errors([each.path for each in maps if each.setting.title])
    tell("Collecting its files")
    game = collect(folder, maps, [each.stem for each in classes])
    program = engine_files() | under(CLASSES_FOLDER, sources) | {MANIFEST: game.manifest.as_bytes()}
    if target == "web":
        bundle = web.build(game, program, tell)
    else:
        bundle = desktop.build(target, game, program, tell)
    tell("Writing the export")
    output.write(bundle, out)
    return bundle


def _refuse_errors(starts: list[Path]) -> None:
    errors = [each for each in checker.check(*starts).problems if each.severity == "error"]
    if errors:
        lines = [f"  {shown(each.file)}: {each.message}" for each in errors[:_ERRORS_SHOWN]]
        lines += [f"  and {len(errors) - len(lines)} more"] * (len(errors) > len(lines))
        advice = "Mend them, or add --force to export it as it is."
        raise ExportError("\n".join(["The game has errors:", *lines, advice]))
