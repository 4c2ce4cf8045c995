"""Finds and reads the `.po` files of a game, and those of our own menus."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rpg.tiled.errors import MapError
from rpg.tiled.paths import names_in

if TYPE_CHECKING:
    from babel.messages import Catalog

SOURCE = "en"  # the language of our own words
MENUS = Path(__file__).with_name("menus")
# The entry that holds a language's name, which spares play the loading of Babel's locale data.
OWN_NAME, OWN_NAME_CONTEXT = "English", "the name of this language, in itself"

_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)
_FOLDERS_SEARCHED = 3  # a start map's own, and two above it
_LINE = re.compile(r'(#~\s*)?((msgid|msgid_plural|msgctxt|msgstr(\[\d\])?) +)?"(\\.|[^"\\])*"')
_MOST_BYTES = 32 << 20


def standard_code(typed: str) -> str | None:
    """`pt-br` is `pt_BR`. None if it is not shaped like a language's code."""
    if not _CODE.fullmatch(typed := typed.strip()):
        return None
    first, *rest = re.split("[-_]", typed.lower())
    return "_".join([first, *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def files_in(folder: Path) -> dict[str, Path]:
    """By the code of their language."""
    paths = (folder / name for name in names_in(folder) if name.lower().endswith(".po"))
    return {code: path for path in paths if (code := standard_code(path.stem))}


def files(start_map: Path) -> list[Path]:
    """All the translations of the game that starts on a map."""
    return [path for folder in _folders([start_map]) for path in files_in(folder).values()]


def files_for(code: str, start_maps: Iterable[Path]) -> list[Path]:
    """Each overrides those before it: a game's over ours, and `pt_BR` over `pt`."""
    found = [files_in(folder) for folder in _folders(start_maps)]
    codes = dict.fromkeys([code.split("_")[0], code])
    return [each[one] for each in (files_in(MENUS), *found) for one in codes if one in each]


def available(start_maps: Iterable[Path]) -> dict[str, str]:
    """Each language that has menus or a translation of these games: its code, and its name."""
    names = {SOURCE: OWN_NAME}
    for folder in MENUS, *_folders(start_maps):
        for code, path in files_in(folder).items():
            if names.setdefault(code, code) == code:
                with suppress(MapError):  # choosing the language says what is wrong
                    own = read_catalogue(path).get(OWN_NAME, OWN_NAME_CONTEXT)
                    names[code] = str(own.string) if own and own.string else code
    return names


def read_catalogue(path: Path) -> Catalog:
    """Raises MapError for a file that Babel would read wrongly, or only in part."""
    from babel.messages.pofile import PoFileError, read_po

    try:
        if path.stat().st_size > _MOST_BYTES:
            raise MapError(path, f"The file is over the limit of {_MOST_BYTES >> 20} MB.")
        lines = list(_checked(path, path.read_text("utf-8-sig").split("\n")))
        catalogue = read_po(lines, abort_invalid=True)
    except OSError as error:
        raise MapError(path, f"The file cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise MapError(path, "The file is not in UTF-8. Save it again as UTF-8.") from None
    except PoFileError as error:
        message = f"line {error.lineno + 1}: an entry needs a msgid, and then a msgstr."
        raise MapError(path, message) from None
    except (ValueError, LookupError) as error:
        raise MapError(path, f"Its header is damaged ({error}).") from None
    # Of two entries for one text, Babel silently keeps the first.
    kept = {message.lineno for message in [*catalogue, *catalogue.obsolete.values()]}
    for number, line in enumerate(lines, 1):
        is_header = line == 'msgid ""' and "".join(lines[number : number + 1]).startswith("msgstr")
        if line.startswith("msgid ") and not is_header and number not in kept:
            raise MapError(path, f"line {number}: this text is listed twice. Keep one of the two.")
    return catalogue


def _checked(path: Path, lines: Iterable[str]) -> Iterator[str]:
    """Babel takes a line's first and last characters for quotes, without looking."""
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(("#|", "#~|")):
            line = ""  # another editor's note of an earlier text, which Babel cannot read
        elif line and not line.startswith("#") and not _LINE.fullmatch(line):
            mend = 'Put the text between straight quotes, and write \\" for a quote within it.'
            raise MapError(path, f"line {number}: this is no line of a .po file. {mend}")
        yield line


def _folders(start_maps: Iterable[Path]) -> list[Path]:
    """The nearest come last."""
    above = (path.parents[:_FOLDERS_SEARCHED][::-1] for path in start_maps)
    return list(dict.fromkeys(folder for folders in above for folder in folders))
