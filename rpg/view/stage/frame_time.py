"""The instant that a frame shows, which lies between two ticks of the game."""

from dataclasses import dataclass

from rpg.sim.game import Game
from rpg.sim.input import ticks
from rpg.sim.player import Player
from rpg.sim.walking import HOP_SECONDS
from rpg.space.grid import Grid
from rpg.tiled.model import Point
from rpg.view.stage.talk_spacing import TalkSpacing


@dataclass(frozen=True)
class FrameTime:
    game: Game
    running: bool  # False while a dialogue or the end holds the game
    lag: float  # how much of the last tick's movement is still to be shown, from 0 to 1
    seconds: float  # the clock of decoration, which runs on while a dialogue holds the game
    spacing: TalkSpacing

    @property
    def grid(self) -> Grid:
        return self.game.level.grid

    def hop(self, player: Player) -> float:
        """The share of a hop over a ledge that is still to come."""
        if self.game.ticks > player.hop_until or not player.hop_until:
            return 0
        return min(1, (player.hop_until - self.game.ticks + self.lag) / ticks(HOP_SECONDS))

    def position(self, player: Player) -> Point:
        """Where on the ground a player is shown, in pixel space."""
        (x, y), (from_x, from_y) = player.position, player.hop_from
        if hop := self.hop(player):
            return x + (from_x - x) * hop, y + (from_y - y) * hop
        if not player.index:
            x, y = x + self.spacing.player[0], y + self.spacing.player[1]
        return x - player.moved[0] * self.lag, y - player.moved[1] * self.lag
