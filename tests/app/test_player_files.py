"""Settings, best scores and where saves live."""

import shutil
from pathlib import Path

import pytest

from rpg.store.files import SaveError
from rpg.store.scores import best_score, keep_score
from rpg.store.settings import Settings, load_settings, save_settings
from rpg.store.slots import QUICK, latest, slots_in
from tests.pictures import write_map

SAMPLES = Path(__file__).parent.parent / "samples"


def test_the_first_version_of_settings_loads():
    expected = Settings(10, 3, True, True, False, {"fire": ["LCTRL"]})
    assert load_settings(SAMPLES / "settings-1.json") == expected


def test_settings_come_back_and_default_when_absent(tmp_path):
    path, chosen = tmp_path / "settings.json", Settings(music_volume=0, keys={"up": ["Z"]})
    assert load_settings(path) == Settings()
    save_settings(chosen, path)
    assert load_settings(path) == chosen


@pytest.mark.parametrize("field", ['"muted": 1', '"music_volume": 11', '"keys": {"up": "W"}'])
def test_a_bad_setting_is_named(tmp_path, field):
    path = tmp_path / "settings.json"
    path.write_text(f'{{"format": "tilewalker-settings", "version": 1, {field}}}')
    with pytest.raises(SaveError, match=f"damaged.*{field.split(chr(34))[1]}"):
        load_settings(path)


def test_the_first_version_of_a_best_score_loads_and_only_a_better_replaces_it(tmp_path):
    shutil.copy(SAMPLES / "best-score-1.json", tmp_path / "best.json")
    keep_score(tmp_path, 10)
    assert best_score(tmp_path) == 1250
    keep_score(tmp_path, 1300)
    assert best_score(tmp_path) == 1300


def game_in(folder, picture="@..", **properties):
    folder.mkdir(exist_ok=True)
    return write_map(folder / "main.tmj", picture, **properties)


def has_save(playthrough):
    return bool(latest(slots_in(playthrough.folder)))


@pytest.mark.parametrize("properties", [{}, {"title": "狼 and Co/.."}])
def test_saves_follow_a_game_that_is_edited_and_moved(open_playthrough, tmp_path, home, properties):
    open_playthrough(game_in(tmp_path / "old", **properties)).save(QUICK)
    assert has_save(open_playthrough(game_in(tmp_path / "old", "@....", **properties)))
    (tmp_path / "old").rename(tmp_path / "new")
    moved = open_playthrough(game_in(tmp_path / "new", "@..#.", **properties))
    game, _ = latest(slots_in(moved.folder)).load(moved.game.library.start)
    assert game.level.path.parent.name == "new"
    assert moved.folder.parent.parent == home


def test_two_untitled_maps_of_one_name_keep_their_own_saves(open_playthrough, tmp_path):
    open_playthrough(game_in(tmp_path / "one")).save(QUICK)
    assert not has_save(open_playthrough(game_in(tmp_path / "two")))
    assert has_save(open_playthrough(tmp_path / "one" / "main.tmj"))


def test_a_game_id_tells_two_games_of_one_title_apart(open_playthrough, tmp_path):
    open_playthrough(game_in(tmp_path / "one", title="Quest", game_id="a")).save(QUICK)
    assert not has_save(open_playthrough(game_in(tmp_path / "two", title="Quest", game_id="b")))
