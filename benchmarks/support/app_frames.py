"""Whole frames of the adventure. This runs both in the page and, as a program, natively."""

import time


def frame_ms(app, finish, count=240):
    """The player walks to and fro in a new game. `finish` waits for the GPU."""
    app.show(app.make_title())
    app.top.games[0].start(None)
    times = []
    for frame in range(count):
        if frame % 40 == 0:
            app.controls.release_all()
            app.press(("LEFT", "RIGHT")[frame // 40 % 2])
        began = time.perf_counter()
        app.update(1 / 60)
        app.draw()
        finish()
        times.append(1000 * (time.perf_counter() - began))
    return sorted(times)[count // 2]


def main():
    """Prints when the title screen was drawn, and then what a frame costs."""
    from rpg.view.offscreen import offscreen_context

    ctx, size = offscreen_context(), (1280, 720)

    from rpg import shipped
    from rpg.app.app import App
    from rpg.app.options import PlayOptions
    from rpg.app.scenes.title import TitleScene
    from rpg.level.games import list_maps

    with ctx.framebuffer(color_attachments=[ctx.texture(size)]).activate():
        app, maps = App(ctx, size, lambda: None), list_maps(shipped.MAPS / "adventure")
        app.make_title = lambda: TitleScene(app, maps, PlayOptions(live_reload=False))
        app.show(app.make_title())
        app.draw()
        ctx.finish()
        print(time.time(), frame_ms(app, ctx.finish))
        app.close()
