"""The computer player, which proves a verdict by winning the real game."""
