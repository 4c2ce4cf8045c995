"""Tilewalker: draw a map in Tiled and it is a game."""
