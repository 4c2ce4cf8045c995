"""Using what is within reach."""

import pytest

from tests.pictures import play, run, tap, thing

SPOT = {"x": 16, "y": 0, "width": 16, "height": 16}


def hear(game):
    tap(game, interact=True)
    text = game.dialogue.text
    tap(game, interact=True)
    return text


def test_things_on_one_spot_take_turns():
    stacked = [thing(kind, shape=SPOT, text=kind) for kind in ("sign", "npc", "chest")]
    game = play("@..", objects=stacked)
    assert [hear(game) for _ in range(5)] == ["sign", "npc", "chest", "sign", "npc"]


def test_a_person_behind_a_counter_is_not_hidden_by_a_sign_on_it():
    game = play("@sn", s=thing("sign", text="Prices"), n=thing("npc", text="Yes?", reach=2))
    assert [hear(game) for _ in range(3)] == ["Prices", "Yes?", "Prices"]


def test_of_things_on_either_side_the_one_that_is_faced_is_used():
    game = play("a@b", a=thing("sign", text="West"), b=thing("sign", text="East"))
    tap(game, move=(1, 0))
    assert [hear(game), hear(game)] == ["East", "East"]
    tap(game, move=(-1, 0))
    assert hear(game) == "West"


@pytest.mark.parametrize("reach", [0.1, 0.6])
@pytest.mark.parametrize("picture", ["@....n", "@...\n....\n....\n...n"])
def test_a_person_who_comes_to_the_player_stops_within_reach(picture, reach):
    game = play(picture, n=thing("npc", behaviour="chase", text="At last.", reach=reach, speed=4))
    run(game, 2)
    assert hear(game) == "At last."
