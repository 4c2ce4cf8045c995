"""Notices when files are saved."""

import threading
from pathlib import Path

import watchfiles

# Events say when to look. The files are also looked at this often, which catches a save made
# before the watch began, or on a drive that sends no events.
_RECHECK_MS = 1000
_QUIET_MS, _LONGEST_BURST_MS = 30, 150

Stamp = tuple[int, int, int] | None


class Watch:
    """Watches folders rather than files, since many editors save by renaming a new file."""

    def __init__(self) -> None:
        self._stamps: dict[Path, Stamp] = {}
        self._folders: set[Path] = set()
        self._stirred = threading.Event()
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def add(self, files: set[Path]) -> None:
        new = files - self._stamps.keys()
        self._stamps |= {file: _stamp(file) for file in new}
        folders = {folder for folder in {file.parent for file in new} if _stamp(folder)}
        if not folders <= self._folders:
            self._folders |= folders
            self._stop.set()
            self._stop = threading.Event()
            thread = threading.Thread(
                target=self._listen, args=(set(self._folders), self._stop), daemon=True
            )
            self._threads = [each for each in self._threads if each.is_alive()] + [thread]
            thread.start()

    def changes(self) -> set[Path]:
        """The files that differ from when this was last asked."""
        if not self._stirred.is_set():
            return set()
        self._stirred.clear()
        before, self._stamps = self._stamps, {file: _stamp(file) for file in self._stamps}
        return {file for file in before if before[file] != self._stamps[file]}

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _listen(self, folders: set[Path], stop: threading.Event) -> None:
        try:
            for _ in watchfiles.watch(
                *folders,
                watch_filter=None,
                recursive=False,
                step=_QUIET_MS,
                debounce=_LONGEST_BURST_MS,
                rust_timeout=_RECHECK_MS,
                yield_on_timeout=True,
                stop_event=stop,
            ):
                self._stirred.set()
        # A folder has gone, has a name that is not Unicode, or the system is out of watches.
        except (OSError, RuntimeError, ValueError):
            while not stop.wait(_LONGEST_BURST_MS / 1000):
                self._stirred.set()


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
