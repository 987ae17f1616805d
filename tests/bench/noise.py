"""How steadily the machine runs. One that shares its processor with others can halve in speed for minutes."""

import threading
import time
import timeit
from contextlib import contextmanager
from statistics import quantiles


def _sum_time():
    """The best of three, by this thread's own clock, so that the benchmark's other work does not count."""
    return min(timeit.repeat("sum(n * n for n in range(30_000))", timer=time.thread_time, repeat=3, number=1))


@contextmanager
def gauging():
    """Yield a function that gives the share by which a fixed sum's slow times have exceeded its quick ones."""
    times, done = [_sum_time(), _sum_time()], threading.Event()

    def keep_timing():
        while not done.wait(0.25):
            times.append(_sum_time())

    def unsteadiness():
        quick, *_, slow = quantiles(times, n=20, method="inclusive")
        return slow / quick - 1

    threading.Thread(target=keep_timing).start()
    try:
        yield unsteadiness
    finally:
        done.set()
