"""`rpg sheet`: how a sprite sheet is cut."""

from pathlib import Path

import click

from rpg.app.terminal import printable
from rpg.cli.outputs import FILE, png_path, save_png
from rpg.level.sprite_sheets import LAYOUTS, load_sheet
from rpg.tiled.paths import resolved


@click.command()
@click.argument("source", metavar="FILE", type=click.Path(path_type=Path))
@click.option("--layout", type=click.Choice(LAYOUTS), default="auto", help="As the property.")
@click.option(
    "--out", type=FILE, callback=png_path, help="The picture to write; by default NAME.cut.png."
)
def sheet(source: Path, layout: str, out: Path | None) -> None:
    """Say how a sprite sheet is cut, and draw its frames as the game will use them."""
    from rpg.author.contact_sheet import contact_sheet, describe

    cut = load_sheet(resolved(source), layout)
    out = out or Path(f"{source.stem}.cut.png")
    if resolved(out) in cut.files:
        raise click.ClickException(f"{out} is the sheet itself. Give --out another name.")
    save_png(contact_sheet(cut), out)
    for line in (*describe(source.name, cut), f"\nWrote {out}, which shows every frame."):
        click.echo(printable(line))
