"""Tools for map authors."""
