"""This runs on Windows' Python. It prints the clock's step and the lengths of frames, in nanoseconds.

With the argument `monotonic`, the cabinet gets Python's monotonic clock in place of its own, as a baseline.
"""

import json
import sys
import time
from itertools import pairwise

from slapstation.base import clock

FRAMES = 300

if sys.argv[1] == "monotonic":
    clock.real_clock = time.monotonic_ns


def steps_ns():
    readings = set()
    while len(readings) < 100:
        readings.add(clock.real_clock())
    return gaps(sorted(readings))


def frames_ns():
    """Time the real cabinet's loop at the title. It draws nothing, since Wine here has no GPU."""
    from slapstation.cabinet import loop
    from slapstation.cli import main

    starts_ns, real_run = [], loop.run

    def run(cabinet, lamps, window, speaker, clock, on_event, each_frame):
        def note_the_time():
            starts_ns.append(time.perf_counter_ns())
            return each_frame() and len(starts_ns) <= FRAMES

        cabinet.draw, window.present = lambda canvas: None, lambda: True
        return real_run(cabinet, lamps, window, speaker, clock, on_event, note_the_time)

    loop.run = run
    assert main(["--windowed", "--data-dir", "data"]) == 0
    return gaps(starts_ns)


def gaps(times_ns):
    return [later - earlier for earlier, later in pairwise(times_ns)]


print(json.dumps({"steps_ns": steps_ns(), "frames_ns": frames_ns()}))
