"""Plays one heat through an input, the timeline and the referee, a frame at a time."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from ratscrew import Press
from slaplab.bench.heats import SHOWN_NS, STALL_NS, TrialHeat
from slaplab.bench.races import JackOnTheTable, Verdict
from slapstation.base.clock import FRAME_NS, VirtualClock
from slapstation.devices.source import Source
from slapstation.devices.timeline import Timeline


class HeatResult(NamedTuple):
    """The verdict on one heat, and how the input arrived at it."""

    verdict: Verdict
    stamps_ns: dict[int, list[int]]
    """For each seat, the stamp of every press that reached the referee, on the heat's own clock."""
    missed: Set[int]
    """The seats whose presses came after the verdict had been shown, so that the cabinet said so."""
    overwritten_ns: Mapping[int, int] = {}
    """The seats whose first stamp the kernel overwrote, each with the stamp that it kept instead."""

    @property
    def lost_or_doubled(self) -> int:
        return sum(len(stamps_ns) != 1 for stamps_ns in self.stamps_ns.values())


def play(heat: TrialHeat, source: Source, clock: VirtualClock, quiet_ns: int) -> HeatResult:
    """The heat begins at the clock's present time, and its last event is queued by `quiet_ns`."""
    zero_ns, timeline = clock.now_ns, Timeline()
    table = JackOnTheTable(len(heat.hands), heat.flipper, zero_ns + SHOWN_NS, source.tie_ns)
    heard: list[Press] = []

    def frame(now_ns: int) -> Verdict | None:
        clock.now_ns = now_ns
        reading = source.poll()
        presses = timeline.release(reading.presses, reading.watermark_ns)
        heard.extend(presses)
        return table.hear(presses, timeline.watermark_ns)

    verdict, frame_ns, end_ns = None, min(heat.hands.values()), quiet_ns + 2 * STALL_NS
    while verdict is None and zero_ns + frame_ns < end_ns:
        frame_ns = heat.next_look_ns(frame_ns + 1, FRAME_NS)
        verdict = frame(zero_ns + frame_ns)
    frame(max(clock.now_ns, end_ns))  # The slower hands, and any press that is still on its way.

    stamps_ns = {
        seat: [press.pressed_ns - zero_ns for press in heard if press.seat == seat] for seat in heat.hands
    }
    return HeatResult(verdict or Verdict(None), stamps_ns, table.missed)
