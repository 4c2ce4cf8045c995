"""`rpg explain`: how a map was read."""

import json
from pathlib import Path

import click

from rpg.app.terminal import printable, warn
from rpg.level.level import load_level


@click.command()
@click.argument("source", metavar="MAP", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of text.")
@click.option("--wall-layer", metavar="NAME", help="The layer that blocks, as for `rpg play`.")
def explain(source: Path, as_json: bool, wall_layer: str | None) -> None:
    """Say what was taken for a map's walls, start, doors and roofs, and why."""
    from rpg.author import explain as explaining

    level = load_level(source, wall_layer=wall_layer)
    if as_json:
        click.echo(json.dumps(explaining.explain(level), indent=2))
    else:
        click.echo("\n".join(map(printable, explaining.as_lines(level))))
    for warning in level.warnings:
        warn(str(warning))
