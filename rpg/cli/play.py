"""`rpg play`: a map, a world or a folder of games in a window."""

from pathlib import Path

import click

from rpg.cli.outputs import FILE, replay_path
from rpg.level.map_properties import WEATHERS
from rpg.space.batch_movement import MAX_BODIES

# What Tiled's commands put for %objectid when no object is selected.
_NO_OBJECT = ("", "-1", "%objectid")


@click.command()
@click.argument(
    "source", metavar="MAP|WORLD|FOLDER", type=click.Path(path_type=Path), required=False
)
@click.option("--at", metavar="NAME|ID|COL,ROW", help="Start at this object or tile.")
@click.option("--seed", type=int, metavar="N", help="Make chance fall the same way each time.")
@click.option("--record", type=FILE, callback=replay_path, help="Record the game to this file.")
@click.option("--replay", type=FILE, help="Play back a recording.")
@click.option("--load", type=FILE, help="Play on from a save, such as one from a browser.")
@click.option("--wall-layer", metavar="NAME", help="The layer that blocks, if not the guess.")
@click.option("--monsters", type=click.IntRange(0, MAX_BODIES), metavar="N", help="Add N monsters.")
@click.option(
    "--weather",
    type=click.Choice(WEATHERS, case_sensitive=False),
    metavar="KIND",
    help=f"Set the weather: {', '.join(WEATHERS)}.",
)
@click.option("--language", metavar="CODE", help="Show the game in a language, such as fr.")
def play(
    source: Path | None,
    at: str | None = None,
    seed: int | None = None,
    record: Path | None = None,
    replay: Path | None = None,
    load: Path | None = None,
    wall_layer: str | None = None,
    monsters: int | None = None,
    weather: str | None = None,
    language: str | None = None,
) -> None:
    """Play a map or a world, or choose among a folder's games."""
    from rpg.app import launch
    from rpg.app.options import PlayOptions
    from rpg.app.unused_codecs import skip_unused_codecs

    at = None if at is None or at.strip() in _NO_OBJECT else at
    if not (source or replay):
        raise click.UsageError("Name a MAP, WORLD or FOLDER to play.")
    if replay and record:
        raise click.UsageError("Give either --record or --replay, not both.")
    if load and (replay or record):
        raise click.UsageError("--load goes with neither --record nor --replay.")
    if replay and any(each is not None for each in (at, seed, wall_layer, monsters, weather)):
        click.echo("Warning: a replay starts as it was recorded, whatever the flags.", err=True)
    flags = PlayOptions(at or "", seed, wall_layer, monsters or 0, weather, record=record)
    flags.language, flags.load = language, load
    skip_unused_codecs()
    launch.play(source or Path(), flags, replay)
