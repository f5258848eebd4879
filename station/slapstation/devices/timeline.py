"""Puts presses in stamp order, so that the order of arrival cannot matter."""

import logging
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ratscrew import Press

log = logging.getLogger(__name__)


def in_each_seat_s_order(presses: Iterable[Press]) -> Iterator[Press]:
    """Where one seat's presses share a stamp, set them a nanosecond apart, in the order that they came."""
    earlier: Counter[tuple[int, int]] = Counter()
    for press in presses:
        yield replace(press, t_ns=press.t_ns + earlier[press.seat, press.t_ns])
        earlier[press.seat, press.t_ns] += 1


class Timeline:
    """A queue that holds presses until the watermark passes them. None is dropped.

    A late one is let out next. Its `t_ns` is then the watermark that it missed. `stamped_ns` is its own.
    """

    def __init__(self, start_ns: int = 0) -> None:
        self.watermark_ns = start_ns
        self._waiting: list[Press] = []

    def release(self, presses: Iterable[Press], watermark_ns: int) -> list[Press]:
        """Take new presses and a watermark; give back, in order, every press that it has passed."""
        self._waiting += [
            press if press.t_ns >= self.watermark_ns else self._late(press) for press in presses
        ]
        self.watermark_ns = max(self.watermark_ns, watermark_ns)
        self._waiting.sort(key=lambda press: press.as_stamped().order)
        count = bisect_left(self._waiting, self.watermark_ns, key=lambda press: press.t_ns)
        ready, self._waiting = self._waiting[:count], self._waiting[count:]
        return ready

    def _late(self, press: Press) -> Press:
        behind_ns = self.watermark_ns - press.t_ns
        log.info("seat %d's %s arrived late, %d ns behind the watermark", press.seat, press.button, behind_ns)
        return replace(press, t_ns=self.watermark_ns, stamped_ns=press.t_ns)
