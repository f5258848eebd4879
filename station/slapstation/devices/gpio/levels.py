"""Holds the watermark for an edge that a line's level has shown, until the kernel's event for it comes.

A kernel thread queues each event, and on a busy machine that thread can be late. Reading a line's value
goes straight to the chip (`linereq_get_values` in gpiolib-cdev.c), so the level is true at once.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from ratscrew.units import MS, SECOND
from slapstation.base.clock import Clock
from slapstation.devices.gpio.pins import GUARD_NS, WAKE_NS

LONGEST_WAIT_NS = 100 * MS
"""A verdict waits this long for an event that is owed, and no longer."""
NEVER_COMING_NS = 1 * SECOND
"""After this long the event is taken to be lost, and the change of level stands in for it."""


class Edge(NamedTuple):
    """An event from the kernel: its stamp, and the level that it is labelled with."""

    stamp_ns: int
    high: bool


class InputLine(Protocol):
    """An input pin, which can be asked for its level and for its events."""

    def read_level(self) -> bool:
        """Whether the pin is high at this moment."""

    def read_edges(self) -> Iterable[Edge]:
        """The events that are waiting, oldest first. It never blocks."""

    def report(self, t_ns: int, high: bool) -> None:
        """Tell the pin's owner of an edge."""


class _Change(NamedTuple):
    """A change of level that has been seen, and that no event has explained yet."""

    high: bool
    unchanged_ns: int
    """The time of the drain before, which did not see the change."""
    drain_ns: int
    seen_ns: int
    """The level was read between `drain_ns` and this."""
    contradicts_label: bool
    """Whether the line was never seen at the level that its last event was labelled with."""


class LevelWatch:
    """A watcher of one line. It reports the edges, and knows from the level if one is still to come."""

    def __init__(self, line: InputLine, clock: Clock, high: bool, since_ns: int) -> None:
        """The line was at the level `high` at `since_ns`, and no event was on its way."""
        self._line, self._clock = line, clock
        self._last = Edge(since_ns - GUARD_NS, high)
        self._level_seen = high
        self._drained_ns = since_ns
        self._owed: deque[_Change] = deque()
        self._made_up_ns: int | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether an event is owed."""
        return bool(self._owed)

    def drain(self, now_ns: int) -> int:
        """Report every waiting edge, and return the time before which no more are expected.

        `now_ns` is read first, then the level, and then the queue. So however long the program is held up
        between them, a press from before `now_ns` is either in the queue or has been seen.
        """
        self._look(now_ns)
        if edges := list(self._line.read_edges()):
            self._explain(edges)
            self._look(now_ns, after_edges=True)
        self._give_up_waiting(now_ns)
        self._drained_ns = now_ns

        if not self._owed or now_ns - self._owed[0].seen_ns >= LONGEST_WAIT_NS:
            return now_ns - GUARD_NS
        # The guard covers a contact that had touched by the drain before, and was caught in mid-bounce.
        return min(now_ns - GUARD_NS, max(self._owed[0].unchanged_ns - GUARD_NS, self._last.stamp_ns))

    def _look(self, now_ns: int, *, after_edges: bool = False) -> None:
        high = self._line.read_level()
        expected = self._owed[-1].high if self._owed else self._last.high
        if high != expected:
            contradicts_label = after_edges and not self._owed and high == self._level_seen
            self._owed.append(_Change(high, self._drained_ns, now_ns, self._clock(), contradicts_label))
        self._level_seen = high

    def _explain(self, edges: Iterable[Edge]) -> None:
        for edge in edges:
            if self._made_up_ns is not None and edge.stamp_ns <= self._made_up_ns:
                continue  # It has come after all, and must not be a second press.
            while self._owed and self._owed[0].drain_ns <= edge.stamp_ns:
                change = self._owed.popleft()
                if change.seen_ns + WAKE_NS < edge.stamp_ns:
                    # Bounce or the release overwrote its stamp. When it was seen is the nearest that is left.
                    self._make_up(change.seen_ns, change.high)
            self._report(edge)
        if self._owed and self._owed[0].high == self._last.high:
            self._owed.popleft()

    def _give_up_waiting(self, now_ns: int) -> None:
        while self._owed:
            change = self._owed[0]
            if change.contradicts_label and now_ns - change.seen_ns >= LONGEST_WAIT_NS:
                self._make_up(self._last.stamp_ns, change.high)  # So that a spike is not taken for a press.
            elif now_ns - change.seen_ns >= NEVER_COMING_NS:
                self._make_up(change.seen_ns, change.high)
            else:
                return
            self._owed.popleft()

    def _make_up(self, t_ns: int, high: bool) -> None:
        if high != self._last.high:
            self._made_up_ns = t_ns
            self._report(Edge(t_ns, high))

    def _report(self, edge: Edge) -> None:
        self._last = edge
        self._line.report(edge.stamp_ns, edge.high)
