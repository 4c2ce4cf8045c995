"""Shows a running game: maps, actors, weather and light, but not the interface.

stage = Stage(ctx, game, size)
stage.advance(game.tick(wanted))    # each tick
stage.draw(blend)                   # each frame
"""

from rpg.view.stage.stage import Stage

__all__ = ["Stage"]
