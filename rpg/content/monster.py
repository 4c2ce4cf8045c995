from rpg.content.hostile import Hostile
from rpg.sim.game import Game


class Monster(Hostile, name="monster", colour="#e0484e"):
    """One enemy. Killed, it `gives` what it gives and never comes back.

    With `requires` or `unless`, it is there only while they hold.
    """

    def on_arrive(self, game: Game) -> None:
        if not game.place.memories.get(self.id, {}).get("gone"):
            self.put(game)

    def on_kill(self, game: Game) -> None:
        super().on_kill(game)
        game.remove(self)
