"""The picture that stands for each counter."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from rpg.content.item import Item
from rpg.level.item_catalogue import sprite_for
from rpg.level.level import Level
from rpg.level.library import Library
from rpg.level.sprite_sheets import Pixels, Sheet, tile_sheet
from rpg.tiled.errors import MapError


class Icons:
    """A counter looks like the first item seen that gives it, or else as its name suggests."""

    def __init__(self, library: Library, seen_on: Mapping[str, str]) -> None:
        self.seen_on = dict(seen_on)  # counter -> the key of a map with such an item; it is saved
        self._library = library
        self._found: dict[str, Pixels] = {}

    def learn(self, level: Level) -> None:
        for counter, _ in _counter_items(level):
            if counter not in self.seen_on:
                self.seen_on[counter] = self._library.key(level.path)
                self._found.pop(counter, None)

    def of(self, counter: str) -> Pixels:
        if counter not in self._found:
            self._found[counter] = self._find(counter).frames[0, 0]
        return self._found[counter]

    def _find(self, counter: str) -> Sheet:
        if counter in self._library.items:
            return self._library.items.look(counter, self._library.start).sheet
        with suppress(MapError):  # the map may have gone since the game was saved
            if key := self.seen_on.get(counter):
                level = self._library.level(self._library.path(key))
                for item in (item for name, item in _counter_items(level) if name == counter):
                    if item.sprite_look:
                        return item.sprite_look.sheet
                    if tile := level.source.find_tile(item.source.gid):
                        return tile_sheet(*tile, item.source.gid, False)
        usual = sprite_for(counter, is_described=bool(self._library.items))
        return self._library.start.look(None, usual or "bag").sheet


def _counter_items(level: Level) -> Iterator[tuple[str, Item]]:
    for item in level.objects:
        if isinstance(item, Item) and (item.sprite_look or item.source.gid):
            counter, count = next(((n, c) for n, c in item.gives if n[0] != "_"), ("", 0))
            # A purse of ten coins is not what a coin looks like.
            if count == 1 or (count and not sprite_for(counter)):
                yield counter, item
