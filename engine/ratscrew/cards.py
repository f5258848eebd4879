"""Cards, and their two-letter notation: `8h`, `Td`, and `Xr` and `Xb` for the jokers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from ratscrew.fields import FieldError, quote

RANKS = "23456789TJQKA"
SUITS = "cdhs"
JOKER = "X"
"""The letter that a joker has in place of a rank.

A joker has no rank, and its colour, `r` or `b`, is no suit.
"""
MAX_SEATS = 6
MIN_SEATS = 2

_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_DRAWS = {"J": 1, "Q": 2, "K": 3, "A": 4}


@dataclass(frozen=True, slots=True)
class Card:
    """A card is a rank and a suit, such as `Card("T", "d")`, the ten of diamonds. It prints as `Td`."""

    rank: str
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read `Td`, `10D` or `10♦`, or a joker: `Xr` or `Xb`."""
        plain = text.strip().translate(_SUIT_SYMBOLS).replace("10", "T")
        rank, suit = plain[:1].upper(), plain[1:].lower()
        if len(plain) != 2 or not ((rank in RANKS and suit in SUITS) or (rank == JOKER and suit in "rb")):
            hint = "write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), or Xr or Xb for a joker"
            raise FieldError(f"{quote(text)} is not a card; {hint}")
        return cls(rank, suit)

    @property
    def is_joker(self) -> bool:
        """Whether the card is a joker.

        A joker matches nothing, not even the other one. In turns and challenges it is a number card.
        """
        return self.rank == JOKER

    @property
    def draws(self) -> int:
        """How many cards a challenge with this card allows; 0 for a number card."""
        return _DRAWS.get(self.rank, 0)

    def __str__(self) -> str:
        return self.rank + self.suit


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
JOKERS: Cards = Card(JOKER, "r"), Card(JOKER, "b")


@lru_cache(maxsize=128)  # Screens name their cards in text, in every frame.
def parse_cards(text: str) -> Cards:
    """Read cards with spaces or commas between them."""
    return tuple(Card.parse(word) for word in re.findall(r"[^\s,]+", text))


def format_cards(cards: Iterable[Card]) -> str:
    """Write cards with spaces between them, as `parse_cards` reads them."""
    return " ".join(map(str, cards))


def deal(
    seats: int, rng: Random, playing: Sequence[int] | None = None, *, jokers: bool = False
) -> tuple[Cards, ...]:
    """Shuffle the 52 cards, or 54 with `jokers`, and deal to the seats in `playing` (default: all)."""
    order = list(playing or range(1, seats + 1))
    cards = DECK + JOKERS if jokers else DECK
    deck = rng.sample(cards, len(cards))
    first = rng.randrange(len(order))  # The longer hands must not always go to the low seats.
    hands: dict[int, Cards] = {}
    for place, seat in enumerate(order):
        first_card = (place - first) % len(order)
        hands[seat] = tuple(deck[first_card :: len(order)])
    return tuple(hands.get(seat, ()) for seat in range(1, seats + 1))
