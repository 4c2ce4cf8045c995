"""From a sprite's file to its sheet."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from rpg import shipped
from rpg.level.sprite_sheets import grids
from rpg.level.sprite_sheets.aseprite_json import read_aseprite_json
from rpg.level.sprite_sheets.lpc import cut_lpc, is_lpc
from rpg.level.sprite_sheets.sheet import ACTIONS, FACINGS, Pixels, Sheet
from rpg.level.sprite_sheets.tiles import read_tileset_character
from rpg.tiled.errors import MapError, MapWarning
from rpg.tiled.images import ImageSource, open_image
from rpg.tiled.paths import is_file

LAYOUTS = (
    *("auto", "rows", "rpgmaker", "columns", "single", "strip", "turning", "lpc", "clockwise"),
    *grids.ONE_OF_EIGHT,
)

_SHIPPED_LAYOUTS = {"walkers": "rows", "vehicles": "turning", "ui": "single"}


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(shipped.SPRITES)


def load_sheet(path: Path, layout: str = "auto", *, first_release: bool = False) -> Sheet:
    """Raises MapError for a file that is no sprite, or does not suit the layout.

    A sprite's size is that of its hit shape, so replays of the `first_release` need that one's cut.
    """
    if layout == "auto" and is_shipped(path):
        layout = _SHIPPED_LAYOUTS.get(path.parent.name, "strip")
    if not first_release and (described := _described(path, layout)):
        return described
    extras = ((action, path.with_suffix(f".{action}.png")) for action in ACTIONS)
    actions = tuple((action, open_image(file)) for action, file in extras if is_file(file))
    return _cut(open_image(path), layout, actions, first_release)


def doubtful_cut(map_path: Path, sprite: Path, sheet: Sheet) -> MapWarning:
    message = (
        f"sprite '{sprite.name}' was cut as {sheet.how}, but {sheet.doubt}. `rpg sheet` on the "
        "file shows the cut, and what can be done about it."
    )
    return MapWarning(map_path, message, "doubtful-sprite")


def _described(path: Path, layout: str) -> Sheet | None:
    """From a file that says where its frames are, or a picture with such a file beside it."""
    suffix, beside = path.suffix.casefold(), path.with_suffix(".json")
    if suffix in (".tsx", ".tsj"):
        return read_tileset_character(path)
    try:
        if suffix == ".json":
            return read_aseprite_json(path)
        if layout == "auto" and is_file(beside):
            return read_aseprite_json(beside, open_image(path) if suffix == ".png" else None)
    except MapError as error:
        if error.code != "not-a-sheet":
            raise
        return read_tileset_character(path) if suffix == ".json" else None
    return None


@lru_cache(maxsize=256)
def _cut(
    picture: ImageSource,
    layout: str,
    actions: tuple[tuple[str, ImageSource], ...],
    first_release: bool,
) -> Sheet:
    pixels, is_guess = picture.pixels(), layout == "auto"
    if not first_release:
        layout = _refined(pixels, picture.path.name, layout)
    if layout == "auto":
        layout = grids.guess_layout(pixels)
    if layout == "lpc":
        return cut_lpc(picture, pixels)
    sheet = grids.cut_grid(picture, pixels, layout)
    if picture.path.name[0] == "!" and layout.startswith("rpgmaker") and not first_release:
        sheet = grids.as_object(sheet)
    is_sure = not is_guess or layout in grids.ONE_OF_EIGHT or "$" in picture.path.name[:2]
    return replace(
        sheet,
        actions={action: _action(image) for action, image in actions},
        files=frozenset({picture.path, *(image.path for _, image in actions)}),
        doubt="" if is_sure else grids.doubt_about(sheet),
    )


def _refined(pixels: Pixels, name: str, layout: str) -> str:
    if layout == "auto" and "$" in name[:2] and not (pixels.shape[0] % 4 or pixels.shape[1] % 3):
        return "rpgmaker"
    if layout == "auto" and is_lpc(pixels):
        return "lpc"
    if layout in ("auto", "rpgmaker"):
        return grids.first_of_eight(pixels, name) or layout
    return layout


def _action(picture: ImageSource) -> Sheet:
    side = picture.height // len(FACINGS)
    if not side or picture.height % len(FACINGS) or picture.width % side:
        message = f"{picture.width}x{picture.height} pixels are not four rows of square frames"
        raise MapError(picture.path, message)
    return Sheet(grids.split(picture.pixels(), picture.width // side, len(FACINGS)))
