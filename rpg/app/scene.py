"""The base class of scenes. The first scene is the backdrop, and menus stack on it."""

from rpg.store.slots import Slot
from rpg.view.ui.batch import MIN_DOTS, UiBatch


class Scene:
    """The pointer's x and y are in dots, as `UiBatch` counts them."""

    min_dots = MIN_DOTS  # the interface is drawn as large as it can be with this much room

    def on_control(self, control: str) -> bool:
        """Take a key or button before it is turned into an action, by returning True."""
        return False

    def on_action(self, action: str) -> bool:
        """Return True to take an action. If not, `on_menu_action` gets its meaning in menus."""
        return False

    def on_menu_action(self, action: str) -> None:
        """A direction, `confirm`, `back`, or the name of another action."""

    def on_pointer_move(self, x: float, y: float) -> None:
        """The pointer has moved."""

    def on_click(self, x: float, y: float) -> None:
        """The left button has gone down."""

    def on_click_end(self, x: float, y: float) -> None:
        """The left button has come up."""

    def on_scroll(self, notches: int) -> None:
        self.on_menu_action("up" if notches > 0 else "down")

    def tick(self) -> None:
        """Sixty times a second, while this scene is on top."""

    def tick_backdrop(self) -> None:
        """Sixty times a second for the first scene, whatever is on top."""

    def draw_backdrop(self) -> None:
        """The first scene fills the framebuffer, whatever is on top."""

    def draw(self, ui: UiBatch) -> None:
        """Each frame, while this scene is on top."""

    def draw_overlay(self, ui: UiBatch) -> None:
        """What the first scene shows over all others."""

    def open_save(self, slot: Slot) -> bool:
        """The first scene is given a save's file. Returns False if it has no such game."""
        return False

    def save_progress(self) -> None:
        """The first scene is told when the player may be leaving for good."""

    def close(self) -> None:
        """This scene will not be shown again."""
