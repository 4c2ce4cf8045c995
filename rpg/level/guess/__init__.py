"""Reads a map that was drawn for another game, by weighing its names and its shape."""
