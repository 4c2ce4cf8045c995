"""Tiled's files, read into plain map data."""
