"""The art and music of Low Water, which are written into the game's own folder."""

GAME = "maps/low-water"
TILESETS = f"{GAME}/tilesets"
