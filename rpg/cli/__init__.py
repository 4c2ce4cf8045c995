"""The `rpg` command. Each subcommand imports its heavy libraries only when it runs."""

import click


@click.group()
def main() -> None:
    """Draw a map in Tiled and it is a game."""
