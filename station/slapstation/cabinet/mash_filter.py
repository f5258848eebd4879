"""People keep slapping after a game. The scenes that follow one do not hear a seat that is hammering."""

from collections import Counter
from collections.abc import Iterable

from ratscrew import Button, Press, seconds

REST_NS = seconds(2)
"""A seat that has been still for this long is not hammering."""
MOST_SLAPS_RUNNING = 4
"""Enough for three letters and a yes, and too few to get from the podium to a signed score."""


class MashFilter:
    """Tells a seat that is still hammering its buttons from one that is choosing something."""

    def __init__(self) -> None:
        self._touched_ns: dict[int, int] = {}
        self._slaps_running: Counter[int] = Counter()

    def assume_mashing(self, seats: Iterable[int]) -> None:
        """Take these to be hammering, unless they have had a rest by their next press."""
        for seat in seats:
            self._slaps_running[seat] = MOST_SLAPS_RUNNING + 1

    def note_touch(self, press: Press) -> None:
        """A button went down."""
        last_ns = self._touched_ns.get(press.seat)
        if last_ns is None or press.t_ns - last_ns >= REST_NS:
            self._slaps_running[press.seat] = 0
        self._touched_ns[press.seat] = press.t_ns

    def note_choice(self, press: Press) -> None:
        """What a touch came to. With one button, a hold comes to FLIP."""
        if press.button is Button.SLAP:
            self._slaps_running[press.seat] += 1
        elif not self.is_mashing(press.seat):
            self._slaps_running[press.seat] = 0

    def is_mashing(self, seat: int) -> bool:
        return self._slaps_running[seat] > MOST_SLAPS_RUNNING
