"""Floors: the walls of each, and the stairs between them.

The tiles of a floor's layers are its deck. Where stairs lead on to a deck, all beyond its edge is
a wall to those who are up there, so a bridge needs no rails.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rpg.level.blockers import Blocker
from rpg.level.counters import fold
from rpg.level.layer_conditions import LayerConditions
from rpg.level.map_properties import OnFloor
from rpg.level.placed_object import CLASSES, PlacedObject
from rpg.level.properties import property_name
from rpg.level.reading import Reading, objects_of
from rpg.level.shapes import whole_cell
from rpg.level.wall_builder import WallBuilder
from rpg.space.cells import cell_box, cells_around, cells_in, snapped
from rpg.space.grid import Box, Grid, centre_of, grown
from rpg.space.outline import Outline
from rpg.tiled.model import Layer, MapData, Properties, TileLayer

_LIP_PIXELS = 2
_SHARED, _CLEARED, _OWN = range(3)  # the order in which a floor's walls are painted


class Flight(NamedTuple):
    """Stairs. Those that touch no deck have only one floor, and put the player on it."""

    box: Box
    lower: int
    upper: int
    runs_across: bool = False  # is the deck to its left or right?

    def other_than(self, floor: int) -> int:
        return self.lower + self.upper - floor


def has_floors(source: MapData) -> bool:
    """Without a way on to another floor, a property called `floor` is the author's own affair."""
    objects = [obj for _, obj in objects_of(source)]
    classes = [(obj, CLASSES.get(fold(obj.class_name), PlacedObject)) for obj in objects]
    if any(cls.marks_start and _names_a_floor(obj.properties) for obj, cls in classes):
        return True
    layers = (group for layer in source.layers for group in layer.lineage())
    owners = (*layers, *objects) if any(cls.joins_floors for _, cls in classes) else ()
    return any(_names_a_floor(each.properties) for each in owners)


class Floors:
    """False for a map that has only the ground floor."""

    def __init__(self, grid: Grid, conditions: LayerConditions, blockers: list[Blocker]) -> None:
        self._grid, self._conditions, self._blockers = grid, conditions, blockers
        self._builders: dict[int, WallBuilder] = {}
        self._decks: dict[TileLayer, int] = {}
        self._added: list[tuple[int, Blocker]] = []
        self.of_layers: Mapping[int, int] = {}  # by id, of those that have one
        self.flights: list[Flight] = []
        self.in_use = False

    def __bool__(self) -> bool:
        return self.in_use

    def lay_out(
        self,
        source: MapData,
        reading: Reading,
        of_layers: Mapping[int, int],
        objects: Iterable[PlacedObject],
    ) -> None:
        self.in_use, self.of_layers = True, of_layers
        for layer in source.layers:
            if (
                isinstance(layer, TileLayer)
                and of_layers.get(layer.id)
                and not reading.blocks(layer)
            ):
                self._decks[layer] = of_layers[layer.id]
                tiles = {gid: [whole_cell(self._grid, layer)] for gid in layer.used.tolist()}
                self._add(of_layers[layer.id], Blocker("", layer, tiles=tiles, erases=True))
        for stairs in (each for each in objects if each.joins_floors):
            self._add_flight(stairs)
        joined = {each.upper for each in self.flights if each.upper != each.lower}
        steady = (each for each in source.layers if not self._conditions.terms[each.id].conditional)
        layer, everywhere = next(steady, source.layers[0]), [Outline.of_box(self._grid.bounds)]
        for floor in joined if self.flights else set(self._decks.values()):
            self._add(floor, Blocker(f"the edge of floor {floor}", layer, everywhere), _SHARED)

    def builder(self, floor: int) -> WallBuilder:
        if floor not in self._builders:
            blockers = self._on(floor) if self else self._blockers
            self._builders[floor] = WallBuilder(self._grid, self._conditions, blockers)
        return self._builders[floor]

    def from_floor(self, floor: int) -> list[Flight]:
        return [each for each in self.flights if floor in (each.lower, each.upper)]

    def _on(self, floor: int) -> Iterator[Blocker]:
        """What has no floor blocks on all, except under a deck."""
        for blocker in self._blockers:
            owner = blocker.owner
            stated = owner.stated_floor if owner else self.of_layers.get(blocker.layer.id)
            if stated in (None, floor):
                is_shared = stated is None and (floor or not blocker.owner)
                yield replace(blocker, paint_order=_SHARED if is_shared else _OWN)
        yield from (blocker for each, blocker in self._added if each == floor)

    def _add(self, floor: int, blocker: Blocker, paint_order: int = _CLEARED) -> None:
        self._added.append((floor, replace(blocker, paint_order=paint_order)))

    def _add_flight(self, stairs: PlacedObject) -> None:
        grid, box = self._grid, snapped(self._grid, stairs.area.box)
        around = (
            cell_box(grid, each) for each in cells_around(cells_in(grid, Outline.of_box(box)))
        )
        beside = [each for each in around if _shares_a_side(each, box)]
        decks = [
            (deck, cell) for cell in beside for deck in self._decks if self._covers(deck, cell)
        ]
        touched = {self._decks[deck] for deck, _ in decks}
        if not touched:
            floor = 1 if stairs.stated_floor is None else stairs.stated_floor
            self.flights.append(Flight(box, floor, floor))
            if floor and floor not in self.of_layers.values():
                mend = f"give the layer that they lead on to the property 'floor' with {floor}"
                stairs.written.warn(f"no layer is on floor {floor}; {mend}", "no-floor")
            return
        upper = stairs.floor_number if stairs.floor_number in touched else max(touched)
        lower = max((each for each in touched if each < upper), default=0)
        self.flights.append(Flight(box, lower, upper, box[1] <= decks[0][1][1] < box[3]))
        for floor in (lower, upper):
            self._add(floor, Blocker("", stairs.layer, [Outline.of_box(box)], erases=True))
        # Nobody comes on to the stairs from under the deck.
        rim = grown(box, _LIP_PIXELS)
        for deck, cell in (each for each in decks if self._decks[each[0]] == upper):
            (left, top), (right, bottom) = map(max, rim[:2], cell[:2]), map(min, rim[2:], cell[2:])
            lip = Outline.of_box((left, top, right, bottom))
            self._add(lower, Blocker(f"the back of {stairs}", deck, [lip]), _OWN)

    def _covers(self, deck: TileLayer, cell: Box) -> bool:
        grid = self._grid
        column, row = grid.pixel_to_tile(*centre_of(cell))
        on_map = grid.has_tile(column, row)
        return on_map and bool(deck.gids[row - grid.first_row, column - grid.first_column])


def floors_of_layers(
    layers: list[Layer], properties: Mapping[int, OnFloor], in_use: bool
) -> Mapping[int, int]:
    """A layer that has no floor of its own takes its group's."""
    stated = {
        key: each.floor for key, each in properties.items() if in_use and "floor" in each.stated
    }
    inherited = {
        each.id: [stated[g.id] for g in each.lineage() if g.id in stated] for each in layers
    }
    return {layer_id: floors[0] for layer_id, floors in inherited.items() if floors}


def _shares_a_side(cell: Box, box: Box) -> bool:
    return (cell[0] < box[2] and cell[2] > box[0]) or (cell[1] < box[3] and cell[3] > box[1])


def _names_a_floor(properties: Properties) -> bool:
    values = (str(value) for name, value in properties.items() if property_name(name) == "floor")
    return any(each.strip().removesuffix(".0").isdecimal() and float(each) for each in values)
