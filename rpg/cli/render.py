"""`rpg render`: a map or world as a picture."""

from functools import partial
from pathlib import Path

import click
from PIL.Image import Image

from rpg.app.terminal import warn
from rpg.cli.outputs import FILE, png_path, save_png
from rpg.level.apply_corrections import rendered_layers
from rpg.level.corrections import corrections_for
from rpg.level.level import load_level
from rpg.tiled.maps import read_map
from rpg.tiled.worlds import read_world
from rpg.view.framing import check_size, map_frame, world_frame
from rpg.view.offscreen import offscreen_context
from rpg.view.viewport import Viewport


@click.command()
@click.argument("source", metavar="MAP|WORLD", type=click.Path(path_type=Path))
@click.argument("out", metavar="OUT.png", type=FILE, callback=png_path)
@click.option(
    "--time",
    "time_ms",
    type=click.IntRange(min=0),
    default=0,
    metavar="MS",
    help="Advance tile animations by this many milliseconds.",
)
@click.option("--walls", is_flag=True, help="Paint what blocks in red.")
def render(source: Path, out: Path, time_ms: int, walls: bool) -> None:
    """Draw a whole map or world to a PNG file."""
    from rich.console import Console

    picture = _draw(source, time_ms, walls)
    with Console(stderr=True).status("Saving"):
        save_png(picture, out)


def _draw(path: Path, time_ms: int, walls: bool) -> Image:
    is_world = path.suffix.lower() == ".world"
    places = [(path, (0, 0))]
    if is_world:
        places = [(part.path, (part.x, part.y)) for part in read_world(path).parts]
    levels = [load_level(file) for file, _ in places if walls]
    sources = [level.source for level in levels] or [read_map(file) for file, _ in places]
    for warning in dict.fromkeys(each for source in sources for each in source.warnings):
        warn(str(warning))
    parts = [(source, offset) for source, (_, offset) in zip(sources, places, strict=True)]
    frame = world_frame(parts) if is_world else map_frame(sources[0])
    check_size(path, frame)

    ctx = offscreen_context()
    from rich.console import Console
    from rich.progress import track

    from rpg.view.render import render as draw
    from rpg.view.wall_overlay import draw_walls

    console = Console(stderr=True)
    bar = partial(track, description="Drawing", console=console, transient=True)

    def paint_walls(view: Viewport) -> None:
        placed = zip(levels, places, strict=False)
        draw_walls(ctx, view, [(level.grid, level.walls, at) for level, (_, at) in placed])

    return draw(
        ctx,
        parts,
        frame,
        time_ms=time_ms,
        shown=lambda source: rendered_layers(source, corrections_for(source.path)),
        overlay=paint_walls,
        track=bar if console.is_terminal else iter,
    )
