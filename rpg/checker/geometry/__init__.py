"""Cuts maps into plots, and joins them by their doors, ledges and edges."""
