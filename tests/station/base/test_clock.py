"""Each system's clocks are chosen rightly. `.ci/windows` measures the one for Windows, under Wine."""

import runpy
import sys
import time

import pytest

from slapstation.base import clock

LINUX_BOOTTIME, DARWIN_MONOTONIC = 7, 6


@pytest.mark.parametrize(
    ("system", "real", "uptime"),
    [
        ("linux", "monotonic", LINUX_BOOTTIME),
        ("darwin", "monotonic", DARWIN_MONOTONIC),
        ("win32", "perf_counter", "monotonic"),
    ],
)
def test_presses_get_a_fine_clock_and_nights_get_one_that_counts_sleep(system, real, uptime):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(time, "monotonic_ns", lambda: "monotonic")
        patch.setattr(time, "perf_counter_ns", lambda: "perf_counter")
        patch.setattr(time, "clock_gettime_ns", lambda which: which, raising=False)
        patch.setattr(time, "CLOCK_BOOTTIME", LINUX_BOOTTIME, raising=False)
        patch.setattr(time, "CLOCK_MONOTONIC", DARWIN_MONOTONIC, raising=False)
        chosen = runpy.run_path(clock.__file__)
    assert (chosen["real_clock"](), chosen["uptime_clock"]()) == (real, uptime)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux stamps presses itself")
def test_on_linux_the_real_clock_is_the_one_that_the_kernel_stamps_with():
    before_ns = time.clock_gettime_ns(time.CLOCK_MONOTONIC)
    assert before_ns <= clock.real_clock() <= time.clock_gettime_ns(time.CLOCK_MONOTONIC)
