"""Leaving a game loses nothing."""

import os

import pytest

import rpg
from rpg.store.slots import AUTO, slot_in
from tests.pictures import write_map


def walk(playthrough, controls):
    controls.press("RIGHT")
    for _ in range(20):
        playthrough.tick(controls)
    controls.release_all()


def autosaved_position(playthrough):
    return rpg.load_game(slot_in(playthrough.folder, AUTO).path).player.position


@pytest.mark.parametrize("second_game", ["untouched", "over"])
def test_the_autosave_is_not_replaced_by_a_game_that_is(
    open_playthrough, controls, tmp_path, second_game
):
    first = open_playthrough(write_map(tmp_path / "a.tmj", "@..."))
    walk(first, controls)
    first.save_progress()
    second = open_playthrough(tmp_path / "a.tmj")
    second.tick(controls)
    if second_game == "over":
        controls.press("LEFT")
        second.tick(controls)
        second.game.end("over")
    second.save_progress()
    assert autosaved_position(second) == first.game.player.position != (8, 8)


def test_what_a_killed_save_left_behind_is_cleared_away(open_playthrough, tmp_path):
    playthrough = open_playthrough(write_map(tmp_path / "a.tmj", "@..."))
    playthrough.folder.mkdir(parents=True)
    for name in ("autosave", "slot-1"):
        (draft := playthrough.folder / f".{name}.json.abcd1234.part").write_text("{")
        os.utime(draft, (0, 0))
    playthrough.save(AUTO)
    assert list(playthrough.folder.glob("*.part")) == [draft]
    open_playthrough(tmp_path / "a.tmj")
    assert not draft.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b'{"format": "tilew', "it is cut short or garbled"),
        (b"\xff\x00\x80", "it is cut short or garbled"),
        (b'{"name": "a map"}', "it is some other kind of file"),
        (b'{"format": "tilewalker-save", "version": 1}', "part of it is missing or wrong"),
    ],
)
def test_damage_is_told_in_a_players_words(tmp_path, content, cause):
    (tmp_path / "save.json").write_bytes(content)
    with pytest.raises(rpg.SaveError) as raised:
        rpg.load_game(tmp_path / "save.json")
    assert raised.value.message == f"this save is damaged: {cause}"
