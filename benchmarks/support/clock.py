"""The clock that every benchmark reads."""

import os
import time

import numpy as np

CPU_TIME = "TILEWALKER_BENCHMARK_CPU_TIME"  # in the environment, so that child processes follow


def now():
    """Seconds: on the wall, or with `--cpu` those that all this process's threads have used."""
    return time.process_time() if os.environ.get(CPU_TIME) else time.perf_counter()


def timed_ms(step):
    began = now()
    step()
    return 1000 * (now() - began)


def in_turns(steps, rounds, each=10):
    """Milliseconds, [step, call]. They take turns, to share any noise. One more round warms up."""
    times = [[] for _ in steps]
    for _ in range(rounds + 1):
        for kept, step in zip(times, steps, strict=True):
            kept += [timed_ms(step) for _ in range(each)]
    return np.array(times)[:, each:]
