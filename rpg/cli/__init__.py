"""The `rpg` command. Each subcommand imports its heavy libraries only when it runs."""

import click

from rpg.cli.new import new
from rpg.cli.render import render


@click.group()
def main() -> None:
    """Draw a map in Tiled and it is a game."""


main.add_command(new)
main.add_command(render)
