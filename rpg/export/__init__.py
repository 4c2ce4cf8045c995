"""`rpg export`: a game, with all that it needs to run, for a browser or a desktop."""
