"""A map with its meaning worked out. A level never changes; a game keeps what does."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from rpg.level.apply_corrections import corrected
from rpg.level.blockers import find_blockers
from rpg.level.corrections import AS_FIRST_RELEASED, Corrections, corrections_for
from rpg.level.counters import fold
from rpg.level.floors import Floors, floors_of_layers, has_floors
from rpg.level.games import start_of
from rpg.level.guess.reader import read
from rpg.level.has_properties import RawProperties
from rpg.level.layer_conditions import LayerConditions
from rpg.level.looks import Look, look_of
from rpg.level.map_properties import LayerProperties, MapSetting, PlayerRules
from rpg.level.placed_object import CLASSES, PlacedObject, describe
from rpg.level.reading import objects_of
from rpg.level.sprite_sheets import doubtful_cut, is_shipped
from rpg.pacing import collector_paused, pause
from rpg.space.grid import grid_of
from rpg.space.walls import Walls
from rpg.tiled.errors import MapError, MapWarning
from rpg.tiled.from_pytiled import read_tiled_map
from rpg.tiled.maps import read_map
from rpg.tiled.model import (
    Classed,
    Layer,
    MapData,
    MapObject,
    ObjectLayer,
    Point,
    Properties,
    TiledMap,
    TileLayer,
    World,
)
from rpg.tiled.to_pytiled import parse_map, to_tiled_map
from rpg.tiled.worlds import read_world

_LEAST_BYTES, _OBJECT_BYTES = 100_000, 1000


class HasTiledMap(Protocol):
    """Such as an `arcade.TileMap`, which this package may not import."""

    tiled_map: TiledMap


class Level:
    def __init__(
        self,
        source: MapData,
        wall_layer: str | None = None,
        world: World | None = None,
        *,
        corrections: Corrections | None = None,
    ) -> None:
        """`corrections` stand in for those of the folder's tilewalker.toml."""
        self.source = source
        self.path = source.path
        self.columns, self.rows = source.columns, source.rows
        self.grid = grid_of(source)
        self.wall_layer = wall_layer
        self.drafts: Mapping[Path, Corrections] = {}  # those given to `corrected`, by their file
        self.world = world  # set when it was opened by way of a world file
        self.warnings = list(source.warnings)
        self.corrections = corrections or corrections_for(self.path)
        # Names that the first release lacked mean nothing in its replays, or in another game.
        self.reads_newer = self.corrections is not AS_FIRST_RELEASED
        self._has_floors = self.reads_newer and has_floors(source)
        written = self._written("the map", source)
        self.setting, self.rules = MapSetting(written), PlayerRules(written)
        self.first_release = corrections is AS_FIRST_RELEASED
        self._looks: dict[object, Look] = {}
        self.player_look(self.rules)  # so that a bad sprite is warned of now
        groups = {each.id: each for layer in source.layers for each in layer.lineage()}
        self.layer_properties = {
            each.id: LayerProperties(self._written(f"layer '{each.name}'", each))
            for each in groups.values()
        }
        self.conditions = conditions = LayerConditions(source.layers, self.layer_properties)
        reading = read(source, self.grid, conditions, wall_layer, self.corrections.guess)
        self.reading = corrected(source, reading, self.corrections)
        self.reads_newer &= not self.reading.guessed
        self._has_floors &= self.reads_newer
        self.layer_floors = floors_of_layers(source.layers, self.layer_properties, self._has_floors)
        objects = [*objects_of(source), *self.reading.added_objects]
        self.objects = [placed for each in objects if (placed := self._place(*each))]
        self.by_id = {placed.id: placed for placed in self.objects}
        blockers = find_blockers(source, self.grid, self.reading, conditions, self.by_id)
        self.floors = Floors(self.grid, conditions, list(blockers))
        if self._has_floors:
            self.floors.lay_out(source, self.reading, self.layer_floors, self.objects)
        self.wall_builder = self.floors.builder(0)

    def __repr__(self) -> str:
        return f"<Level {self.path}>"

    @cached_property
    def tiled_map(self) -> TiledMap:
        """The map in pytiled-parser's types, made when first asked for. Raises MapError."""
        if self.source.document:
            return to_tiled_map(json.loads(self.source.document), self.path)
        return parse_map(self.path)

    @property
    def walls(self) -> Walls:
        """As they stand in a new game: gates shut, no counters."""
        return self.wall_builder.walls({})

    @property
    def files(self) -> set[Path]:
        """Every file that the map is made from, sprites and music too."""
        values = (
            v for each in (self.setting, self.rules, *self.objects) for v in each.stated.items()
        )
        named = {v for name, v in values if isinstance(v, Path) and name != "to"}
        sheets = (file for look in self._looks.values() for file in look.sheet.files)
        named.update(file for file in sheets if not is_shipped(file))
        return self.source.files | named | {self.corrections.path}

    @property
    def size_bytes(self) -> int:
        """About how much memory it holds, once its walls are painted."""
        layers = self.source.layers
        cells = sum(each.gids.nbytes for each in layers if isinstance(each, TileLayer))
        objects = sum(len(each.objects) for each in layers if isinstance(each, ObjectLayer))
        walls = 10 * self.columns * self.rows
        return _LEAST_BYTES + cells + walls + _OBJECT_BYTES * (objects + 4 * len(self.objects))

    @property
    def is_foreign(self) -> bool:
        """Was it drawn for another game? Its properties may then mean something else."""
        reading = self.reading
        hides = any(
            each.visible and not reading.layers[each.id].drawn for each in self.source.layers
        )
        return bool(reading.guessed or reading.translations or (hides and not self.setting.title))

    def corrected(self, corrections: Corrections) -> Level:
        """The same map with unsaved corrections, for its own folder or for another map's."""
        own = corrections if corrections.path == self.corrections.path else self.corrections
        level = Level(self.source, self.wall_layer, self.world, corrections=own)
        level.drafts = {**self.drafts, corrections.path: corrections}
        return level

    @collector_paused()
    def open_other(self, path: Path) -> Level:
        """Another map of the same game, read in the same way. Raises MapError."""
        source, corrections = read_map(path), self._corrections_for(path)
        try:
            return Level(source, self.wall_layer, corrections=corrections)
        except MapError as error:
            if error.code != "no-wall-layer":
                raise
            return Level(source, corrections=corrections)

    def pixel_to_tile(self, x: float, y: float) -> tuple[int, int]:
        return self.grid.pixel_to_tile(x, y)

    def tile_to_pixel(self, col: int, row: int) -> Point:
        """The cell's centre."""
        return self.grid.tile_to_pixel(col, row)

    def is_wall(self, col: int, row: int) -> bool:
        """Is the cell's centre blocked? A cell that is off the map is."""
        return not self.grid.has_tile(col, row) or self.walls.at(*self.tile_to_pixel(col, row))

    def look(
        self,
        sprite: Path | None,
        usual: str,
        layout: str = "strip",
        scale: float = 1,
        size_tiles: float = 1,
    ) -> Look:
        """A sprite as it is on this map; the shipped `usual` if there is none, or it is broken."""
        key = sprite, usual, layout, scale, size_tiles
        if key not in self._looks:
            try:
                # Our own sprites' layouts are known.
                layout = layout if sprite and not is_shipped(sprite) else "auto"
                look = self._looks[key] = look_of(
                    sprite or usual, self.grid, layout, scale, size_tiles, self.first_release
                )
                if sprite and look.sheet.doubt:
                    self.warnings.append(doubtful_cut(self.path, sprite, look.sheet))
            except MapError as error:
                message = f"sprite '{error.path.name}': {error.message}"
                self.warnings.append(MapWarning(self.path, message, "bad-sprite"))
                self._looks[key] = look_of(usual, self.grid, "auto", scale, size_tiles)
        return self._looks[key]

    def player_look(self, rules: PlayerRules) -> Look:
        return self.look(rules.sprite, "hero", rules.layout, rules.scale, rules.size)

    def shown_layers(self, counters: Mapping[str, int]) -> frozenset[int]:
        """The ids of the layers to draw."""
        drawn = (layer_id for layer_id, layer in self.reading.layers.items() if layer.drawn)
        return frozenset(each for each in drawn if self.conditions.terms[each].applies(counters))

    def _corrections_for(self, path: Path) -> Corrections:
        ours = self.corrections
        if ours is AS_FIRST_RELEASED:
            return ours
        theirs = corrections_for(path)
        theirs = self.drafts.get(theirs.path, theirs)
        has_own = theirs.values and theirs.path != ours.path
        # Ours may be newer than their file, or have no file yet.
        return ours if path.is_relative_to(ours.path.parent) and not has_own else theirs

    def _place(self, layer: Layer, obj: MapObject) -> PlacedObject | None:
        pause()
        class_name, properties = fold(obj.class_name), obj.properties
        if translation := self.reading.translations.get(obj.id):
            class_name, properties = translation.class_name, translation.properties
        cls = CLASSES.get(class_name)
        if not cls or (cls.newer and not self._reads("floor" if cls.joins_floors else class_name)):
            return None
        written = self._written(describe(obj), obj, properties)
        placed = cls(self, layer, obj, written)
        if translation and translation.area:
            placed.area = translation.area
        return placed

    def _reads(self, newer_name: str) -> bool:
        return self._has_floors if newer_name == "floor" else self.reads_newer

    def _written(
        self, name: str, owner: Classed, values: Properties | None = None
    ) -> RawProperties:
        object_id = owner.id if isinstance(owner, MapObject) else None

        def warn(message: str, code: str) -> None:
            warning = MapWarning(self.path, f"{name}, {message}", code, object_id)
            if warning not in self.warnings[-8:]:
                self.warnings.append(warning)

        values = owner.properties if values is None else values
        return RawProperties(values, owner.defaulted, self.path, warn, self._reads)


def load_level(
    path: Path | str | TiledMap | HasTiledMap, *, wall_layer: str | None = None
) -> Level:
    """Open a map, or the map on which a world starts. Raises MapError.

    In place of a path it takes a `pytiled_parser.TiledMap` or an `arcade.TileMap`, as it is now.
    `wall_layer` names the layer that blocks, where the guess would be wrong.
    """
    given: Any = getattr(path, "tiled_map", path)
    if not isinstance(given, TiledMap):
        return open_level(Path(given), wall_layer)
    level = Level(read_tiled_map(given), wall_layer)
    level.tiled_map = given
    return level


@collector_paused()
def open_level(path: Path, wall_layer: str | None, corrections: Corrections | None = None) -> Level:
    world = read_world(path) if path.suffix.casefold() == ".world" else None
    source = read_map(start_of(world) if world else path)
    return Level(source, wall_layer, world, corrections=corrections)
