import importlib
import pkgutil
from pathlib import Path

import click

from benchmarks.support.table import show

NAMES = [
    module.name
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if not module.ispkg and not module.name.startswith("_")
]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names):
    """Run the named benchmarks, or all. The exit status is 1 if a target is missed."""
    rows = []
    for name in names or NAMES:
        click.echo(f"Measuring {name}...", err=True)
        rows += importlib.import_module(f"benchmarks.{name}").rows()
    show(rows)
    raise SystemExit(any(row.met is False for row in rows))


if __name__ == "__main__":
    main()
