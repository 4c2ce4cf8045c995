"""The checker may not know, but it must never be wrong about a game with pieces."""

import pytest

import rpg
from tests.pictures import level, thing

THINGS = {
    "g": thing("goal"),
    "G": thing("gate", requires="key"),
    "A": thing("gate", requires="key", automatic=True),
    "B": thing("pushable"),
    "p": thing("plate", gives="key"),
    "o": thing("breakable", drops="key"),
    "r": thing("breakable", requires="hammer"),
    "s": thing("switch", gives="key", duration=1),
    "K": thing("npc", sells="key for 2"),
    "c": thing("item", "coin"),
    "u": thing("item", "box", use="key"),
    "N": thing("gate", requires="night"),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("picture", "can_be_won"),
    [
        ("#pB@Ag", True),
        ("#@B.#g", False),
        ("#o@Gg", True),
        ("#@rg", False),
        ("#s@Ag", True),
        ("#s@............Ag", False),
        ("#Kcc@Gg", True),
        ("#Kc@Gg", False),
        ("#u@Gg", True),
        ("#@Ng", True),
    ],
)
def test_no_verdict_is_wrong(picture, can_be_won):
    assert rpg.check(level(picture, **THINGS, day_length=9)).finishable in (None, can_be_won)
