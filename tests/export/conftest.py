import pytest

from rpg import shipped
from rpg.export import run
from tests.export import browsing


@pytest.fixture(scope="module")
def browser(need):
    """While it lasts, Playwright's event loop keeps this process from fetching a runtime."""
    need("chromium")
    with browsing.chromium(*browsing.SOFTWARE_GL) as opened:
        yield opened


@pytest.fixture(scope="session")
def adventure(tmp_path_factory):
    """The zip of the shipped adventure's web export, and its files."""
    out = tmp_path_factory.mktemp("web") / "adventure.zip"
    return out, run.export(shipped.MAPS / "adventure", out, "web", force=True).files
