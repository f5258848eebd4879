"""Clocks. Everything is handed one, so that tests can run on a virtual one."""

import sys
import time
from collections.abc import Callable
from functools import partial

from ratscrew.units import SECOND

Clock = Callable[[], int]
"""A clock gives the time in nanoseconds, and never goes back."""

FRAME_NS = SECOND // 60

real_clock: Clock
"""Presses are stamped and frames are paced on this clock. Linux stamps GPIO and evdev events on it too."""

uptime_clock: Clock
"""This clock goes on while a laptop sleeps, so it can time a quiet night. It may tick coarsely."""

if sys.platform == "win32":
    real_clock = time.perf_counter_ns  # Before Python 3.13, the monotonic clock ticks every 15.6 ms.
    uptime_clock = time.monotonic_ns
elif sys.platform == "linux":
    real_clock = time.monotonic_ns
    uptime_clock = partial(time.clock_gettime_ns, time.CLOCK_BOOTTIME)
else:
    real_clock = time.monotonic_ns  # On macOS this is not CLOCK_MONOTONIC, and it stops during sleep.
    uptime_clock = partial(time.clock_gettime_ns, time.CLOCK_MONOTONIC)


class VirtualClock:
    """A clock that moves only when its `now_ns` is set."""

    def __init__(self, now_ns: int = 0) -> None:
        self.now_ns = now_ns

    def __call__(self) -> int:
        return self.now_ns
