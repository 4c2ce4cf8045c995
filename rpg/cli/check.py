"""`rpg check`: what is wrong with some maps, and whether their games can be finished."""

import json
from pathlib import Path

import click

from rpg.cli.terminal import printable

_STYLES = {"heading": None, "error": "red", "warning": "yellow", "good": "green", "plain": None}


@click.command()
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object instead of text.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--all", "every", is_flag=True, help="Give each problem a line, repeats too.")
@click.option(
    "--picture",
    metavar="OUT.png",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the maps, with the reachable ground and the problems marked.",
)
def check(
    paths: tuple[Path, ...], as_json: bool, strict: bool, every: bool, picture: Path | None
) -> None:
    """Find faults in maps, worlds or folders, and see whether each game can be finished."""
    from rich.console import Console
    from rich.text import Text

    from rpg.author import check as checker
    from rpg.author.check import words

    # This also keeps a map safe from a forgotten file name.
    if picture and picture.suffix.lower() != ".png":
        raise click.BadParameter(f"{picture} does not end in .png.", param_hint="--picture")
    if picture and not picture.parent.is_dir():
        raise click.ClickException(
            f"{picture}: the folder {picture.parent} does not exist. Create it."
        )
    with Console(stderr=True).status("Checking") as status:
        report = checker.check(*paths, tell=lambda doing: status.update(Text(printable(doing))))
    if as_json:
        click.echo(json.dumps(words.as_json(report, strict=strict), indent=2))
    else:
        for kind, line in words.as_lines(report, every=every):
            click.secho(printable(line), fg=_STYLES[kind], bold=kind == "heading")
    if picture and report.levels:
        from rpg.author.check.picture import draw

        try:
            draw(report).save(picture, "PNG")
        except OSError as error:
            raise click.ClickException(f"{picture}: cannot be written: {error.strerror}.") from None
    raise SystemExit(0 if report.ok(strict=strict) else 1)
