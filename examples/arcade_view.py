"""A Tilewalker game as one view of your own Arcade game: python examples/arcade_view.py"""

import arcade

import rpg
from rpg import shipped
from rpg.app import GameView


class Menu(arcade.View):
    def __init__(self) -> None:
        super().__init__()
        self.village = Village(self)
        self.text = arcade.Text("Press any key to walk the village", 60, 60, font_size=24)

    def on_draw(self) -> None:
        self.clear()
        self.text.draw()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.window.show_view(self.village)


class Village(GameView):
    """Adds a ball that follows the player, and a label that counts their talks."""

    def __init__(self, menu: Menu) -> None:
        super().__init__(rpg.Game(rpg.load_level(shipped.MAPS / "adventure" / "village.tmx")))
        self.menu, self.talks = menu, 0
        self.ball = arcade.SpriteCircle(4, arcade.color.RED)
        self.ball.position = self.to_arcade(*self.game.player.position)
        self.sprites.append(self.ball)  # it passes behind trees and people
        self.label = arcade.Text("Talks: 0", 0, 0, font_size=8, anchor_x="center")

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        x, y = self.to_arcade(*self.game.player.position)
        self.ball.position = arcade.math.lerp_2d(self.ball.position, (x - 12, y), 0.05)
        self.label.position = x, y + 20

    def on_game_event(self, event: rpg.Event) -> None:
        if event.kind == "talk":
            self.talks += 1
            self.label.text = f"Talks: {self.talks}"

    def draw_over_map(self) -> None:
        self.label.draw()

    def on_quit(self) -> None:
        self.window.show_view(self.menu)


if __name__ == "__main__":
    arcade.Window(800, 600, "My own game", resizable=True).run(Menu())
