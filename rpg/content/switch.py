from rpg.content.fixture import Fixture
from rpg.level.counters import Terms
from rpg.level.properties import prop
from rpg.sim.game import Game
from rpg.sim.player import Player
from rpg.sim.thing import Memory


class Switch(Fixture, name="switch", colour="#58c8c0"):
    """Goes on at the interact key and `gives` a counter, which layers and gates can require.

    The second frame of its sprite is the one for on.
    """

    usual_sprite = "switch"

    toggle = prop(False, "Used again, it goes off and takes back what it gave.")

    def usable(self, memory: Memory) -> bool:
        return self.toggle or "on" not in memory

    def frame(self, memory: Memory) -> int:
        return int("on" in memory)

    def on_use(self, game: Game, player: Player) -> None:
        memory = game.memory(self)
        if "on" in memory:
            # It stays on if what it gave has been spent, or it would be a mint.
            back = Terms(takes=tuple((name, count) for name, count in memory["on"]))
            if not back.allows(game.counters):
                game.emit("locked", self.position, "It will not move.")
                return
            del memory["on"]
            game.exchange(back, player)
            game.emit("switch", self.position)
        elif speech := self.speech_now(game):
            memory["on"] = [list(amount) for amount in speech.terms.gives]
            game.emit("switch", self.position)
            game.exchange(speech.terms, player)
            self.speak(game, speech)
