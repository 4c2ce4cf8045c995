"""How monsters and people decide where to go."""
