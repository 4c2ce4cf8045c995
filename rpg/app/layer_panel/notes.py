"""What the layer panel says about the thing under the pointer."""

from typing import NamedTuple

from rpg.app.layer_panel.editor import Checked, tile_checked_state
from rpg.app.layer_panel.picking import PickedTile
from rpg.level.level import Level
from rpg.level.sprite_sheets import Pixels
from rpg.sim.game import Game
from rpg.tiled.model import Layer, Point
from rpg.view.stage.debug.report import blockers_at
from rpg.view.ui.colours import GOLD, Colour


class Note(NamedTuple):
    heading: str
    text: str
    hint: str = ""
    colour: Colour = GOLD  # of the heading
    icon: Pixels | None = None


_COLUMN_HINTS = (
    "Block: all of this layer stops the player.",
    "Over: it covers the player, as a roof does.",
    "Hide: it is not drawn, but may still block.",
    "Blue dots mark what is on this layer.",  # for the name, which is column -1
)
BUTTON_NOTES = {
    "Solid tile": "Click a tile on the map. Every tile like it becomes solid, or free again.",
    "Set start": "Click the tile on which the player starts.",
    "Undo": "Take back the last change.",
    "Keep": "Write the changes to {file}. The map is never changed.",
    "Close": "Walk about and try the changes. They last until you quit, unless you keep them.",
}
WELCOME = Note(
    "How this map was read",
    "What blocks is red. Tick a box to correct a layer, or click a tile to make it solid.",
    "Drag the map, and zoom with the wheel. Tab goes between the list and the map.",
)


def layer_name(layer: Layer) -> str:
    return layer.name.strip() or "(no name)"


def layer_note(level: Level, layer: Layer, column: int) -> Note:
    path = " / ".join(layer_name(each) for each in reversed(list(layer.lineage())))
    return Note(path, _sentence(level.reading.reasons(layer)), _COLUMN_HINTS[column])


def tile_note(game: Game, tile: PickedTile | None, pixel: Point) -> Note:
    blockers = blockers_at(game, pixel)
    state = f"Blocked by {', '.join(blockers)}." if blockers else "Open ground."
    if not tile:
        return Note("No tile is drawn here", state)
    solid = game.level.corrections.tiles(tile.tileset.name).get(tile.tile.id)
    hint = "Click to make every tile like it solid."
    if solid is False:
        hint = "You made it free. Click to change that."
    elif tile_checked_state(game.level, tile) is Checked.ON:
        hint = "Click to make every tile like it free."
    heading = f"Tile {tile.tile.id} of {tile.tileset.name}, on {layer_name(tile.layer)}"
    return Note(heading, state, hint, icon=tile.pixels)


def start_note(level: Level, cell: tuple[int, int]) -> Note:
    hint = "Click to start here."
    if level.corrections.start(level.path) == cell:
        hint = "Click again to go back to the map's own start."
    elif level.is_wall(*cell):
        hint = "The player cannot stand here."
    return Note(
        f"Column {cell[0]}, row {cell[1]}", f"The start now: {level.reading.start.why}.", hint
    )


def _sentence(text: str) -> str:
    # The name of the file stays as it is spelled.
    return (text if text.startswith("tilewalker") else text[:1].upper() + text[1:]) + "."
