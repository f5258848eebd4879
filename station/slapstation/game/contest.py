"""A race for a pile, as it was run on the buttons. A head start may give the pile to a later hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from ratscrew import LaterHandScored, PileTaken, Press, Race


@dataclass(frozen=True)
class Contest:
    """A slapped pile, and every hand that went for it, in the order in which their buttons went down."""

    taken: PileTaken
    race: Race
    flipped_ns: int
    """When the card that completed the pattern was flipped."""
    hands: tuple[Press, ...] = ()
    reactions_ns: Mapping[int, int] = field(default_factory=dict)
    """By seat, from the pattern's showing to the hand's real landing.

    A guess has none. Nor has a hand that came after a pause, since it had all that time to think.
    """
    tie_ns: int = 0
    later_hands: Mapping[int, LaterHandScored] = field(default_factory=dict)
    """By seat, what the hands that did not take the pile scored, in a game for points."""
    counts_before: Mapping[int, int] = field(default_factory=dict)
    """By seat, the cards or points that were held when the pile was slapped."""
    missed: frozenset[int] = frozenset()
    """The seats whose hands would have taken the pile or tied for it, but arrived after the verdict."""

    def with_hands(self, hands: Iterable[Press]) -> Self:
        """A copy that also has these hands, unless their seats have one in the race already."""
        by_seat = {hand.seat: hand for hand in self.hands}
        for hand in hands:
            by_seat.setdefault(hand.seat, hand)
        return replace(self, hands=tuple(sorted(by_seat.values(), key=lambda hand: hand.pressed_ns)))

    def hand_of(self, seat: int) -> Press | None:
        for hand in self.hands:
            if hand.seat == seat:
                return hand
        return None

    def later_points(self, seat: int) -> int:
        return self.later_hands[seat].points if seat in self.later_hands else 0

    def behind_ns(self, hand: Press) -> int:
        """How long after the first button this one went down."""
        return hand.pressed_ns - self.hands[0].pressed_ns

    @property
    def margin_ns(self) -> int | None:
        """The gap between the first two buttons."""
        return self.behind_ns(self.hands[1]) if len(self.hands) > 1 else None

    @cached_property
    def firsts(self) -> tuple[int, ...]:
        """The seat that was first on the buttons, or all those that the input cannot tell from it."""
        hands, level = self.hands, set()
        until_ns = hands[0].pressed_ns + self.tie_ns if hands else 0
        for hand in hands:
            if hand.pressed_ns > until_ns:
                break
            level.add(hand.seat)
        if not level.issuperset(self.race.tied) and all(hand.raw_ns is None for hand in hands):
            level.update(self.race.tied)  # With no grace, the referee times no hand but the first.
        return tuple(sorted(level))

    @property
    def dead_heat(self) -> bool:
        """Whether the buttons were level. The referee's tie is between times that may be delayed."""
        return len(self.firsts) > 1

    @property
    def by_late_press(self) -> bool:
        """Whether a hand that was first, or level with the first, arrived after the verdict."""
        return not self.missed.isdisjoint(self.firsts)

    @property
    def by_head_start(self) -> bool:
        """Whether a handicap decided it: the taker was not first, or did not have to win a dead heat."""
        if self.by_late_press:
            return False
        firsts = set(self.firsts)
        if self.taken.seat not in firsts:
            return True
        return self.dead_heat and not firsts <= set(self.race.tied)
