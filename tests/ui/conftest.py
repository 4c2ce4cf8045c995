import pytest

from rpg import language
from rpg.level.own_look import OwnLook
from rpg.view.ui import font
from tests.app.conftest import home
from tests.view.conftest import ctx, pytest_pycollect_makemodule

__all__ = ["ctx", "home", "pytest_pycollect_makemodule"]


@pytest.fixture
def screen(ctx):
    from tests.ui.screen import Screen

    screen = Screen(ctx)
    yield screen
    screen.app.close()


@pytest.fixture(autouse=True)
def our_language_and_font_afterwards():
    yield
    language.use(language.SOURCE)
    font.use(OwnLook())
