"""Draws every picture and synthesises every sound that Tilewalker ships: `python -m art`."""
