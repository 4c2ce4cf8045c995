"""What each item of a game is. An item is described once, on any object or tile of the game."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from rpg import shipped
from rpg.level.counters import KEPT_BY_GAME, Amounts, fold
from rpg.level.has_properties import HasProperties, RawProperties
from rpg.level.level import Level
from rpg.level.looks import Look, standing
from rpg.level.map_properties import Pictured
from rpg.level.placed_object import CLASSES, describe
from rpg.level.properties import NO_AMOUNTS, prop, property_name
from rpg.level.reading import objects_of
from rpg.level.sprite_sheets import Sheet, tile_sheet
from rpg.level.survey import Survey
from rpg.tiled.errors import MapError, MapWarning
from rpg.tiled.model import Classed, MapData

POWERS = ("none", "speed", "shield", "rapid")
_SPRITE_FOR = {"health": "heart", "lives": "life", "score": "star", "speed": "boots"}


class ItemDescription(HasProperties):
    about = prop("", "A line about it, for the inventory and shops.", newer=True)
    price = prop(0, "What it costs in shops. Shops that buy it pay half.", newer=True)
    use = prop(NO_AMOUNTS, "Counters that using one up gives, such as `health:3`.", newer=True)
    use_power = prop("none", "A power-up that using one up grants.", choices=POWERS, newer=True)
    attack = prop(0, "While it is carried, a close attack takes this much more.", newer=True)
    shot_damage = prop(0, "While it is carried, a shot takes this much more.", newer=True)
    defence = prop(0, "While it is carried, hits take this much less, but at least 1.", newer=True)
    speed = prop(
        1.0,
        "While it is carried, the player goes this many times as fast.",
        least=0.1,
        most=4,
        newer=True,
    )
    max_health = prop(0, "Each one carried adds this to the greatest health.", most=100, newer=True)
    slot = prop("", "A word such as `sword`. Of a slot's items only the best counts.", newer=True)


class ItemKind(ItemDescription, Pictured):
    """All that the game's files say of one item."""

    name = ""
    where = ""  # the object or tile that describes it, as a message names it
    path = Path()  # the file in which that is
    tile: Sheet | None = None

    gives = prop(NO_AMOUNTS, "What getting one gives, if that is not the item itself.")
    duration = prop(8.0, "How long its power-up lasts.")

    @property
    def gives_only_health(self) -> bool:
        return dict(self.use).keys() == {"health"}

    @property
    def is_usable(self) -> bool:
        return bool(self.use) or self.use_power != "none"

    @property
    def is_equipment(self) -> bool:
        """Would a second one add nothing?"""
        works = self.attack or self.shot_damage or self.defence or self.speed != 1
        return bool(works) and not (self.max_health or self.is_usable)


