from rpg.view.framing import map_frame
from rpg.view.render import render


def render_map(ctx, source, **options):
    return render(ctx, [(source, (0, 0))], map_frame(source), **options)
