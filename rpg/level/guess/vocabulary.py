"""Splits a name into words, and looks up what they mean in vocabulary.toml."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

Meanings = frozenset[str]  # the names of tables in the vocabulary

_LONGEST_NAME = 200  # what is longer is a text, and only its start is read
_LONG_WORD = 7  # letters; one that long is still known with one letter wrong
_UNSPACED = ("\u3040", "\u30ff"), ("\u3400", "\u9fff"), ("\uac00", "\ud7af")
_PLAIN_LETTERS = str.maketrans("łıøđ", "liod")  # Unicode does not count these marks as accents
_SHORT_STARTS = ("no", "filler", "target")  # as in "nocollision", "issolid" and "tomap"
_BLOCKING_AREAS = ("collision", "solid", "wall")
_PAIRS = ("collision", "solid", "passable")
_NOTHING: Meanings = frozenset()


@dataclass(frozen=True)
class Name:
    words: tuple[str, ...]
    meanings: Meanings  # of all its words, but for those that follow a "no"
    denied: Meanings  # of the words that follow a "no"
    unknown: int  # how many words have no known meaning; numbers and lone letters do not count

    def means(self, *meanings: str) -> bool:
        """Any of these?"""
        return not self.meanings.isdisjoint(meanings)

    def begins_with(self, meaning: str) -> bool:
        """Does the first of several words mean this?"""
        return len(self.words) > 1 and meaning in meanings_of(self.words[0])

    def means_only(self, *meanings: str) -> bool:
        """Some of these, and nothing else but filler?"""
        rest = self.meanings.difference(
            meanings, ("filler", "things", "map", "mask", "exit", "entrance", "front", "switch")
        )
        return self.means(*meanings) and not rest and not self.unknown and not self.denied


@lru_cache(maxsize=4096)
def read_name(text: str) -> Name:
    # A slip of the shift key, as in "PLayer", does not split a word.
    split = split_words(text.lower() if text.lower() in _vocabulary()[0] else text)
    words = tuple(_joined([part for word in split for part in _taken_apart(word)]))
    meanings: set[str] = set()
    denied: set[str] = set()
    for index, word in enumerate(words):
        follows_no = index and "no" in meanings_of(words[index - 1])
        (denied if follows_no else meanings).update(meanings_of(word))
    if "area" in meanings:
        meanings.remove("area")
        meanings.add("sensor" if meanings.isdisjoint(_BLOCKING_AREAS) else "filler")
    unknown = sum(not (meanings_of(word) or _is_a_label(word)) for word in words)
    return Name(words, frozenset(meanings), frozenset(denied), unknown)


def split_words(text: str) -> list[str]:
    """At separators, digits and changes of case: "NPCSpawn_2" is npc, spawn and 2."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST_NAME])
    # One letter stands for each kind of character, so that one pattern serves every alphabet.
    kinds = "".join(map(_kind, text))
    spans = (match.span() for match in re.finditer("A{2,}(?!a)|A?a+|A|0+|字+", kinds))
    return [_plain(text[start:end]) for start, end in spans]


@lru_cache(maxsize=4096)
def meanings_of(word: str) -> Meanings:
    whole, _ = _vocabulary()
    if found := _listed(word):
        return found
    close = (each for each in whole if len(each) >= _LONG_WORD and _one_slip(word, each))
    return whole.get(next(close, ""), _NOTHING) if len(word) >= _LONG_WORD else _NOTHING


def _is_a_label(word: str) -> bool:
    """A number or a lone letter, as in "wall_b", which tells like things apart."""
    return word.isdecimal() or (len(word) == 1 and word.isascii())


def _kind(character: str) -> str:
    if _is_unspaced(character):
        return "字"
    if character.isalpha():
        return "A" if character.isupper() else "a"
    return "0" if character.isdecimal() else " "


def _plain(word: str) -> str:
    if word.isascii():
        return word.lower()
    if _is_unspaced(word):
        return word
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _vocabulary() -> tuple[dict[str, Meanings], dict[str, Meanings]]:
    """The meanings of whole words, and of the starts of words."""
    import tomllib  # our own maps open sooner without it

    whole: dict[str, Meanings] = defaultdict(frozenset)
    stems: dict[str, Meanings] = defaultdict(frozenset)
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    for meaning, languages in tables.items():
        for word in " ".join(languages.values()).split():
            (stems if word.endswith("*") else whole)[_plain(word.rstrip("*"))] |= {meaning}
    return dict(whole), dict(stems)


def _listed(word: str, *, by_stem: bool = True) -> Meanings:
    whole, stems = _vocabulary()
    for form in (word, word.removesuffix("s"), word.removesuffix("es")):
        if form in whole and (form == word or len(form) > 2):
            return whole[form]
    starts = (word[:length] for length in range(len(word), 2, -1))
    return next((stems[start] for start in starts if start in stems and by_stem), _NOTHING)


@lru_cache(maxsize=4096)
def _taken_apart(word: str) -> tuple[str, ...]:
    """Words that were run together, such as "playerstart". Each part must be known."""
    if _is_unspaced(word):
        known = sorted(filter(_is_unspaced, _vocabulary()[0]), key=len, reverse=True)
        return tuple(filter(None, re.split(f"({'|'.join(known)})", word)))
    if _listed(word, by_stem=False):
        return (word,)
    if word.endswith("id") and _listed(word[:-2], by_stem=False):
        return word[:-2], "id"
    for cut in range(len(word) - 3, 1, -1):
        head, tail = word[:cut], word[cut:]
        if not (meanings := _listed(head)) or (cut == 2 and meanings.isdisjoint(_SHORT_STARTS)):
            continue
        rest = _taken_apart(tail)
        if all(map(_listed, rest)):
            return head, *rest
    # A long word that we know is telling even after one that we do not: "objectcollisions".
    for cut in range(3, len(word) - _LONG_WORD + 1):
        if not _listed(word) and _listed(word[cut:]):
            return word[:cut], word[cut:]
    return (word,)


def _joined(words: list[str]) -> list[str]:
    """Two words that say together whether something blocks, as "no go" and "can move" do."""
    joined = words[:1]
    for word in words[1:]:
        if _vocabulary()[0].get(joined[-1] + word, _NOTHING).isdisjoint(_PAIRS):
            joined.append(word)
        else:
            joined[-1] += word
    return joined


def _one_slip(typed: str, word: str) -> bool:
    """Is one letter added, missed, changed or swapped with the next? The first must be right."""
    if typed[0] != word[0] or abs(len(typed) - len(word)) > 1:
        return False
    at = next(
        (i for i, pair in enumerate(zip(typed, word, strict=False)) if pair[0] != pair[1]), -1
    )
    a, b = typed[at:], word[at:]
    return at < 0 or a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _is_unspaced(word: str) -> bool:
    """Does it begin in Japanese, Chinese or Korean?"""
    first = word[:1]
    return any(low <= first <= high for low, high in _UNSPACED)
