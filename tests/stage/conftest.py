from tests.view.conftest import ctx, pytest_pycollect_makemodule

__all__ = ["ctx", "pytest_pycollect_makemodule"]
