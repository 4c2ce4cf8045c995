"""A stage that draws into an array."""

import numpy as np

import rpg
from rpg.view.stage import Stage


class Screen:
    def __init__(self, ctx, game, size=(320, 240), zoom=None):
        self.ctx, self.game = ctx, game
        self.stage = Stage(ctx, game, size)
        if zoom:
            self.stage.camera.zoom = zoom
            self.stage.camera.centre_on(*game.player.position)

    def run(self, ticks=1, **held):
        events = []
        for _ in range(ticks):
            new = self.stage.game.tick(rpg.Input(**held))
            self.stage.advance(new)
            events += new
        return [event.kind for event in events]

    def until(self, kind, **held):
        """Run to the tick that reports an event."""
        assert any(kind in self.run(**held) for _ in range(1200)), f"there was no {kind}"

    def film(self, frames, ticks_apart=1):
        for _ in range(frames):
            self.run(ticks_apart)
            yield self.picture()

    def picture(self, blend=1):
        """[y, x, RGB], top row first."""
        width, height = size = self.stage.camera.size
        texture = self.ctx.texture(size)
        target = self.ctx.framebuffer(color_attachments=[texture])
        with target.activate():
            self.stage.draw(blend)
        pixels = np.frombuffer(target.read(components=4), np.uint8).reshape(height, width, 4)
        target.delete()
        texture.delete()
        return pixels[::-1, :, :3].astype(int)

    def cell(self, column, row, picture=None):
        return self.around(self.stage.game.level.tile_to_pixel(column, row), 8, picture)

    def around(self, pixel, reach, picture=None):
        picture = self.picture() if picture is None else picture
        camera = self.stage.camera
        x, y = camera.pixel_to_screen(*pixel)
        x, y, reach = round(x), camera.size[1] - round(y), reach * camera.zoom
        part = picture[max(0, y - reach) : y + reach, max(0, x - reach) : x + reach]
        assert part.size, "that is not in view"
        return part


def same(one, other):
    return np.array_equal(one, other)


def field(columns, rows, **marks):
    """Open ground, with the spawn and other marks at (column, row)."""
    lines = [["."] * columns for _ in range(rows)]
    for mark, (column, row) in marks.items():
        lines[row][column] = "@" if mark == "spawn" else mark
    return "\n".join(map("".join, lines))
