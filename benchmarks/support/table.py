"""The rows that benchmarks yield, and how they are printed."""

import os
import platform
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """Less is better. Give at most one target."""

    measure: str
    ours: float
    unit: str
    peer_name: str = ""
    peer: float | None = None
    times_at_most: float | None = None  # ours / peer
    times_faster: float | None = None  # peer / ours
    at_most: float | None = None  # ours, in `unit`

    @property
    def met(self):
        """None for a row that only informs."""
        if self.at_most is not None:
            return bool(self.ours <= self.at_most)
        if self.times_faster is not None:
            return bool(self.ours * self.times_faster <= self.peer)
        if self.times_at_most is not None:
            return bool(self.ours <= self.peer * self.times_at_most)
        return None

    def cells(self):
        peer = ratio = target = ""
        if self.peer is not None:
            peer = f"{self.peer_name}, {self._amount(self.peer)}"
            if self.times_at_most is None and self.peer > self.ours > 0:
                ratio = f"{_figure(self.peer / self.ours)}x better"
            elif self.peer > 0:
                ratio = f"{_figure(self.ours / self.peer)}x"
        if self.at_most is not None:
            target = f"at most {self.at_most:g} {self.unit}"
        elif self.times_faster is not None:
            target = f"{self.times_faster:g}x better"
        elif self.times_at_most is not None:
            target = f"at most {self.times_at_most:g}x"
        verdict = {True: "yes", False: "NO", None: ""}[self.met]
        return self.measure, self._amount(self.ours), peer, ratio, target, verdict

    def _amount(self, value):
        return f"{_figure(value)} {self.unit}".strip()


def show(groups):
    """A Markdown table for each group of rows, as docs/benchmarks.md has them."""
    for name, rows in groups.items():
        print(f"`{name}`\n\n| Measure | Ours | Beside | Ratio | Target | Met |\n{'|---' * 6}|")
        for row in rows:
            print(f"| {' | '.join(row.cells())} |")
        print()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}")


def _figure(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
