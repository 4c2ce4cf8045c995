"""What the name of an animation means: `walk-down`, `Hero_Atk_1_Side`, `idleUp`."""

import re
from typing import NamedTuple

from rpg.level.sprite_sheets.sheet import DOWN, LEFT, RIGHT, UP

# Where a sheet has several animations for one action, the earlier word wins.
_ACTION_WORDS = {
    "walk": "walk walking walkcycle move moving run running fly flying swim hop",
    "idle": "idle idling stand standing still stop rest",
    "attack": "attack attacking atk attk slash sword swing melee strike thrust stab punch bite "
    "shoot cast",
    "hurt": "hurt hit damage damaged hurting ouch",
    "death": "death die dying dead defeat defeated faint ko",
}
_ACTIONS = {
    word: (action, rank)
    for action, words in _ACTION_WORDS.items()
    for rank, word in enumerate(words.split())
}
_FACING_WORDS = {
    DOWN: "down south front forward bottom d s",
    LEFT: "left west l w",
    RIGHT: "right east side sideways r e",
    UP: "up north back backward top u n",
}
_FACINGS = {word: facing for facing, words in _FACING_WORDS.items() for word in words.split()}
_DIAGONALS = {"ne": "n e", "nw": "n w", "se": "s e", "sw": "s w"}
_RUN_TOGETHER = re.compile(f"({'|'.join(_ACTIONS)}|up|down)(up|down|left|right|side|front|back)")


class Meaning(NamedTuple):
    action: str | None  # None if the name says neither what is done nor which way
    facing: int | None
    other_words: frozenset[str]  # such as the character's name
    rank: tuple[int, ...]  # of names that mean the same, the least is the plainest


def meaning_of(name: str) -> Meaning:
    words = _words(name)
    actions = [_ACTIONS[word] for word in words if word in _ACTIONS]
    facings = [_FACINGS[word] for word in words if word in _FACINGS]
    others = frozenset(word for word in words if word not in _ACTIONS and word not in _FACINGS)
    # A bare direction is a walk. In `walk-attack` or `sword-idle`, the last word is what is done.
    action, rank = actions[-1] if actions else ("walk" if facings else None, len(_ACTIONS))
    # A diagonal stands in for its side, where the sheet has no plain one.
    facing = min(facings, key=lambda each: each not in (LEFT, RIGHT), default=None)
    is_diagonal = len(set(facings)) > 1
    plainness = not actions, is_diagonal, len(others), len(actions), rank
    return Meaning(action, facing, others, plainness)


def _words(name: str) -> list[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).casefold()
    words: list[str] = []
    for word in re.findall(r"[^\W\d_]+", spaced):
        pair = _RUN_TOGETHER.fullmatch(word)
        words += pair.groups() if pair else _DIAGONALS.get(word, word).split()
    return words
