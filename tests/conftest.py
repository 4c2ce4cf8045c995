import gc
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

TESTS = Path(__file__).parent

# In each process that a test starts, numpy's idle threads would spin on the other core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_collection_finish():
    """The garbage collector need not go through the libraries and the tests again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def only_names_that_windows_allows(request):
    folder = request.getfixturevalue("tmp_path") if "tmp_path" in request.fixturenames else None
    yield
    forbidden = r'(?i)[<>:"|?*\\\x00-\x1f]|[ .]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)'
    for _, folders, files in os.walk(folder) if folder else ():
        assert not [name for name in folders + files if re.search(forbidden, name)]


@pytest.fixture(scope="session")
def cases():
    return TESTS / "format-cases"


def _beside_the_checkout(name):
    folder = TESTS.parent.parent / "shared" / name
    if not folder.is_dir():
        pytest.skip(f"other people's files are not part of the project; put them in {folder}")
    return folder


@pytest.fixture(scope="session")
def real_maps():
    return _beside_the_checkout("real-maps")


@pytest.fixture(scope="session")
def yarn_cases():
    return _beside_the_checkout("yarn-cases")


@pytest.fixture(scope="session")
def art_reference():
    return _beside_the_checkout("art-reference")


@pytest.fixture(scope="session")
def need():
    """need("tiled", ...) skips the test where a program is missing, and fails it in CI."""

    def check(*programs):
        for program in programs:
            if not shutil.which(program):
                stop = pytest.fail if os.environ.get("TILEWALKER_REQUIRE_TOOLS") else pytest.skip
                stop(f"needs {program}")

    return check


@pytest.fixture(scope="session")
def display(need):
    """The name of a virtual X display."""
    need("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield ":" + server.stdout.readline().decode().strip()
        server.terminate()
