"""The window, its scenes and its controls."""
