"""`rpg new`: a small game to start from, with a Tiled project."""

from pathlib import Path

import click

from rpg.app.terminal import printable
from rpg.cli.advice import rpg_command


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Start a game in FOLDER, ready to edit in Tiled.

    If FOLDER already has maps, it gets only the Tiled project and the templates. A project that is
    there is brought up to date, and keeps your own types, commands and edits.
    """
    from rpg.author.new import new_game
    from rpg.tiled.errors import MapError

    try:
        if folder.is_file():
            raise MapError(folder, "This is a file. Name a folder, new or old.")
        outcome = new_game(folder)
    except MapError as error:
        raise click.ClickException(printable(f"{error} Nothing was changed.")) from None
    except OSError as error:
        message = f"{error.filename or folder}: {error.strerror}. Mend that, or try another folder."
        raise click.ClickException(printable(message)) from None

    def shown(path: Path) -> str:
        return printable(str(folder / path.relative_to(folder.resolve())))

    if outcome.is_new_game:
        click.echo(f"Made a game in {folder}.")
    elif outcome.created or outcome.extended:
        click.echo(
            f"{folder} already has maps, so only its Tiled project and templates were written."
        )
    else:
        click.echo(f"{folder} already has all that it needs.")
    for path in outcome.extended:
        click.echo(f"Brought {shown(path)} up to date.")
    if outcome.extended:
        click.echo("If Tiled has this project open, close it now and open it again.")
    for path in outcome.kept:
        click.echo(f"Kept your own {shown(path)}.")
    click.echo(f"\nPlay it:  {rpg_command('play', folder)}")
    click.echo(f"Edit it:  open {shown(outcome.project)} in Tiled, and see File > Commands")
