"""What must wait for the dialogue box."""

import rpg
from tests.pictures import kinds, play, run, tap, thing

SPOT = {"x": 16, "y": 0, "width": 16, "height": 16}


def read_all(game):
    texts = []
    while game.dialogue:
        texts.append(game.dialogue.text)
        tap(game, interact=True)
    return texts


def walk_until_spoken_to(game):
    while not game.dialogue:
        assert game.ticks < 60
        game.tick(rpg.Input(move=(1, 0)))


def two_items():
    return [thing("item", name, shape=SPOT, text=f"A {name}.") for name in ("key", "map")]


def test_two_texts_in_one_tick_are_both_shown_each_with_its_gift():
    game = play("@..", objects=two_items())
    walk_until_spoken_to(game)
    assert (game.dialogue.text, game.inventory) == ("A key.", {"key": 1})
    tap(game, interact=True)
    assert (game.dialogue.text, game.inventory) == ("A map.", {"key": 1, "map": 1})


def test_a_gift_comes_with_the_last_page_of_its_speech():
    game = play("@n", n=thing("npc", text="Hello.\n\nTake this.", gives="sword"))
    assert kinds(tap(game, interact=True)) == ["talk"]
    assert not game.inventory
    assert kinds(tap(game, interact=True)) == ["page", "gain"]
    assert (game.dialogue.text, game.inventory) == ("Take this.", {"sword": 1})


def test_the_ending_waits_for_a_text_of_the_same_tick():
    game = play("@..", objects=[two_items()[0], thing("goal", shape=SPOT)])
    walk_until_spoken_to(game)
    assert (game.outcome, read_all(game), game.outcome) == (None, ["A key."], "won")


def test_a_text_that_waits_is_shown_after_a_door():
    game = play("@....", objects=[*two_items(), thing("door", shape=SPOT, at="4,0")])
    walk_until_spoken_to(game)
    assert read_all(game) == ["A key.", "A map."]
    assert game.player.position == (72, 8)


def test_a_save_keeps_what_waits(tmp_path):
    game = play("@..", objects=two_items())
    walk_until_spoken_to(game)
    rpg.save_game(game, tmp_path / "save.json")
    loaded = rpg.load_game(tmp_path / "save.json")
    assert read_all(loaded) == ["A key.", "A map."]
    run(loaded, 0.1)
    assert loaded.inventory == {"key": 1, "map": 1}


def test_closing_the_box_by_hand_loses_no_gift():
    game = play("@c", c=thing("chest", text="Dust.\n\nA gem!", gives="gem"))
    tap(game, interact=True)
    game.dialogue = None
    game.tick()
    assert game.inventory == {"gem": 1}
