"""The search through the states of a whole game."""
