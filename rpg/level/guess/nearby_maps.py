"""Finds the map file that a name stands for."""

import os
import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import combinations, islice
from pathlib import Path

from rpg.level.games import MAP_SUFFIXES
from rpg.level.guess.claims import SIDES
from rpg.level.guess.vocabulary import meanings_of, read_name
from rpg.tiled.errors import MapError
from rpg.tiled.maps import read_map_properties
from rpg.tiled.paths import names_in

SEPARATORS = r"[:,;|#@=()\[\]]"  # between a map's name and the rest of a value
_FOLDERS_SEARCHED = 200  # below each of the map's folder and the two above it
_MOST_WORDS = 8
_SKIPPED_FOLDERS = ("node_modules", "__pycache__", "site-packages")
_AT_A_GAMES_TOP = (".git", "main.py", "main.lua", "package.json", "index.html")
_BESIDE_THE_NAME = {"door", "target", "origin", "spawn", "filler"}
# Games also name a map by a file that is made from it.
_SUFFIXES = (*MAP_SUFFIXES, ".lua", ".js", ".xml", ".tscn", ".scene", ".xnb")


class NearbyMaps:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._rings: dict[int, list[Path]] = {}
        self._found: dict[tuple[str, bool], Path | None] = {}

    def find(self, written: str, *, surely_a_door: bool) -> Path | None:
        """For a sure door, the search goes further afield and the name may be looser."""
        if (written, surely_a_door) not in self._found:
            files = self._matches(written, surely_a_door)
            self._found[written, surely_a_door] = next(filter(_is_map, files), None)
        return self._found[written, surely_a_door]

    def _matches(self, written: str, sure: bool) -> Iterator[Path]:
        whole = full_key(written)
        if not whole or (whole.isdecimal() and not sure):
            return
        # Where each map has a folder of its own, the other maps are in the folders beside it.
        has_own_folder = full_key(self.home.parent.name) == full_key(self.home.name)
        rings = range(3 if sure or has_map_suffix(written) else 2 if has_own_folder else 1)
        yield from self._where(lambda name: full_key(name) == whole, written, rings)
        if not sure:
            return
        yield from self._in_folder_named(whole)
        name, core = read_name(written), core_key(written)
        within = self._named_within(written) if name.means("door", "target") else iter(())
        if core == core_key(self.home.name):
            yield from within
        # "Door 2" is the second door, and no way to map 2.
        if core and not (core.isdecimal() and name.means_only("door") and not name.means("map")):
            rest = "".join(_words(written)[1:])
            yield from self._where(
                lambda e: (full_key(e), core_key(e)) == (rest, core), written, rings
            )
            yield from self._where(lambda each: core_key(each) == core, written, rings)
        yield from within
        # The first of "map", "map2" and "map3" may be spoken of as "map1".
        if (words := _words(written))[-1] == "1" and (first := core_key(" ".join(words[:-1]))):
            yield from self._where(lambda each: core_key(each) == first, written, range(1))
        # "old_town_west" is the west gate of "old_town".
        if len(words) > 1 and not meanings_of(words[-1]).isdisjoint(SIDES):
            yield from self._where(lambda e: full_key(e) == "".join(words[:-1]), written, rings)
        # "OverworldScene" may be overworld-new.json and "Town_North" town.tmx, if nothing else is.
        one_name = not re.search(SEPARATORS, written)
        alike = [file for file in self.beside if one_name and _is_alike(written, file.name)]
        if len({full_key(file.name) for file in alike}) == 1:
            yield from sorted(alike, key=lambda file: self._distance(file, written))

    def _in_folder_named(self, key: str) -> Iterator[Path]:
        """Where each map has the same name, a folder tells them apart."""
        for ring in range(1, 3):
            for file in self._ring(ring):
                is_twin = file.name == self.home.name and file != self.home
                if is_twin and key in (full_key(each.name) for each in file.parents[:2]):
                    yield file

    def _where(self, fits: Callable[[str], bool], written: str, rings: range) -> Iterator[Path]:
        for ring in rings:
            files = (file for file in self._ring(ring) if fits(file.name))
            yield from sorted(files, key=lambda file: self._distance(file, written))

    def _named_within(self, written: str) -> Iterator[Path]:
        """Other maps that some of the words name, as in "enter_forest_mill"."""
        words = _words(written)[:_MOST_WORDS]
        others = [file for file in self.beside if full_key(file.name) != full_key(self.home.name)]
        spans = combinations(range(len(words) + 1), 2)
        for first, end in sorted(spans, key=lambda span: (span[0] - span[1], -span[0])):
            key, rest = "".join(words[first:end]), "".join(words[end:])
            # "House 2" is not "house".
            if key and not (key.isdecimal() or rest[:1].isdecimal()) and core_key(key):
                yield from (file for file in others if full_key(file.name) == key)

    def _distance(self, file: Path, written: str) -> tuple[int, ...]:
        *folders, name = re.split(r"[/\\]", written.casefold())
        spelt_so = file.stem.casefold() in (name, name.rpartition(".")[0])
        in_named_folder = bool(folders) and file.parent.name.casefold() == folders[-1]
        elsewhere = file.parent != self.home.parent
        other_format = file.suffix != self.home.suffix
        return not in_named_folder, elsewhere, len(file.parts), other_format, not spelt_so

    @cached_property
    def beside(self) -> list[Path]:
        return [file for file in self._ring(0) if file.parent == self.home.parent]

    def _ring(self, ring: int) -> list[Path]:
        """The files in and below the map's folder, or one or two folders up."""
        if ring not in self._rings:
            above = self.home.parents
            in_game = ring < len(above) - 1 and not any(map(_is_games_top, above[:ring]))
            self._rings[ring] = list(_files_below(above[ring])) if in_game else []
        return self._rings[ring]


