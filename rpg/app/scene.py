"""What every scene answers. The first scene is the backdrop, and menus stack on it."""

from rpg.view.ui.batch import LEAST_DOTS, UiBatch


class Scene:
    """The pointer's x and y are in dots, as `UiBatch` counts them."""

    least_dots = LEAST_DOTS  # the interface is drawn as large as it can be with this much room

    def capture(self, control: str) -> bool:
        """Take a key or button before it is turned into an action, by returning True."""
        return False

    def act(self, action: str) -> bool:
        """Take an action by returning True. Otherwise `navigate` gets its meaning in menus."""
        return False

    def navigate(self, action: str) -> None:
        """A direction, `confirm`, `back`, or the name of another action."""

    def point(self, x: float, y: float) -> None:
        """The pointer has moved."""

    def click(self, x: float, y: float) -> None:
        """The left button has gone down."""

    def end_click(self, x: float, y: float) -> None:
        """The left button has come up."""

    def scroll(self, notches: int) -> None:
        self.navigate("up" if notches > 0 else "down")

    def tick(self) -> None:
        """Sixty times a second, while this scene is on top."""

    def tick_backdrop(self) -> None:
        """Sixty times a second for the first scene, whatever is on top."""

    def draw_backdrop(self) -> None:
        """The first scene fills the framebuffer, whatever is on top."""

    def draw(self, ui: UiBatch) -> None:
        """Each frame, while this scene is on top."""

    def draw_over(self, ui: UiBatch) -> None:
        """What the first scene shows over all others."""

    def close(self) -> None:
        """This scene will not be shown again."""
