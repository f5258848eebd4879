"""The cards on the table, whose turn it is, and the challenge. Time and slaps are the referee's."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from ratscrew.cards import MAX_SEATS, MIN_SEATS, Card
from ratscrew.fields import FieldError
from ratscrew.rules import ChallengeRule


@dataclass(frozen=True, slots=True)
class Challenge:
    """A challenge is the draws still owed against a face card, with the card and the seat that set it."""

    setter: int
    card: Card
    draws_left: int


class Table:
    """A table holds the hands, the pile and the burned cards, and knows who flips next.

    `turn` is the seat that flips next, and `due` the seat that has won the pile by play. Until the game ends,
    exactly one of them names a seat, and `turn`'s seat has cards.
    """

    def __init__(self, hands: Sequence[Iterable[Card]], rule: ChallengeRule, lead: int | None = None) -> None:
        self._lay(hands, rule)
        self._check_deal()
        lead = lead or next(seat for seat in self.seats if self.count(seat))
        if not self._hands.get(lead):
            raise FieldError(f"seat {lead} has no cards, so it cannot lead; choose a seat that has", "lead")
        self.turn: int | None = lead
        self.last_flipper: int = lead

    def _lay(self, hands: Sequence[Iterable[Card]], rule: ChallengeRule) -> None:
        """Lay out the hands and an empty pile, before anybody has the turn."""
        if not MIN_SEATS <= len(hands) <= MAX_SEATS:
            raise FieldError(f"a game has {MIN_SEATS} to {MAX_SEATS} hands, not {len(hands)}", "hands")
        self._rule = rule
        self._hands = {seat: deque(hand) for seat, hand in enumerate(hands, 1)}
        self.pile: list[Card] = []
        self.burned: list[Card] = []
        self.challenge: Challenge | None = None
        self.due: int | None = None
        self.turn = None

    def _check_deal(self) -> None:
        seen: set[Card] = set()
        for card in chain(*self._hands.values()):
            if card in seen:
                raise FieldError(f"{card} is dealt twice; take one out", "hands")
            seen.add(card)
        if not seen:
            raise FieldError("nobody has any cards; deal some", "hands")

    @property
    def points(self) -> tuple[int, ...] | None:
        """None, since this game is played for cards."""
        return None

    def multiplier(self, seat: int) -> int:
        """What a seat's next score will be multiplied by, which is 1 in a game for cards."""
        return 1

    @property
    def seats(self) -> range:
        """Every seat's number, from 1, whether or not it has cards."""
        return range(1, len(self._hands) + 1)

    @property
    def players(self) -> set[int]:
        """The seats that are in the game: those with cards."""
        return {seat for seat in self.seats if self.count(seat)}

    def count(self, seat: int) -> int:
        """How many cards a seat holds."""
        return len(self._hands[seat])

    def hand(self, seat: int) -> tuple[Card, ...]:
        """A seat's cards, top first. They are face down: no player or screen may look."""
        return tuple(self._hands[seat])

    def seats_after(self, seat: int) -> list[int]:
        """Every seat in turn order, ending with `seat` itself."""
        return [*self.seats[seat:], *self.seats[:seat]]

    def flip(self) -> Card:
        """Flip for the seat on turn, and work out who follows."""
        assert self.turn is not None
        seat = self.last_flipper = self.turn
        card = self._hands[seat].popleft()
        self.pile.append(card)

        challenges = card.draws > 0 and self._rule is not ChallengeRule.NONE
        if not challenges and self.challenge:
            self._miss(seat, self.challenge)
        elif not challenges:
            self._pass_on(seat, or_due_to=seat)
        elif self.challenge and self._rule is ChallengeRule.ROUND:
            self._fall_due(seat)  # Under this rule, answering a challenge wins the pile.
        else:
            self.challenge = Challenge(seat, card, card.draws)
            self._pass_on(seat, or_due_to=seat)
        return card

    def _miss(self, seat: int, challenge: Challenge) -> None:
        """Use up one draw, after `seat` drew a number card against a challenge."""
        left = challenge.draws_left - 1
        if not left and self._rule is ChallengeRule.REVERSE:
            self._fall_due(challenge.setter)
        elif not left or not self.count(seat):
            self._pass_on(seat, or_due_to=challenge.setter)
            if self._rule is ChallengeRule.ROUND:
                left += challenge.card.draws  # The next seat has its own draws, and any left over.
        self.challenge = Challenge(challenge.setter, challenge.card, left)

    def _pass_on(self, seat: int, or_due_to: int) -> None:
        """Give the turn to the next seat with cards, unless it comes round to `or_due_to` first."""
        for other in self.seats_after(seat):
            if other == or_due_to:
                break
            if self.count(other):
                self.turn = other
                return
        self._fall_due(or_due_to)

    def _fall_due(self, seat: int) -> None:
        self.turn, self.due = None, seat

    def burn(self, seat: int, cards: int) -> int:
        """Burn up to `cards` from a hand, never its last. Returns how many were burned."""
        can_spare = max(0, self.count(seat) - 1)
        burning = min(max(0, cards), can_spare)
        for _ in range(burning):
            self.burned.append(self._hands[seat].popleft())
        return burning

    def take(self, seat: int) -> None:
        """Put the burned cards and the pile under a seat's hand. That seat flips next."""
        self._hands[seat].extend(self.burned + self.pile)
        self.pile, self.burned = [], []
        self.turn = seat
        self.due = None
        self.challenge = None