def has_map_suffix(written: str) -> bool:
    return written.strip().casefold().endswith(MAP_SUFFIXES)


@lru_cache(maxsize=4096)
def full_key(written: str) -> str:
    """A file's name as it is compared: "maps/Old_Mill-02.tmx" is "oldmill2"."""
    return "".join(_words(written))


@lru_cache(maxsize=4096)
def core_key(written: str) -> str:
    """The same without words such as "to", "enter" and "map"."""
    return "".join(core_words(written))


def core_words(written: str) -> list[str]:
    whole = _words(written)
    words = [word for word in whole if not meanings_of(word) & _BESIDE_THE_NAME]
    # A map may well be called just "main" or "world".
    main = [word for word in whole if word == "main"]
    return [word for word in words if "map" not in meanings_of(word)] or main or words


def name_after(written: str, home: Path) -> str:
    """On the map "town", "mill" of "town_mill"."""
    words, first = _words(written), _words(home.name)
    return " ".join(words[len(first) :]) if words[: len(first)] == first else ""


def _is_alike(first: str, second: str) -> bool:
    """Is either name one word of the other, or the first name the start or end of the second?"""
    whole = _words(second)
    for part in core_words(first), _words(first):
        if len(part) > 1 and part in (whole[: len(part)], whole[-len(part) :]):
            return True
    return _is_a_word_of(first, second) or _is_a_word_of(second, first)


def _is_a_word_of(name: str, other: str) -> bool:
    key = core_key(name) or full_key(name)
    return len(key) > 3 and not {key, key.removesuffix("s")}.isdisjoint(_words(other))


def _words(written: str) -> list[str]:
    name = re.split(r"[/\\]", written.strip())[-1]
    name = name.rpartition(".")[0] if name.casefold().endswith(_SUFFIXES) else name
    return [word.lstrip("0") or "0" if word.isdecimal() else word for word in read_name(name).words]


def _files_below(top: Path) -> Iterator[Path]:
    for folder, folders, names in islice(os.walk(top), _FOLDERS_SEARCHED):
        folders[:] = sorted(f for f in folders if f[0] != "." and f not in _SKIPPED_FOLDERS)
        yield from (Path(folder, name) for name in sorted(names) if has_map_suffix(name))


def _is_games_top(folder: Path) -> bool:
    """What lies beside such a folder is another game."""
    return any(name.casefold() in _AT_A_GAMES_TOP for name in names_in(folder))


def _is_map(file: Path) -> bool:
    """A game's folder has other JSON files too. A broken map is still a map."""
    try:
        read_map_properties(file)
    except MapError as error:
        return error.code != "not-a-map" and file.suffix.casefold() != ".json"
    return True
