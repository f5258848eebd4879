"""Keeping the score of a method that judges races."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import floor, log10, sqrt
from typing import Any

Row = dict[str, Any]
Progress = Callable[[Iterable[Any], str], Iterable[Any]]
"""Wraps a loop over things of a named kind, to show how far it has got."""


def band_of(gap_ns: float) -> int:
    """Gaps are counted in bands, three to a decade. This is the band's lower edge."""
    return round(10 ** (floor(log10(max(gap_ns, 10)) * 3 + 1e-9) / 3))


def lopsidedness(counts: Counter[int], seats: int) -> float:
    """How many standard deviations the luckiest or unluckiest seat is from an even share."""
    total, share = counts.total(), 1 / seats
    spread = sqrt(total * share * (1 - share)) or 1
    return round(max(abs(counts[seat] - total * share) for seat in range(1, seats + 1)) / spread, 2)


@dataclass
class MethodScore:
    """A count of the races that a method judged, and of those that it got wrong."""

    races: Counter[int] = field(default_factory=Counter)
    wrong: Counter[int] = field(default_factory=Counter)
    """Both by the band of the gap between the first two hands."""

    def add(self, gap_ns: float, *, wrong: bool) -> None:
        self.races[band_of(gap_ns)] += 1
        self.wrong[band_of(gap_ns)] += wrong

    def merge(self, other: "MethodScore") -> None:
        self.races.update(other.races)
        self.wrong.update(other.wrong)

    def row(self, method: str) -> Row:
        by_gap = [[band, self.races[band], self.wrong[band]] for band in sorted(self.races)]
        return {"method": method, "races": self.races.total(), "wrong": self.wrong.total(), "by_gap": by_gap}
