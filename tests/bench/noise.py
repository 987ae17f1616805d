"""How steadily the machine runs. One that shares its processor with others can halve in speed for minutes."""

import threading
import time
from contextlib import contextmanager
from statistics import quantiles


def _sum_time():
    """By this thread's own clock, which stops while the benchmark's other work has the core."""
    began = time.thread_time()
    sum(number * number for number in range(60_000))
    return time.thread_time() - began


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
