"""The `rpg` command. A subcommand imports Arcade or the checker only when it runs."""

import io
import sys

import click

from rpg import shipped
from rpg.app.terminal import printable
from rpg.cli.check import check
from rpg.cli.explain import explain
from rpg.cli.export import export
from rpg.cli.new import new
from rpg.cli.play import play
from rpg.cli.render import render
from rpg.cli.sheet import sheet
from rpg.cli.translate import translate
from rpg.store.files import SaveError
from rpg.tiled.errors import MapError
from rpg.view.offscreen import NoOpenGLError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Faults that the user can mend are told in a line, with no traceback."""
        try:
            return super().invoke(ctx)
        except (MapError, SaveError, NoOpenGLError) as error:
            raise click.ClickException(printable(str(error))) from None


@click.group(
    "rpg",
    cls=_Commands,
    commands=[check, explain, export, new, play, render, sheet, translate],
    invoke_without_command=True,
)
@click.version_option(package_name="tilewalker", prog_name="rpg")
@click.pass_context
def main(context: click.Context) -> None:
    """Draw a map in Tiled and it is a game. With no command, opens the shipped games."""
    # A pipe on Windows has a code page that lacks most of the world's letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if not context.invoked_subcommand:
        context.invoke(play, source=shipped.MAPS)