class ItemCatalogue(dict[str, ItemKind]):
    """The described items, by name."""

    def __init__(
        self, survey: Survey, open_map: Callable[[Path], Level], currency: str, has_health: bool
    ) -> None:
        self.currency, self._has_health = currency, has_health
        self.maps: list[Path] = []  # the maps that were read to make it
        self.files: set[Path] = set()
        self.warnings: list[MapWarning] = []
        for path in survey.maps_with(_may_describe):
            with suppress(MapError):
                level = open_map(path)
                self.maps.append(path)
                self.files |= level.source.files
                for kind in self._described_in(level.source) if level.reads_newer else ():
                    self._add(kind)
        self.warnings = list(dict.fromkeys(self.warnings))

    def is_usable(self, name: str) -> bool:
        return name in self and self[name].is_usable

    def gives(self, name: str, count: int = 1) -> Amounts:
        """What it gives to buy so many, or to pick them up where they were dropped."""
        if name in self and self[name].gives:
            return tuple((counter, each * count) for counter, each in self[name].gives)
        heals = name == "heart" and self._has_health and name not in self
        return (("health" if heals else name, count),)

    def look(self, name: str, level: Level) -> Look:
        """How the item looks on a map."""
        kind = self.get(name, ItemKind())
        if kind.tile and not kind.sprite:
            return standing(kind.tile, kind.tile.size, level.grid)
        usual = sprite_for(name, is_described=bool(self)) or "bag"
        return level.look(kind.sprite, usual, kind.layout, kind.scale)

    def _described_in(self, source: MapData) -> Iterator[ItemKind]:
        tiles = [(each, tile) for each in source.tilesets for tile in each.described.values()]
        for tileset, tile in tiles:
            if kind := self._read(tile, "", f"tile {tile.id}", tileset.path, warns=True):
                kind.tile = tile_sheet(tileset, tile, 0, False)
                yield kind
        for _, obj in objects_of(source):
            # An object's faults are told of when its own map is opened.
            if kind := self._read(obj, obj.name, describe(obj), source.path, warns=False):
                found = source.find_tile(obj.gid)
                kind.tile = found and tile_sheet(*found, obj.gid, False)
                yield kind

    def _read(
        self, owner: Classed, name: str, where: str, path: Path, *, warns: bool
    ) -> ItemKind | None:
        def warn(message: str, code: str = "bad-value") -> None:
            if warns:
                self.warnings.append(MapWarning(path, f"{where}, {message}", code))

        cls = CLASSES.get(fold(owner.class_name))
        if not cls or not issubclass(cls, ItemDescription):
            return None
        ours = {k: v for k, v in owner.properties.items() if not _is_taken(cls, property_name(k))}
        kind = ItemKind(RawProperties(ours, owner.defaulted, path, warn))
        if kind.stated.keys().isdisjoint(ItemDescription.properties):
            return None
        kind.name, kind.where, kind.path = item_name(name, owner.properties), where, path
        if counter := _the_one_item_in(kind.gives):
            kind.name, kind.gives = counter, ()
        if not kind.name:
            warn("it describes an item but does not say which; give it the property 'name'")
        return kind if kind.name else None

    def _add(self, kind: ItemKind) -> None:
        """Descriptions add up. Where two disagree, the one nearer the game's start holds."""
        first = self.setdefault(kind.name, kind)
        for name in ItemDescription.properties.keys() & kind.stated.keys() & first.stated.keys():
            if kind.stated[name] != first.stated[name]:
                fault = f"{kind.where}, its '{name}' differs from that of {first.where} in"
                mend = f"{first.path.name}, which is the one that counts. Describe an item once."
                self.warnings.append(MapWarning(kind.path, f"{fault} {mend}", "described-twice"))
        added = {name: value for name, value in kind.stated.items() if name != "gives"}
        self[kind.name] = first.overridden(added | first.stated)


def item_name(object_name: str, properties: Mapping[str, Any]) -> str:
    """A tile has no name, so it takes a property for one."""
    stated = (value for name, value in properties.items() if property_name(name) == "name")
    return fold(object_name) or fold(str(next(stated, "")))


def sprite_for(counter: str, is_described: bool = False) -> str | None:
    """The shipped picture that suits a counter's name: `key` for `cellar key` and `keys`.

    The later pictures are only for games that describe items, so that older ones look as they did.
    """
    words = [counter, counter.replace("_", "-").replace(" ", "-")]
    words += reversed(words[1].split("-"))
    names = (_SPRITE_FOR.get(n, n) for word in words for n in (word, word.removesuffix("s")))
    ours, folders = shipped.named("sprite"), ("things", "gear") if is_described else ("things",)
    return next((n for n in names if n in ours and ours[n].parent.name in folders), None)


def _the_one_item_in(gives: Amounts) -> str:
    """A "Bundle" that gives `arrow:10` describes the arrow."""
    carried = [name for name, _ in gives if name[0] != "_"]
    return carried[0] if len(carried) == 1 and carried[0] not in KEPT_BY_GAME else ""


def _may_describe(class_name: str, name: str) -> bool:
    """An object with no class of its own may have one from its tile or template."""
    fits = not class_name or issubclass(CLASSES.get(class_name, object), ItemDescription)
    return fits and name in ItemDescription.properties


def _is_taken(cls: type[HasProperties], name: str) -> bool:
    """Has someone's own class given this name another meaning?"""
    ours = ItemDescription.properties.get(name)
    return bool(ours) and cls.find_property(name) is not ours
