"""Shows a running game: all that is in its world, and nothing of the interface.

stage = Stage(ctx, game, size)
stage.advance(game.tick(wanted))    # each tick
stage.draw(blend)                   # each frame
"""

from rpg.view.stage.stage import Stage

__all__ = ["Stage"]
