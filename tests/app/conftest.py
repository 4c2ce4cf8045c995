from functools import partial

import pytest

from rpg.app.console import Warnings
from rpg.app.controls import Bindings, Controls
from rpg.app.options import Launch
from rpg.app.session import Session
from tests.app.desktop import Desktop


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TILEWALKER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def controls():
    return Controls(Bindings({}))


@pytest.fixture
def open_session():
    sessions = []

    def start(path, **flags):
        launch = Launch(seed=1, **flags)
        sessions.append(Session(launch.new_game(launch.open(path)), launch, Warnings()))
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


@pytest.fixture
def rpg_window(display, need):
    need("xdotool")
    return partial(Desktop, display)
