"""What a map means: walls, draw order, conventions and declared classes."""
