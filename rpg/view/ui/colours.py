"""The interface's colours, all from the art's palette."""

Colour = tuple[int, int, int, int]

INK: Colour = 31, 26, 46, 255
SLATE: Colour = 74, 76, 106, 255
DIM: Colour = 109, 115, 140, 255
GREY: Colour = 151, 159, 179, 255
PAPER: Colour = 253, 250, 241, 255
GOLD: Colour = 255, 230, 126, 255
AMBER: Colour = 244, 181, 58, 255
RED: Colour = 245, 139, 98, 255
WINE: Colour = 110, 36, 64, 255
GREEN: Colour = 143, 203, 90, 255
BLUE: Colour = 108, 195, 232, 255
UNTINTED: Colour = 255, 255, 255, 255


def faded(colour: Colour, share: float) -> Colour:
    """The colour with its opacity multiplied by `share`."""
    return *colour[:3], round(colour[3] * min(1, max(0, share)))
