import pytest
from click.testing import CliRunner

from rpg.cli import main


@pytest.fixture
def new():
    """new(folder) runs `rpg new` and gives its result."""

    def run(folder, status=0):
        result = CliRunner().invoke(main, ["new", str(folder)], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def starter(new, tmp_path):
    """The folder of a new game."""
    folder = tmp_path.resolve() / "my first-game"
    new(folder)
    return folder
