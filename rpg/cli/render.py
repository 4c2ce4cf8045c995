"""`rpg render`: a map or world as a picture."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from PIL.Image import Image

_PATIENCE_SECONDS = 1.0

Step = TypeVar("Step")


@click.command()
@click.argument("source", metavar="MAP|WORLD", type=click.Path(path_type=Path))
@click.argument("out", metavar="OUT.png", type=click.Path(dir_okay=False, path_type=Path))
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
    from rpg.tiled.errors import MapError
    from rpg.view.offscreen import NoOpenGLError

    # This also keeps a map safe from arguments given in the wrong order.
    if out.suffix.lower() != ".png":
        raise click.BadParameter(f"{out} does not end in .png.", param_hint="OUT.png")
    if not out.parent.is_dir():
        raise click.ClickException(f"{out}: the folder {out.parent} does not exist. Create it.")
    with ExitStack() as cleanup:
        try:
            picture = _draw(source, time_ms, walls, cleanup)
        except (MapError, NoOpenGLError) as error:
            raise click.ClickException(str(error)) from None
        try:
            picture.save(out, "PNG", compress_level=3)
        except OSError as error:
            raise click.ClickException(f"{out}: cannot be written: {error.strerror}.") from None


def _draw(path: Path, time_ms: int, walls: bool, cleanup: ExitStack) -> Image:
    from rpg.level.correcting import rendered_layers
    from rpg.level.corrections import corrections_for
    from rpg.tiled.maps import read_map
    from rpg.tiled.worlds import read_world
    from rpg.view.framing import check_size, map_frame, world_frame
    from rpg.view.offscreen import offscreen_context

    is_world = path.suffix.lower() == ".world"
    places = [(path, (0, 0))]
    if is_world:
        places = [(part.path, (part.x, part.y)) for part in read_world(path).parts]
    levels = []
    if walls:
        from rpg.level.level import load_level

        levels = [load_level(file) for file, _ in places]
    sources = [level.source for level in levels] or [read_map(file) for file, _ in places]
    for warning in dict.fromkeys(each for source in sources for each in source.warnings):
        click.echo(f"Warning: {warning}", err=True)
    parts = [(source, offset) for source, (_, offset) in zip(sources, places, strict=True)]
    frame = world_frame(parts) if is_world else map_frame(sources[0])
    check_size(path, frame)

    ctx = offscreen_context()
    from rpg.view.render import render as draw
    from rpg.view.viewport import Viewport
    from rpg.view.wall_overlay import WallOverlay

    overlay = WallOverlay(ctx)

    def paint_walls(view: Viewport) -> None:
        for level, (_, (x, y)) in zip(levels, places, strict=False):
            overlay.draw(view.moved(-x, -y), level.grid, level.walls)

    return draw(
        ctx,
        parts,
        frame,
        time_ms=time_ms,
        shown=lambda source: rendered_layers(source, corrections_for(source.path)),
        overlay=paint_walls,
        track=lambda steps: _with_progress(steps, cleanup),
    )


def _with_progress(steps: list[Step], cleanup: ExitStack) -> Iterator[Step]:
    """Shows a bar, until `cleanup` ends, once the whole job looks set to be slow."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    task = progress.add_task("Drawing", total=len(steps))
    began = time.monotonic()
    for done, step in enumerate(steps, 1):
        yield step
        progress.advance(task)
        expected_seconds = (time.monotonic() - began) * len(steps) / done
        if expected_seconds > _PATIENCE_SECONDS and not progress.live.is_started:
            cleanup.enter_context(progress)
    progress.remove_task(task)
    progress.add_task("Saving", total=None)
