"""Whether a slap is a hand in a race."""

from ratscrew import Call, Referee
from ratscrew.units import MS
from slapstation.game.tally import Tally


class Races:
    """Answers questions about the race that is open, or has just ended. Times are game time."""

    def __init__(self, referee: Referee, tally: Tally) -> None:
        self._referee, self._tally = referee, tally

    def is_good(self, seat: int, stamped_ns: int | None = None) -> bool:
        """Whether a slap by `seat` could take the pile. One that has arrived late gives its stamp."""
        referee = self._referee
        return (referee.call(seat) if stamped_ns is None else referee.call_at(seat, stamped_ns)) is Call.GOOD

    def is_racing(self, seat: int, stamped_ns: int | None = None) -> bool:
        """Whether such a slap is a hand in a race, first or behind."""
        if self.is_good(seat, stamped_ns):
            return True
        if stamped_ns is None:
            return self.has_just_ended
        return bool(self._tally.piles) and self._tally.piles[-1].t_ns <= stamped_ns < self.closes_ns

    @property
    def has_just_ended(self) -> bool:
        return self._referee.now_ns < self.closes_ns

    @property
    def closes_ns(self) -> int:
        """Until `grace_ms` after a pile is slapped, the referee times the hands that came second."""
        last = self._tally.piles[-1] if self._tally.piles else None
        return last.t_ns + self._referee.rules.grace_ms * MS if last and last.race else 0
