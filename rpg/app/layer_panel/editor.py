"""The changes that the layer panel makes to a game's corrections."""

import enum
from collections.abc import Callable
from functools import partial

from rpg.app.layer_panel.picking import PickedTile
from rpg.app.playthrough import Playthrough
from rpg.level.corrections import Corrections, corrections_for
from rpg.level.depth import Depth
from rpg.level.level import Level
from rpg.level.reading import Solid
from rpg.sim.snapshot import Snapshot, restore, snapshot
from rpg.sim.walking import free_player
from rpg.tiled.model import ImageLayer, Layer


class Column(enum.Enum):
    BLOCK = "Block"
    OVER = "Over"
    HIDE = "Hide"


class Checked(enum.IntEnum):
    OFF = 0
    PARTLY = 1
    ON = 2


def checked_state(level: Level, layer: Layer, column: Column) -> Checked:
    """What a layer's box in one column of the panel shows."""
    read = level.reading.layers[layer.id]
    if column is Column.HIDE:
        return Checked.OFF if read.drawn else Checked.ON
    if column is Column.OVER:
        return {Depth.ABOVE: Checked.ON, Depth.SORTED: Checked.PARTLY}.get(read.depth, Checked.OFF)
    if level.reading.blocks(layer):
        return Checked.ON
    some = any(each.layer is layer and not each.erases for each in level.wall_builder.blockers)
    return Checked.PARTLY if some else Checked.OFF


def corrected_state(level: Level, layer: Layer, column: Column) -> bool | None:
    """What the corrections say of that box; None if they leave it as it was read."""
    correction = level.corrections.layer(level.path, layer.name)
    if column is Column.HIDE:
        return None if correction.drawn is None else not correction.drawn
    if column is Column.OVER:
        return None if correction.depth is None else correction.depth is Depth.ABOVE
    return correction.blocks


def tile_checked_state(level: Level, tile: PickedTile) -> Checked:
    """How much of a tile blocks, on its own layer."""
    states = {Checked.OFF}
    for mark in level.reading.walls:
        if mark.layer.id != tile.layer.id:
            continue
        if tile.object_id in mark.objects or Solid.CELL in mark.tiles.get(tile.gid, Solid(0)):
            states.add(Checked.ON)
        elif tile.object_id in mark.shaped_objects or tile.gid in mark.tiles:
            states.add(Checked.PARTLY)
    return max(states)


class CorrectionEditor:
    """Each change is made to the game at once, and reaches the disk only on `keep`.

    The methods raise MapError if a map or tilewalker.toml has meanwhile become unreadable.
    """

    def __init__(self, playthrough: Playthrough) -> None:
        self._playthrough = playthrough
        # Each change starts from this state, so that a wall that is taken back has pushed nobody.
        self._state = snapshot(playthrough.game)
        self._history: list[tuple[Corrections, Snapshot]] = []
        self._applied = self.level.corrections

    @property
    def level(self) -> Level:
        return self._playthrough.game.level

    @property
    def can_undo(self) -> bool:
        """Not once the file has been edited by hand, since that edit would be taken back too."""
        return bool(self._history) and self.level.corrections == self._applied

    def unsaved(self) -> list[Corrections]:
        drafts = self._playthrough.game.library.start.drafts.values()
        return [each for each in drafts if each.values != corrections_for(each.path).values]

    def toggle_layer(self, layer: Layer, column: Column) -> None:
        change = partial(self._with_box, layer, column)
        shown = partial(checked_state, layer=layer, column=column)
        self._toggle(corrected_state(self.level, layer, column), change, shown)

    def toggle_tile(self, tile: PickedTile) -> None:
        corrections, name, tile_id = self.level.corrections, tile.tileset.name, tile.tile.id
        change = partial(corrections.with_tile, name, tile_id)
        shown = partial(tile_checked_state, tile=tile)
        self._toggle(corrections.tiles(name).get(tile_id), change, shown)

    def toggle_start(self, cell: tuple[int, int]) -> None:
        """Start on a tile, and put the player there. On the chosen start, go back to the guess."""
        level = self.level
        chosen = None if level.corrections.start(level.path) == cell else cell
        self._change(level.corrections.with_start(level.path, chosen))
        if chosen:
            game = self._playthrough.game
            game.player.position, game.player.route = level.tile_to_pixel(*cell), []
            free_player(game, game.player)
            self._state = snapshot(game)

    def undo(self) -> None:
        self._apply(*self._history.pop())

    def keep(self) -> None:
        for corrections in self.unsaved():
            corrections.save()

    def _with_box(self, layer: Layer, column: Column, on: bool | None) -> Corrections:
        change = partial(self.level.corrections.with_layer, self.level.path, layer.name)
        if column is Column.HIDE:
            return change(drawn=None if on is None else not on)
        if column is Column.OVER:
            usual = Depth.BELOW if isinstance(layer, ImageLayer) else Depth.TALL
            return change(depth=None if on is None else Depth.ABOVE if on else usual)
        return change(blocks=on)

    def _toggle(
        self,
        corrected_to: bool | None,
        correct_to: Callable[[bool | None], Corrections],
        shown: Callable[[Level], Checked],
    ) -> None:
        """Go on, off and back to the guess in turn, leaving out a step that changes nothing."""
        now = shown(self.level)
        if corrected_to is None:
            self._change(correct_to(now is not Checked.ON))
            return
        guessed = shown(self.level.corrected(correct_to(None)))
        skips_guess = guessed is now or (corrected_to and guessed is Checked.PARTLY)
        self._change(correct_to(not corrected_to if skips_guess else None))

    def _change(self, corrections: Corrections) -> None:
        before = self.level.corrections, self._state
        self._history = self._history if self.can_undo else []
        self._apply(corrections, self._state)
        self._history.append(before)

    def _apply(self, corrections: Corrections, state: Snapshot) -> None:
        start = self._playthrough.game.library.start.corrected(corrections)
        self._playthrough.game, self._state = restore(state, start), state
        self._applied = corrections
        self._playthrough.follow_game()
        self._playthrough.is_scored = False
