import os

import pytest

from rpg.view.offscreen import NoOpenGLError, offscreen_context

# Arcade settles on EGL when first imported, so this must come before the test modules.
try:
    offscreen_context()
    _NO_OPENGL = None
except NoOpenGLError as error:
    _NO_OPENGL = str(error)


def _stop_without_opengl():
    if _NO_OPENGL:
        (pytest.fail if os.environ.get("TILEWALKER_REQUIRE_TOOLS") else pytest.skip)(_NO_OPENGL)


class _Unimportable(pytest.Module):
    def collect(self):
        _stop_without_opengl()


def pytest_pycollect_makemodule(module_path, parent):
    """Without OpenGL even `import arcade` can fail."""
    return _Unimportable.from_parent(parent, path=module_path) if _NO_OPENGL else None


@pytest.fixture
def ctx():
    _stop_without_opengl()
    return offscreen_context()
