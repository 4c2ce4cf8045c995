"""A save that a player brings from elsewhere, by a drop on the window or `--load`."""

import pytest

import rpg
from rpg.app.options import PlayOptions
from rpg.app.scenes.title import TitleScene
from rpg.level.games import list_maps
from tests.export.small_game import write_map


def save_of(folder, title):
    game = rpg.Game(rpg.load_level(write_map(folder / "start.tmx", title=title)))
    game.inventory["coin"] = 7
    rpg.save_game(game, folder / "brought.json")
    (folder / "start.tmx").unlink()
    return folder / "brought.json"


@pytest.fixture(params=["title", "play"])
def app(request, screen, tmp_path):
    start = write_map(tmp_path / "mine/start.tmx", title="Mine")
    if request.param == "title":
        screen.app.show(TitleScene(screen.app, list_maps(start.parent), PlayOptions()))
    else:
        screen.play(start)
    return screen.app


def test_it_opens_wherever_it_was_made(app, tmp_path):
    app.open_save(save_of(tmp_path / "elsewhere", "Mine"))
    assert app.top.playthrough.game.inventory["coin"] == 7


def test_another_games_save_or_any_other_file_is_refused(app, tmp_path):
    before = app.top
    app.open_save(save_of(tmp_path / "theirs", "Theirs"))
    assert "another game" in app.notices.showing[-1].text
    app.open_save(tmp_path / "theirs/tiles.png")
    assert "damaged" in app.notices.showing[-1].text and app.top is before
