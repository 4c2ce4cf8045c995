import importlib
import os
import pkgutil
import time
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.support.clock import CPU_TIME
from benchmarks.support.table import show

GROUPS = {
    module.name: importlib.import_module(f"benchmarks.{module.name}").CASES
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if not module.ispkg and not module.name.startswith("_")
}
# These need other programs or other people's maps, and take minutes.
ONLY_BY_NAME = ("arcade_loading", "export")
NAMES = [*GROUPS, *(case.__name__ for cases in GROUPS.values() for case in cases)]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES), metavar="[NAME]...")
@click.option("--cpu", is_flag=True, help="Count processor time, which a busy machine sways less.")
def main(names, cpu):
    """Run the named groups or cases, or all. The exit status is 1 if a target is missed."""
    if not find_spec("pyscroll"):
        raise click.ClickException('The peers are missing. Run: pip install -e ".[benchmark]"')
    if cpu:
        os.environ[CPU_TIME] = "1"
    rows = {}
    for group, cases in GROUPS.items():
        for case in cases:
            if {group, case.__name__} & {*names} if names else group not in ONLY_BY_NAME:
                began = time.perf_counter()
                with TemporaryDirectory() as folder:
                    rows.setdefault(group, []).extend(case(Path(folder)))
                click.echo(f"{case.__name__} took {time.perf_counter() - began:.0f} s", err=True)
    show(rows)
    raise SystemExit(any(row.met is False for group in rows.values() for row in group))


if __name__ == "__main__":
    main()
