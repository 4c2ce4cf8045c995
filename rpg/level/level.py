"""A map with its meaning worked out. A level never changes; a game keeps what does."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from rpg.level import conventions
from rpg.level.blockers import choose_wall_layers
from rpg.level.counters import Terms, fold
from rpg.level.declared import Written
from rpg.level.games import start_of
from rpg.level.looks import Look, look_of
from rpg.level.placed import CLASSES, Placed, describe
from rpg.level.rules import LayerRules, Rules, Setting
from rpg.level.sheets import is_shipped
from rpg.level.walling import Walling
from rpg.space.grid import grid_of
from rpg.space.walls import Walls
from rpg.tiled.errors import MapError, MapWarning
from rpg.tiled.maps import read_map
from rpg.tiled.model import Layer, MapObject, ObjectLayer, Point, Properties, TiledMap, World
from rpg.tiled.worlds import read_world


class Level:
    def __init__(
        self, source: TiledMap, wall_layer: str | None = None, world: World | None = None
    ) -> None:
        self.source = source
        self.path = source.path
        self.columns, self.rows = source.columns, source.rows
        self.grid = grid_of(source)
        self.wall_layer = wall_layer
        self.world = world  # set when it was opened by way of a world file
        self.warnings = list(source.warnings)
        written = self._written("the map", source.properties, source.defaulted)
        self.setting, self.rules = Setting(written), Rules(written)
        self._looks: dict[object, Look] = {}
        self.rules.picture(self, "hero", self.rules.size)  # so that a bad sprite is warned of now
        groups = {each.id: each for layer in source.layers for each in layer.lineage()}
        self.layer_rules = {
            each.id: LayerRules(
                self._written(f"layer '{each.name}'", each.properties, each.defaulted)
            )
            for each in groups.values()
        }
        self._layer_terms = {layer.id: self._terms_of(layer) for layer in source.layers}
        self.objects = [
            placed
            for layer in source.layers
            if isinstance(layer, ObjectLayer)
            for obj in layer.objects
            if (placed := self._place(layer, obj))
        ]
        self.by_id = {placed.id: placed for placed in self.objects}
        self.wall_layers = choose_wall_layers(source, wall_layer)
        self.walling = Walling(self, self.wall_layers)

    def __repr__(self) -> str:
        return f"<Level {self.path}>"

    @property
    def walls(self) -> Walls:
        """As they stand in a new game: gates shut, no counters."""
        return self.walling.walls({})

    @property
    def files(self) -> set[Path]:
        """Every file that the map is made from, sprites and music too."""
        values = (
            v for each in (self.setting, self.rules, *self.objects) for v in each.stated.items()
        )
        return self.source.files | {v for name, v in values if isinstance(v, Path) and name != "to"}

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
                self._looks[key] = look_of(sprite or usual, self.grid, layout, scale, size_tiles)
            except MapError as error:
                message = f"sprite '{error.path.name}': {error.message}"
                self.warnings.append(MapWarning(self.path, message, "bad-sprite"))
                self._looks[key] = look_of(usual, self.grid, "auto", scale, size_tiles)
        return self._looks[key]

    def is_conditional(self, layer: Layer) -> bool:
        return bool(self._layer_terms[layer.id])

    def is_walkable(self, layer: Layer) -> bool:
        return any(self.layer_rules[each.id].walkable for each in layer.lineage())

    def can_show(self, layer: Layer) -> bool:
        """A layer with terms obeys them alone: authors hide such layers to work beneath them."""
        return layer.visible or self.is_conditional(layer)

    def layer_active(self, layer: Layer, counters: Mapping[str, int]) -> bool:
        return all(terms.applies(counters) for terms in self._layer_terms[layer.id])

    def shown_layers(self, counters: Mapping[str, int]) -> frozenset[int]:
        """The ids of the layers to draw."""
        return frozenset(
            layer.id
            for layer in self.source.layers
            if self.can_show(layer)
            and self.layer_active(layer, counters)
            and layer not in self.wall_layers.hidden
        )

    def _terms_of(self, layer: Layer) -> list[Terms]:
        terms = (self.layer_rules[each.id].terms for each in layer.lineage())
        return [each for each in terms if each.conditional]

    def _place(self, layer: Layer, obj: MapObject) -> Placed | None:
        reading = conventions.translate(obj, self.path) if obj.properties else None
        class_name, properties = reading or (fold(obj.class_name), obj.properties)
        if class_name not in CLASSES:
            return None
        written = self._written(describe(obj), properties, obj.defaulted, obj.id)
        return CLASSES[class_name](self, layer, obj, written)

    def _written(
        self,
        owner: str,
        values: Properties,
        defaulted: frozenset[str],
        object_id: int | None = None,
    ) -> Written:
        def warn(message: str, code: str) -> None:
            warning = MapWarning(self.path, f"{owner}, {message}", code, object_id)
            if warning not in self.warnings[-8:]:
                self.warnings.append(warning)

        return Written(values, defaulted, self.path, warn)


def load_level(path: Path | str, *, wall_layer: str | None = None) -> Level:
    """Open a map, or the map on which a world starts. Raises MapError.

    `wall_layer` names the layer that blocks, where the guess would be wrong.
    """
    if Path(path).suffix.casefold() != ".world":
        return Level(read_map(path), wall_layer)
    world = read_world(path)
    return Level(read_map(start_of(world)), wall_layer, world)
