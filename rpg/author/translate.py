"""Writes or updates a `.po` file. A translator's words are never taken out of it."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from rpg.author.game_texts import Text
from rpg.language.po_files import OWN_NAME, OWN_NAME_CONTEXT, read_catalogue
from rpg.language.translator import SLOT
from rpg.yarn.markup import markup_mistake

_HEADING = """\
# Put each translation in the msgstr under its msgid, in a text editor or in Poedit.
# Keep what is in {braces} and the tags in [brackets]. An empty msgstr shows the original.
# An entry marked fuzzy was translated from an earlier wording: check it, then delete that mark.
#"""
_EARLIER = "Earlier wording: "
_LIKENESS = 0.7


@dataclass
class Translation:
    """A catalogue that has been brought up to date."""

    catalogue: Catalog

    @property
    def entries(self) -> list[Message]:
        return [each for each in self.catalogue if each.id and each.context != OWN_NAME_CONTEXT]

    def mistakes(self) -> Iterator[str]:
        """Translations whose values in braces are not those of the original."""
        for each in self.entries:
            wanted, given = (set(_slots_in(text)) for text in (each.id, each.string))
            if each.string and (fault := _markup_fault(each)):
                yield f'the translation of "{each.id}" will not be shown. {fault}'
            elif each.string and (odd := sorted(wanted ^ given)):
                verb = "lacks" if odd[0] in wanted else "cannot have"
                yield f'the translation of "{each.id}" {verb} {{{odd[0]}}}.'

    def as_bytes(self) -> bytes:
        file = BytesIO()
        write_po(file, self.catalogue, width=100)
        return file.getvalue()


def updated(path: Path, code: str, texts: Iterable[Text]) -> Translation:
    """Raises MapError if the file is there and cannot be read whole.

    Babel's own `update` is not used: it overwrites a translation with a guess, and never takes one
    back from those set aside.
    """
    blank = Catalog(code, header_comment=_HEADING, project=path.parent.name, fuzzy=False)
    catalogue = read_catalogue(path) if path.exists() else blank
    catalogue.charset = "utf-8"
    before = {_key(each): each for each in catalogue if each.id}
    spare = {_key(each): each for each in catalogue.obsolete.values()}
    spare |= {key: each for key, each in before.items() if _has_work(each)}
    for each in before.values():
        catalogue.delete(each.id, each.context)

    for source, file, line, note, context in (Text(OWN_NAME, context=OWN_NAME_CONTEXT), *texts):
        places = [(_relative(file, path), line or 0)] if file else []
        catalogue.add(source, "", places, auto_comments=[note] * bool(note), context=context)
    name, *messages = (each for each in catalogue if each.id)
    for message in name, *messages:
        message.flags.clear()  # Babel takes "50% off" for a format string
        if old := spare.pop(_key(message), None):
            _take_over(message, old)
    name.string = name.string or (Locale.parse(code).display_name or code).title()
    _suggest(messages, [each for key, each in spare.items() if key in before])
    catalogue.obsolete = {key: each for key, each in spare.items() if _has_work(each)}
    return Translation(catalogue)


def _markup_fault(message: Message) -> str:
    if not any(file.casefold().endswith(".yarn") for file, _ in message.locations):
        return ""
    values = len(_slots_in(message.id))
    is_sound = not markup_mistake(str(message.id), values)
    return markup_mistake(str(message.string), values) if is_sound else ""


def _slots_in(text: object) -> list[str]:
    return [slot[1] for slot in SLOT.finditer(str(text))]


def _key(message: Message) -> tuple[str, str]:
    return str(message.id), message.context or ""


def _take_over(message: Message, old: Message) -> None:
    message.string, message.user_comments = old.string, old.user_comments
    if old.fuzzy:
        message.flags.add("fuzzy")
        message.auto_comments += [each for each in old.auto_comments if each.startswith(_EARLIER)]


def _has_work(message: Message) -> bool:
    return any(message.string or ()) or bool(message.user_comments)


def _suggest(messages: list[Message], dropped: list[Message]) -> None:
    """A text that was only reworded gets its old translation, marked for checking."""
    by_source = {str(each.id): each for each in dropped if each.string and not each.pluralizable}
    for message in (each for each in messages if not each.string):
        for source in difflib.get_close_matches(str(message.id), by_source, 1, _LIKENESS):
            message.string = by_source[source].string
            message.flags.add("fuzzy")
            message.auto_comments.append(_EARLIER + " ".join(source.split()))


def _relative(file: Path, po: Path) -> str:
    is_below = file.is_relative_to(po.parent)
    return file.relative_to(po.parent).as_posix() if is_below else file.name
