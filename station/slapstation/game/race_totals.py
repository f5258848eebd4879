"""What a game's races add up to. It is kept as they are run, so a long game is as quick to sum up as any."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from ratscrew import Presser
from slapstation.game.contest import Contest

_K = TypeVar("_K")


@dataclass(frozen=True)
class RaceTotals:
    """The bests and the counts, by seat, that scores and awards are worked out from."""

    fastest_ns: dict[int, int] = field(default_factory=dict)
    """The best reaction with which a seat's person was first on the buttons."""
    closest_ns: dict[tuple[int, int], int] = field(default_factory=dict)
    """By first and second seat, the smallest margin between two people whose reactions were timed."""
    narrowest_ns: dict[int, int] = field(default_factory=dict)
    """The smallest margin by which a seat was first, whoever played and however they slapped."""
    tightest_ns: dict[int, int] = field(default_factory=dict)
    """The smallest margin of a race in which a seat came first or second, or was level with the first."""
    piles_slapped: Counter[int] = field(default_factory=Counter)
    second_places: Counter[int] = field(default_factory=Counter)
    lost_to_a_head_start: Counter[int] = field(default_factory=Counter)

    def copy(self) -> "RaceTotals":
        return RaceTotals(*(totals.copy() for totals in vars(self).values()))

    def closest_ahead_of(self, seat: int, others: Iterable[int]) -> int | None:
        """The smallest of `closest_ns` in which this seat was first, and one of the others second."""
        pairs = ((seat, other) for other in others)
        return min((self.closest_ns[pair] for pair in pairs if pair in self.closest_ns), default=None)

    def add(self, contest: Contest) -> None:
        first, taker = contest.hands[0].seat, contest.taken.seat
        people = {hand.seat for hand in contest.hands if hand.by is Presser.PERSON}
        timed = people & contest.reactions_ns.keys()
        self.piles_slapped[taker] += 1
        if first in timed:
            _keep_least(self.fastest_ns, first, contest.reactions_ns[first])
        margin_ns = contest.margin_ns
        if margin_ns is None:
            return
        second = contest.hands[1].seat
        for seat in (first, second, *contest.firsts):
            _keep_least(self.tightest_ns, seat, margin_ns)
        if contest.dead_heat:
            return
        _keep_least(self.narrowest_ns, first, margin_ns)
        if timed >= {first, second}:
            _keep_least(self.closest_ns, (first, second), margin_ns)
        if second != taker:
            self.second_places[second] += 1
        if first != taker and contest.by_head_start:
            self.lost_to_a_head_start[first] += 1


def _keep_least(bests: dict[_K, int], key: _K, value: int) -> None:
    bests[key] = min(value, bests.get(key, value))
