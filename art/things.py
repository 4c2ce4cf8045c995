"""Pickups and fixtures: 16x16 frames in a row."""

from art.picture import Picture, grids, sheet, shift

GLINTING = ("key", "silver-key", "gem", "star", "bell", "sword")
BOBBING = ("heart", "life", "rapid", "shield", "boots", "clover")


def framed(drawing: Picture, lift: int = 0) -> Picture:
    if drawing.width == 16:
        return drawing
    top = max(1, 14 - drawing.height - lift)
    frame = Picture(16, 16).paste(drawing, (16 - drawing.width) // 2, top)
    return frame.outline().shadow(8, 14.5, max(4, drawing.width / 2), 1.5)


def glint(drawing: Picture, step: int) -> Picture:
    """A streak of light that crosses the thing in the last three of eight frames."""
    streak = (drawing.x + drawing.y + 1) // 3 == (step - 4) * 2 - 1
    inside = drawing.solid & shift(drawing.solid, 0, -1) & ~drawing.has("#")
    return drawing.copy().fill(streak & inside, "w")


def build() -> None:
    things = dict(grids("things"))
    things["silver-key"] = [things["key"][0].swap("XYZ", "24w")]
    for name, drawings in things.items():
        if name in GLINTING:
            frames = [framed(glint(drawings[0], step), 1) for step in range(8)]
        elif name in BOBBING:
            frames = [framed(drawings[0], lift) for lift in (1, 1, 2, 2)]
        else:
            frames = [framed(drawing) for drawing in drawings]
        sheet(frames).save(f"sprites/things/{name}.png")
