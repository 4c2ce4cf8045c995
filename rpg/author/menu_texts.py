"""Our own words, for translators: those that the code marks, and the sentences of the rules.

`python -m rpg.author.menu_texts` brings the files in rpg/language/menus up to date with them.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.extract import extract

from rpg.author.game_texts import Text
from rpg.author.translate import updated
from rpg.language.po_files import MENUS, files_in
from rpg.sim.sentences import SENTENCES

_PACKAGE = Path(__file__).resolve().parents[1]
_IMPORT = re.compile(rb"^from rpg(\.language| import .*language)", re.MULTILINE)


def menu_texts() -> list[Text]:
    """In a fixed order, so that moving code about leaves the `.po` files as they are."""
    found = {Text(words, note="the rules") for words in SENTENCES.values() if _has_words(words)}
    for path in _PACKAGE.rglob("*.py"):
        found.update(_marked(path.read_bytes()))
    return sorted(found, key=lambda each: (each.source.casefold(), each.source, each.note))


def main() -> None:
    texts = menu_texts()
    for code, path in files_in(MENUS).items():
        path.write_bytes(updated(path, code, texts).as_bytes())


def _marked(code: bytes) -> Iterator[Text]:
    if _IMPORT.search(code):
        marks = dict.fromkeys(("_", "N_"))
        found = extract("python", BytesIO(code), marks, ["Translators:"], strip_comment_tags=True)
        yield from (Text(str(words), note=" ".join(notes)) for _, words, notes, _ in found)


def _has_words(sentence: str) -> bool:
    return sentence not in ("...", "{name}")


if __name__ == "__main__":
    main()
