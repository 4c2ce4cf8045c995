import pytest


def slow(*values):
    """More values for a parametrized test, which CI runs and the everyday command leaves out."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]
