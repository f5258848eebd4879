"""When a game was paused. A record's times leave pauses out, so those that matter are noted beside it."""

from bisect import bisect_right, insort
from collections.abc import Iterable

MOST_NOTED = 500
"""They have to fit on a record's first line. After this many, every later reaction is taken to span one."""


class Pauses:
    """A game's pauses, each as the game time at which it began."""

    def __init__(self, noted_ns: Iterable[int] = ()) -> None:
        self.noted_ns = sorted(noted_ns)
        """The pauses that a reaction spanned. Noting every one would have the record rewritten each time."""
        self._all_ns = list(self.noted_ns)

    def add(self, t_ns: int) -> None:
        insort(self._all_ns, t_ns)

    def note_if_between(self, earlier_ns: int, later_ns: int) -> bool:
        """Whether the game was paused after one thing happened and before another did."""
        if len(self.noted_ns) >= MOST_NOTED and later_ns >= self.noted_ns[-1]:
            return True
        by_then = bisect_right(self._all_ns, later_ns)
        if by_then == 0 or (pause_ns := self._all_ns[by_then - 1]) <= earlier_ns:
            return False
        if pause_ns not in self.noted_ns:
            insort(self.noted_ns, pause_ns)
        return True
