"""Faults that are found without a search."""
