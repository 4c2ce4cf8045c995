"""Helpers for testing map logic with no window. They need no particular test runner."""

from rpg.testing.sketches import sketch, thing
from rpg.testing.steps import choose, use, walk_to

__all__ = ["choose", "sketch", "thing", "use", "walk_to"]
