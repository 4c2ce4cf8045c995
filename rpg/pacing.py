"""Long work, such as opening a map, done a little each frame or else on every core."""

import gc
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

_T = TypeVar("_T")

_HAS_THREADS = sys.platform != "emscripten"
_CELLS_WORTH_A_THREAD = 1 << 21


class _ThisThread(threading.local):
    job: "Job | None" = None


_this_thread = _ThisThread()


def pause() -> None:
    """Marks a place where a `Job` may stop until the next frame. Elsewhere it does nothing.

    Nothing that others can see may be half changed there, and no lock may be held. In Python 3.11
    that rules out the inside of a `cached_property`.
    """
    if _this_thread.job:
        _this_thread.job.wait_if_due()


def map_layers(work: Callable[..., _T], *columns: Iterable[Any], cells: int) -> list[_T]:
    """`map` for layers of so many cells each. Huge ones get a thread each, except in a `Job`."""
    if cells < _CELLS_WORTH_A_THREAD or _this_thread.job or not _HAS_THREADS:
        return list(map(work, *columns))
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(work, *columns))


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and keeps them, which the collector would search in vain."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def importing() -> Iterator[None]:
    """What an import makes is kept for good, so it goes unsearched into the oldest generation."""
    with collector_paused():
        yield
        if not gc.get_freeze_count():  # or this would thaw what the program has frozen
            gc.freeze()
            gc.unfreeze()


class _Cancelled(BaseException):
    """Unwinds a job's thread, past any `except Exception`."""


class Job:
    """Runs a generator, which can stop at each `yield` and at each `pause` in what it calls.

    Its thread serves only to keep its place: the caller waits while it runs, so nothing ever
    happens at the same time. Where there are no threads, it stops only at a `yield`.
    """

    def __init__(self, steps: Iterator[object]) -> None:
        self.done = False
        self._steps, self._deadline = steps, 0.0
        self._error: Exception | None = None
        self._may_go, self._has_stopped = threading.Semaphore(0), threading.Semaphore(0)
        if _HAS_THREADS:
            threading.Thread(target=self._run, daemon=True).start()

    def work(self, seconds: float) -> None:
        """Run the job for about so long. Raises whatever the job does."""
        self._deadline = time.perf_counter() + seconds
        while not self.done and time.perf_counter() < self._deadline:
            if _HAS_THREADS:
                # What the collector frees may belong to OpenGL, which only this thread may call.
                with collector_paused():
                    self._may_go.release()
                    self._has_stopped.acquire()
            else:
                self.done = next(self._steps, self) is self
        if self._error:
            raise self._error

    def cancel(self) -> None:
        self.done = True
        self._may_go.release()

    def wait_if_due(self) -> None:
        if time.perf_counter() > self._deadline:
            self._has_stopped.release()
            self._wait()

    def _wait(self) -> None:
        self._may_go.acquire()
        if self.done:
            raise _Cancelled

    def _run(self) -> None:
        _this_thread.job = self
        try:
            self._wait()
            for _ in self._steps:
                self.wait_if_due()
        except _Cancelled:
            pass
        except Exception as error:
            self._error = error
        finally:
            self.done = True
            self._has_stopped.release()
