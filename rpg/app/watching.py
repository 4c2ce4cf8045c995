"""Notices when files are saved."""

import threading
from os.path import isdir
from pathlib import Path
from queue import SimpleQueue

import watchfiles

from rpg.app.console import warn


class FileWatcher:
    """Watches folders rather than files, since many editors save by renaming a new file."""

    def __init__(self) -> None:
        self._files: set[Path] = set()
        self._folders: set[Path] = set()
        self._changed: SimpleQueue[str] = SimpleQueue()
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def add(self, files: set[Path]) -> None:
        self._files |= files
        if folders := {_nearest_folder(file) for file in files} - self._folders:
            self._folders |= folders
            started = threading.Event()
            thread = threading.Thread(target=self._watch, args=(folders, started), daemon=True)
            self._threads.append(thread)
            thread.start()
            started.wait()

    def changes(self) -> set[Path]:
        """The files that were saved, made or deleted since this was last asked."""
        if not (paths := {Path(self._changed.get()) for _ in range(self._changed.qsize())}):
            return set()
        # A folder that was deleted or made takes its files with it, and is watched afresh.
        files = {file for file in self._files if not paths.isdisjoint((file, *file.parents))}
        self._folders -= paths
        self.add(files)
        return files

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _watch(self, folders: set[Path], started: threading.Event) -> None:
        try:
            for changes in watchfiles.watch(
                *folders,
                watch_filter=_matters,
                recursive=False,
                ignore_permission_denied=True,
                step=20,
                debounce=150,
                rust_timeout=1,
                yield_on_timeout=True,  # the first yield shows that the watch has begun
                stop_event=self._stop,
            ):
                started.set()
                for _, path in changes:
                    self._changed.put(path)
        except (OSError, RuntimeError, ValueError) as error:
            warn(f"live reload cannot watch {min(folders)}: {error}")
        finally:
            started.set()


def _matters(change: watchfiles.Change, path: str) -> bool:
    """Windows reports a folder as modified whenever a file in it is."""
    return change != watchfiles.Change.modified or not isdir(path)  # noqa: PTH112


def _nearest_folder(file: Path) -> Path:
    return next(filter(isdir, file.parents), file.parent)
