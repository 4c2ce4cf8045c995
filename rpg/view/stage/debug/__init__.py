"""The F3 view of walls, steps and hit shapes."""
