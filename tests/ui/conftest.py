import pytest

from tests.app.conftest import home
from tests.view.conftest import ctx, pytest_pycollect_makemodule

__all__ = ["ctx", "home", "pytest_pycollect_makemodule"]


@pytest.fixture
def screen(ctx):
    from tests.ui.screen import Screen

    screen = Screen(ctx)
    yield screen
    screen.app.close()
