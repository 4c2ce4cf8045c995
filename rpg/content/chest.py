from rpg.content.fixture import Fixture
from rpg.sim.game import Game
from rpg.sim.player import Player
from rpg.sim.thing import Memory


class Chest(Fixture, name="chest", colour="#e0a030"):
    """Opens once, on the interact key, and `gives` what is in it.

    The second frame of its sprite is the open one.
    """

    usual_sprite = "chest"

    def usable(self, memory: Memory) -> bool:
        return not memory.get("open")

    def frame(self, memory: Memory) -> int:
        return int(bool(memory.get("open")))

    def on_use(self, game: Game, player: Player) -> None:
        if speech := self.speech_now(game):
            game.memory(self)["open"] = True
            game.emit("chest", self.position)
            game.exchange(speech.terms, player)
            self.speak(game, speech)
