"""The `rpg` command. Each subcommand imports its heavy libraries only when it runs."""

import click

from rpg import shipped
from rpg.cli.check import check
from rpg.cli.explain import explain
from rpg.cli.new import new
from rpg.cli.play import play
from rpg.cli.render import render


@click.group(invoke_without_command=True)
@click.version_option(package_name="tilewalker")
@click.pass_context
def main(context: click.Context) -> None:
    """Draw a map in Tiled and it is a game. With no command, opens the shipped games."""
    if not context.invoked_subcommand:
        context.invoke(play, source=shipped.MAPS)


main.add_command(check)
main.add_command(explain)
main.add_command(new)
main.add_command(play)
main.add_command(render)
